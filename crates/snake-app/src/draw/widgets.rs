//! The look of a page's text and controls.

use super::{
    board::{self, BoardView},
    canvas::{Canvas, circle, rounded},
    logo::logo,
    text::Style,
    theme::{self, ACCENT, CONTROL, Colour, GOLD, INK, NIGHT, OUTLINE, PANEL, QUIET, WHITE},
};
use crate::{
    scene::Scene,
    ui::{Area, Widget, WidgetKind},
};

const RADIUS: f32 = 10.0;

pub fn draw(canvas: &mut Canvas, widget: &Widget) {
    let area = widget.area;
    match &widget.kind {
        WidgetKind::Logo => logo(canvas, area),
        WidgetKind::Panel => plate(canvas, area, 16.0, PANEL.faded(0.92), OUTLINE),
        WidgetKind::Veil => {
            let (w, h) = (canvas.pixmap.width() as f32, canvas.pixmap.height() as f32);
            Canvas::new(canvas.pixmap).block(Area::new(0.0, 0.0, w, h), NIGHT.faded(0.4));
        }
        WidgetKind::Text(text, tone) => {
            canvas.text(text, area, line_style(area, theme::tone(*tone)))
        }
        WidgetKind::Heading(text, tone) => {
            canvas.text(text, area, line_style(area, theme::tone(*tone)).bold());
        }
        WidgetKind::Row(cells, tone) => {
            let style = Style::new(16.0, theme::tone(*tone));
            for (index, cell) in cells.iter().enumerate() {
                let style = if index == 1 { style.bold() } else { style };
                canvas.text(cell, area.column(index, cells.len(), 0.0), style);
            }
        }
        WidgetKind::Hint(text) => {
            plate(canvas, area, RADIUS, PANEL.faded(0.88), OUTLINE);
            canvas.text(text, area.inset(16.0, 0.0), Style::new(17.0, INK));
        }
        WidgetKind::Notice(text) => strip(canvas, area, text, Style::new(13.0, NIGHT), GOLD),
        WidgetKind::Count(count) => {
            canvas.disc(area.centre(), area.h / 2.0, PANEL.faded(0.7));
            canvas.stroke(circle(area.centre(), area.h / 2.0), 3.0, ACCENT);
            canvas.text(&count.to_string(), area, line_style(area, INK).bold());
        }
        WidgetKind::Preview(scene) => preview(canvas, area, scene, 4.0),
        WidgetKind::Button { label, note } => button(canvas, widget, label, note),
        WidgetKind::Choice { label, value } => choice(canvas, widget, label, value),
        WidgetKind::KeyCap { label, key } => {
            control(canvas, widget);
            canvas.text(key, Area { h: 58.0, ..area }, Style::new(30.0, INK).bold());
            canvas.text(label, Area { y: area.y + 52.0, h: 20.0, ..area }, Style::new(14.0, QUIET));
        }
        WidgetKind::Card { label, line, preview: scene } => {
            control(canvas, widget);
            preview(canvas, Area { w: 126.0, ..area.inset(11.0, 11.0) }, scene, 1.5);
            let words = Area::new(area.x + 150.0, area.y + 12.0, area.w - 158.0, 26.0);
            let colour = if widget.focused { ACCENT } else { INK };
            canvas.text(label, words, Style::new(19.0, colour).bold().left());
            let first_line = Area { y: words.y + 30.0, h: 18.0, ..words };
            canvas.paragraph(line, first_line, Style::new(13.0, QUIET.mixed(INK, 0.3)).left());
        }
        WidgetKind::Slider(part) => {
            control(canvas, widget);
            let track = area.inset(area.h / 2.0, area.h / 2.0 - 3.0);
            canvas.fill(rounded(track, 3.0), NIGHT);
            canvas.fill(rounded(Area { w: track.w * part, ..track }, 3.0), ACCENT);
            canvas.disc((track.x + track.w * part, area.centre().1), 8.0, INK);
        }
    }
}

fn line_style(area: Area, colour: Colour) -> Style {
    Style::new(area.h * 0.7, colour)
}

fn plate(canvas: &mut Canvas, area: Area, radius: f32, fill: Colour, outline: Colour) {
    canvas.fill(rounded(area, radius), fill);
    canvas.stroke(rounded(area.inset(0.5, 0.5), radius), 1.5, outline);
}

fn strip(canvas: &mut Canvas, area: Area, text: &str, style: Style, fill: Colour) {
    let spare = (area.w - style.width(text) - area.h).max(0.0);
    canvas.fill(rounded(area.inset(spare / 2.0, 0.0), area.h), fill);
    canvas.text(text, area.inset(area.h / 2.0, 0.0), style);
}

fn control(canvas: &mut Canvas, &Widget { area, focused, hovered, .. }: &Widget) {
    let light = 0.08 * f32::from(u8::from(focused)) + 0.1 * f32::from(u8::from(hovered));
    plate(
        canvas,
        area,
        RADIUS,
        CONTROL.mixed(ACCENT, light),
        if focused { ACCENT } else { OUTLINE },
    );
}

fn button(canvas: &mut Canvas, widget: &Widget, label: &str, note: &str) {
    let area = widget.area;
    let (ink, quiet) =
        if widget.focused { (NIGHT, NIGHT.mixed(ACCENT, 0.25)) } else { (INK, QUIET) };
    match (widget.focused, widget.hovered) {
        (true, true) => {
            canvas.fill(rounded(area.inset(-4.0, -4.0), RADIUS + 4.0), ACCENT.faded(0.3));
            canvas.fill(rounded(area, RADIUS), ACCENT.mixed(WHITE, 0.35));
        }
        (true, false) => canvas.fill(rounded(area, RADIUS), ACCENT),
        (false, _) => control(canvas, widget),
    }
    // The label and its note are centred as one, and shrink as one.
    let (bold, small) = (Style::new(18.0, ink).bold(), Style::new(13.0, quiet));
    let label_width = bold.width(label);
    let note_width = if note.is_empty() { 0.0 } else { small.width(note).min(150.0) + 9.0 };
    let width = label_width + note_width;
    let mut canvas = canvas.at(area.centre(), ((area.w - 18.0) / width).min(1.0));
    canvas.text(label, Area::new(-width / 2.0, -10.0, label_width, 20.0), bold);
    if !note.is_empty() {
        let beside = Area::new(width / 2.0 - note_width + 9.0, -8.2, note_width - 9.0, 20.0);
        canvas.text(note, beside, small);
    }
}

fn choice(canvas: &mut Canvas, widget: &Widget, label: &str, value: &str) {
    control(canvas, widget);
    let (area, between) = (widget.area, widget.area.choice_value());
    let words = Area { x: area.x + 16.0, w: area.w - between.w - 12.0, ..area };
    canvas.text(label, words, Style::new(17.0, QUIET.mixed(INK, 0.4)).left());
    canvas.text(value, between.inset(34.0, 0.0), Style::new(17.0, INK).bold());
    for side in [-1.0, 1.0] {
        let (x, y) = (between.centre().0 + side * (between.w / 2.0 - 20.0), between.centre().1);
        let arrow = [(x - side * 6.0, y - 6.0), (x, y), (x - side * 6.0, y + 6.0)];
        canvas.line(&arrow, 2.5, if widget.focused { ACCENT } else { QUIET });
    }
}

fn preview(canvas: &mut Canvas, area: Area, scene: &Scene, frame: f32) {
    let ((x, y), scale) = (canvas.to_pixels((area.x, area.y)), canvas.pixels_per_unit());
    let room = Area::new(x, y, area.w * scale, area.h * scale);
    board::frame(canvas.pixmap, scene, room, frame * scale);
    BoardView::default().draw(canvas.pixmap, scene, room);
}
