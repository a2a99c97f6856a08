//! The look of buttons, choices and the other plain controls.

use super::{
    canvas::{Canvas, rounded},
    text::Style,
    theme::WHITE,
};
use crate::ui::{Area, ITEM_TEXT_SIZE, PadKey, Widget};
use snake_view::Colour;

pub const CORNER_RADIUS: f32 = 10.0;

/// Draws a control's box, which shows whether it has the focus or the pointer.
pub fn background(canvas: &mut Canvas, widget: &Widget) {
    let theme = canvas.theme;
    let outline = if widget.focused { theme.accent } else { theme.outline };
    let outline_width = if widget.focused { 2.5 } else { 1.5 };
    let focus_glow = if widget.focused { 0.08 } else { 0.0 };
    let hover_glow = if widget.hovered { 0.1 } else { 0.0 };
    let fill = theme.control.mixed(theme.accent, focus_glow + hover_glow);
    let inside = widget.area.inset(outline_width, outline_width);
    canvas.pen.fill(rounded(widget.area, CORNER_RADIUS), outline);
    canvas.pen.fill(rounded(inside, CORNER_RADIUS - outline_width), fill);
}

pub fn title_colour(canvas: &Canvas, widget: &Widget) -> Colour {
    if widget.focused { canvas.theme.accent } else { canvas.theme.ink }
}

pub fn button(canvas: &mut Canvas, widget: &Widget, label: &str, note: &str) {
    let area = widget.area;
    let accent = canvas.theme.accent;
    if widget.focused && widget.hovered {
        let halo = rounded(area.inset(-3.0, -3.0), CORNER_RADIUS + 3.0);
        canvas.pen.fill(halo, accent.faded(0.3));
        canvas.pen.fill(rounded(area, CORNER_RADIUS), accent.mixed(WHITE, 0.12));
    } else if widget.focused {
        canvas.pen.fill(rounded(area, CORNER_RADIUS), accent);
    } else {
        background(canvas, widget);
    }
    Caption { label, note, size: 18.0, is_inverted: widget.focused }.draw(canvas, area);
}

pub fn option(canvas: &mut Canvas, widget: &Widget, label: &str, note: &str, is_chosen: bool) {
    background(canvas, widget);
    if is_chosen {
        let inside = rounded(widget.area.inset(3.0, 3.0), CORNER_RADIUS - 3.0);
        canvas.pen.fill(inside, canvas.theme.ink);
    }
    Caption { label, note, size: 16.0, is_inverted: is_chosen }.draw(canvas, widget.area);
}

/// The words on a button.
struct Caption<'a> {
    label: &'a str,
    note: &'a str,
    /// The label's size.
    size: f32,
    /// Whether the button is filled, so that its words take the panel's colour.
    is_inverted: bool,
}

impl Caption<'_> {
    /// Draws the label and its note side by side or, where that is too wide, one over the other.
    fn draw(&self, canvas: &mut Canvas, area: Area) {
        let Self { label, note, size, is_inverted } = *self;
        let theme = canvas.theme;
        let bold = Style::new(size, if is_inverted { theme.panel } else { theme.ink }).bold();
        let small = Style::new(13.0, if is_inverted { theme.panel } else { theme.quiet });
        let area = area.inset(if area.w < 70.0 { 3.0 } else { 7.0 }, 0.0);
        let width = bold.width(label) + 8.0 + small.width(note);
        if note.is_empty() {
            canvas.text(label, area, bold);
        } else if width <= area.w {
            let line = area.at_most(width, area.h);
            canvas.text(label, line, bold.left());
            canvas.text(note, Area { y: line.y + 1.8, ..line }, small.right());
        } else {
            let upper = Area { h: 22.0, ..area.at_most(area.w, 38.0) };
            canvas.text(label, upper, bold);
            canvas.text(note, upper.row(1, -4.0), small);
        }
    }
}

/// Draws a value between two arrows. Its label is beside it, or above it in a narrow control.
pub fn choice(canvas: &mut Canvas, widget: &Widget, label: &str, value: &str) {
    background(canvas, widget);
    let theme = canvas.theme;
    let area = widget.area;
    let value_area = area.choice_value();
    let between_arrows = value_area.inset(26.0, 0.0);
    let bold = Style::new(17.0, theme.ink).bold();
    if value_area == area {
        let upper = Area { h: 16.0, ..between_arrows.at_most(between_arrows.w, 36.0) };
        canvas.text(label, upper, Style::new(13.0, theme.quiet));
        canvas.text(value, upper.row(1, 2.0), bold);
    } else {
        let beside = Area { x: area.x + 16.0, w: area.w - value_area.w - 12.0, ..area };
        canvas.text(label, beside, Style::new(17.0, theme.quiet.mixed(theme.ink, 0.4)).left());
        canvas.text(value, between_arrows, bold);
    }

    let arrow_colour = if widget.focused { theme.accent } else { theme.quiet };
    let (middle, y) = value_area.centre();
    for side in [-1.0, 1.0] {
        let tip = middle + side * (value_area.w / 2.0 - 14.0);
        let base = tip - side * 6.0;
        canvas.pen.line(&[(base, y - 6.0), (tip, y), (base, y + 6.0)], 2.5, arrow_colour);
    }
}

/// Draws a label over a knob, which is on the right and lit while the switch is on.
pub fn switch(canvas: &mut Canvas, widget: &Widget, label: &str, is_on: bool) {
    background(canvas, widget);
    let theme = canvas.theme;
    let mut inside = widget.area.inset(4.0, 0.0).at_most(widget.area.w, 36.0);
    let track = inside.cut_bottom(14.0).at_most(30.0, 14.0);
    let style = Style::new(14.0, title_colour(canvas, widget)).bold();
    canvas.text(label, Area { h: 18.0, ..inside }, style);
    let (middle, y) = track.centre();
    let knob_x = if is_on { middle + 8.0 } else { middle - 8.0 };
    canvas.pen.fill(rounded(track, 7.0), if is_on { theme.accent } else { theme.quiet.faded(0.3) });
    canvas.pen.disc((knob_x, y), 5.0, if is_on { theme.panel } else { theme.quiet });
}

/// Draws a button of the pad, with an arrow that is straight or bent.
pub fn pad_key(canvas: &mut Canvas, widget: &Widget, key: PadKey) {
    background(canvas, widget);
    let ink = canvas.theme.ink;
    let mut pen = canvas.pen.at(widget.area.centre(), 1.0);
    let side = match key {
        PadKey::Go(direction) => {
            let (right, down) = direction.offset();
            let chevron = [(-5.0, -10.0), (5.0, 0.0), (-5.0, 10.0)];
            return pen.facing((right as f32, down as f32)).line(&chevron, 4.0, ink);
        }
        PadKey::TurnLeft => -1.0,
        PadKey::TurnRight => 1.0,
    };
    let shaft = [(-11.0, 16.0), (-11.0, 0.0), (-5.0, -6.0), (13.0, -6.0)];
    let tip = [(5.0, -15.0), (14.0, -6.0), (5.0, 3.0)];
    pen.line(&shaft.map(|(x, y)| (x * side, y)), 4.0, ink);
    pen.line(&tip.map(|(x, y)| (x * side, y)), 4.0, ink);
}

/// Draws a list's button: a label over smaller words.
pub fn item(canvas: &mut Canvas, widget: &Widget, label: &str, line: &str) {
    background(canvas, widget);
    let inside = widget.area.inset(14.0, 5.0);
    let upper = Area { h: 23.0, ..inside };
    let lower = Area { y: inside.y + upper.h, h: inside.h - upper.h, ..inside };
    canvas.text(label, upper, Style::new(17.0, title_colour(canvas, widget)).bold().left());
    canvas.paragraph(line, lower, Style::new(ITEM_TEXT_SIZE, canvas.theme.quiet).left());
}

/// Draws a key, with what it does under it.
pub fn key_cap(canvas: &mut Canvas, widget: &Widget, label: &str, key: &str) {
    background(canvas, widget);
    let area = widget.area;
    let upper = Area { h: 58.0, ..area };
    let lower = Area { y: area.y + 52.0, h: 20.0, ..area };
    canvas.text(key, upper, Style::new(30.0, canvas.theme.ink).bold());
    canvas.text(label, lower, Style::new(14.0, canvas.theme.quiet));
}

/// Draws a slider whose knob is a part of the way along, from 0 to 1.
pub fn slider(canvas: &mut Canvas, widget: &Widget, label: &str, part: f32) {
    background(canvas, widget);
    let theme = canvas.theme;
    let area = widget.area;
    canvas.text(label, Area { h: 26.0, ..area }, Style::new(13.0, theme.quiet));
    let track = Area { y: area.y + 28.0, h: 6.0, ..area.slider_track() };
    let filled = Area { w: track.w * part, ..track };
    let (_, middle) = track.centre();
    canvas.pen.fill(rounded(track, 3.0), theme.outline.faded(0.7));
    canvas.pen.fill(rounded(filled, 3.0), theme.accent);
    canvas.pen.disc((filled.x + filled.w, middle), 8.0, theme.ink);
}
