//! A panel of lines over buttons.

use super::{
    area::Area,
    control::Control,
    layout::{how_many, rows_height},
    page::{BUTTON_HEIGHT, Page},
    widget::{Tone, WidgetKind},
};

const LINE_GAP: f32 = 4.0;
const SIDE_PADDING: f32 = 16.0;
/// Above the lines, between them and the buttons, and under those.
const PADDING_IN_ALL: f32 = 36.0;

/// A line of a dialog, above its buttons.
pub struct DialogLine {
    pub kind: WidgetKind<'static>,
    pub height: f32,
}

impl DialogLine {
    pub fn heading(text: impl Into<String>, tone: Tone, height: f32) -> Self {
        Self { kind: WidgetKind::Heading(text.into(), tone), height }
    }

    pub fn text(text: impl Into<String>, tone: Tone, height: f32) -> Self {
        Self { kind: WidgetKind::Text(text.into(), tone), height }
    }
}

pub struct Dialog<A> {
    pub lines: Vec<DialogLine>,
    pub buttons: Vec<Control<'static, A>>,
    pub least_button_width: f32,
}

impl<A> Dialog<A> {
    pub fn new(lines: Vec<DialogLine>, buttons: Vec<Control<'static, A>>) -> Self {
        Self { lines, buttons, least_button_width: 140.0 }
    }

    /// Where it would lie in `room`. `depth` is how far down, from 0 to 1.
    pub fn panel(&self, room: Area, depth: f32) -> Area {
        let width = room.w.min(168.0 * self.buttons.len().max(4) as f32 + 2.0 * SIDE_PADDING);
        let buttons_height = rows_height(self.button_rows(width), BUTTON_HEIGHT);
        let height = (self.lines_height() + buttons_height + PADDING_IN_ALL).min(room.h);
        Area { y: room.y + (room.h - height) * depth, h: height, ..room.at_most(width, room.h) }
    }

    /// Puts it on the page. In a panel that is too low, the lines shrink.
    pub fn show(self, page: &mut Page<A>, panel: Area) {
        let rows = self.button_rows(panel.w);
        let buttons_height = rows_height(rows, BUTTON_HEIGHT);
        let shrink = (panel.h - buttons_height - PADDING_IN_ALL) / self.lines_height();
        page.show(panel, WidgetKind::Panel);
        let mut inside = panel.inset(SIDE_PADDING, 14.0);
        let buttons_area = inside.cut_bottom(buttons_height);
        for line in self.lines {
            page.show(Area { h: line.height * shrink, ..inside }, line.kind);
            inside.y += (line.height + LINE_GAP) * shrink;
        }
        page.grid(buttons_area, self.buttons.len().div_ceil(rows), self.buttons);
    }

    fn lines_height(&self) -> f32 {
        self.lines.iter().map(|line| line.height + LINE_GAP).sum()
    }

    fn button_rows(&self, width: f32) -> usize {
        self.buttons.len().div_ceil(how_many(width - 2.0 * SIDE_PADDING, self.least_button_width))
    }
}
