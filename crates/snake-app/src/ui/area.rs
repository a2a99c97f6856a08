//! Rectangles, and the ways to share one out.

use super::control::Step;

/// The space between the parts of an area.
pub const GAP: f32 = 8.0;
/// No control is narrower or lower than this.
pub const FINGER: f32 = 44.0;
/// With fewer pixels than this to a cell, shapes become dots.
pub const SMALLEST_SHAPE: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Area {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub fn centre(self) -> (f32, f32) {
        (self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    /// Whether a window of this size is as an upright phone is. It is then at least 640 high.
    pub fn is_narrow(self) -> bool {
        self.w < 639.0
    }

    /// Whether a window of this size is as a sideways phone is. It is then at least 640 wide.
    pub fn is_short(self) -> bool {
        self.h < 560.0
    }

    pub fn contains(self, (x, y): (f32, f32)) -> bool {
        (self.x..self.x + self.w).contains(&x) && (self.y..self.y + self.h).contains(&y)
    }

    pub fn inset(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y, self.w - 2.0 * x, self.h - 2.0 * y)
    }

    /// One of `count` equal columns.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let w = (self.w + gap) / count as f32 - gap;
        Self { x: self.x + (w + gap) * index as f32, w, ..self }
    }

    /// The same area, this many rows further down.
    pub fn row(self, index: usize, gap: f32) -> Self {
        Self { y: self.y + (self.h + gap) * index as f32, ..self }
    }

    /// The middle part of it, no larger than this.
    pub fn at_most(self, w: f32, h: f32) -> Self {
        self.inset((self.w - w).max(0.0) / 2.0, (self.h - h).max(0.0) / 2.0)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.shares_columns(other) && self.shares_rows(other)
    }

    pub(super) fn shares_columns(self, other: Self) -> bool {
        self.x < other.x + other.w && other.x < self.x + self.w
    }

    pub(super) fn shares_rows(self, other: Self) -> bool {
        self.y < other.y + other.h && other.y < self.y + self.h
    }

    /// Cuts a strip off this area and gives it. This area loses the strip and a [`GAP`] beside it, as it
    /// does in the other cuts.
    pub fn cut_top(&mut self, h: f32) -> Self {
        let strip = Self { h, ..*self };
        self.y = self.y + h + GAP;
        self.h = self.h - h - GAP;
        strip
    }

    pub fn cut_bottom(&mut self, h: f32) -> Self {
        self.h -= h + GAP;
        Self { y: self.y + self.h + GAP, h, ..*self }
    }

    pub fn cut_left(&mut self, w: f32) -> Self {
        let strip = Self { w, ..*self };
        self.x = self.x + w + GAP;
        self.w = self.w - w - GAP;
        strip
    }

    pub fn cut_right(&mut self, w: f32) -> Self {
        self.w -= w + GAP;
        Self { x: self.x + self.w + GAP, w, ..*self }
    }

    /// Fits a board into the middle of an area of pixels. It gives the side of a cell, which is whole
    /// pixels unless it is tiny, and the area that the board takes.
    pub fn fit_board(self, (columns, rows): (i32, i32)) -> (f32, Self) {
        let columns = columns as f32;
        let rows = rows as f32;
        let exact = (self.w.max(1.0) / columns).min(self.h.max(1.0) / rows);
        let cell = if exact < SMALLEST_SHAPE { exact } else { exact.floor() };
        let w = (columns * cell).round();
        let h = (rows * cell).round();
        let (x, y) = self.centre();
        (cell, Self::new((x - w / 2.0).round(), (y - h / 2.0).round(), w, h))
    }

    /// The part of a slider along which its knob moves.
    pub fn slider_track(self) -> Self {
        self.inset(18.0, 0.0)
    }

    /// The arrow of a choice that a press at this point uses.
    pub(crate) fn choice_step(self, (x, _): (f32, f32)) -> Step {
        const BACK_ARROW_PART: f32 = 0.4;
        let value = self.choice_value();
        let is_on_back_arrow = (value.x..value.x + BACK_ARROW_PART * value.w).contains(&x);
        if is_on_back_arrow { Step::Back } else { Step::Forward }
    }

    /// Where a choice's value lies, with its two arrows. A narrow choice has its label above that.
    pub fn choice_value(self) -> Self {
        if self.w < 280.0 {
            return self;
        }
        let w = (self.w * 0.56).min(264.0);
        Self { x: self.x + self.w - w, w, ..self }
    }
}
