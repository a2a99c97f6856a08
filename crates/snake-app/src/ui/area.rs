//! Rectangles on a page of a fixed size, and how that page lies in the window.

use snake_core::Direction;

/// The page is scaled to fit the window, and is the window's first size.
pub const PAGE: Area = Area::new(0.0, 0.0, 960.0, 640.0);

/// Words and controls lie here during a game, so that they hide none of the board.
pub const FOOTER: Area = Area::new(16.0, 596.0, 928.0, 38.0);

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

    /// In the middle of the page's width.
    pub const fn centred(y: f32, w: f32, h: f32) -> Self {
        Self::new((PAGE.w - w) / 2.0, y, w, h)
    }

    pub fn centre(self) -> (f32, f32) {
        (self.x + self.w / 2.0, self.y + self.h / 2.0)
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

    /// Where a choice's value lies, between its two arrows.
    pub fn choice_value(self) -> Self {
        let w = (self.w * 0.6).min(264.0);
        Self { x: self.x + self.w - w, w, ..self }
    }
}

/// How the page lies in the window.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub scale: f32,
    pub left: f32,
    pub top: f32,
}

impl Viewport {
    pub fn new((width, height): (u32, u32)) -> Self {
        let (width, height) = (width as f32, height as f32);
        let scale = (width / PAGE.w).min(height / PAGE.h);
        let (left, top) = ((width - PAGE.w * scale) / 2.0, (height - PAGE.h * scale) / 2.0);
        Self { scale, left: left.round(), top: top.round() }
    }

    pub fn to_page(self, (x, y): (f32, f32)) -> (f32, f32) {
        ((x - self.left) / self.scale, (y - self.top) / self.scale)
    }
}

/// The control that an arrow key leads to: the nearest that way, or else the furthest the other
/// way, so that focus comes round.
pub fn neighbour(controls: &[Area], from: usize, direction: Direction) -> usize {
    let Some(here) = controls.get(from) else { return 0 };
    let ((x, y), (dx, dy)) = (here.centre(), direction.offset());
    let cost = |area: &Area| {
        let (right, down) = (area.centre().0 - x, area.centre().1 - y);
        let along = right * dx as f32 + down * dy as f32;
        let across = if dx == 0 { right.abs() } else { down.abs() };
        let in_line = along.abs() > 1.0 && (dx == 0 || across < 1.0);
        in_line.then_some((along < 0.0, along as i32, across as i32))
    };
    let costs = controls.iter().enumerate().filter_map(|(index, area)| Some((cost(area)?, index)));
    costs.min().map_or(from, |(_, index)| index)
}
