//! Draws each kind of widget.

use super::{
    bar,
    canvas::{Canvas, FRAME_WIDTH, rounded},
    cards,
    controls::{self, CORNER_RADIUS},
    coordinates,
    logo::logo,
    room,
    sketch::sketch,
    text::Style,
    theme::{AMBER, BLACK},
};
use crate::{
    scene::Scene,
    ui::{Area, Widget, WidgetKind},
};
use snake_view::{Colour, Shape};

const TEXT_SIZE: f32 = 15.0;

/// Draws a widget. `scene` is the screen's own, whose board is already drawn.
pub fn draw(canvas: &mut Canvas, widget: &Widget, scene: Option<&Scene>) {
    let area = widget.area;
    let theme = canvas.theme;
    match &widget.kind {
        WidgetKind::Board => {}
        WidgetKind::Bar => {
            if let Some(Scene { board, bar: Some(bar), .. }) = scene {
                bar::draw(canvas, area, board, bar);
            }
        }
        WidgetKind::Coordinates(coordinates) => coordinates::draw(canvas, coordinates),
        WidgetKind::Logo => logo(canvas, area),
        WidgetKind::Panel => panel(canvas, area, 16.0),
        WidgetKind::Veil => canvas.block(area, theme.sky_top.faded(0.5)),
        WidgetKind::Text(text, tone) => {
            canvas.paragraph(text, area, Style::new(TEXT_SIZE, theme.tone(*tone)));
        }
        WidgetKind::Heading(text, tone) => heading(canvas, area, text, theme.tone(*tone)),
        WidgetKind::Row(cells, tone) => table_row(canvas, area, cells, theme.tone(*tone)),
        WidgetKind::Gauge(text) => canvas.text(text, area, Style::new(13.0, theme.quiet).right()),
        WidgetKind::Tally { name, note, wins } => room::tally(canvas, area, name, note, *wins),
        WidgetKind::QrCode(code) => room::qr_code(canvas, area, code),
        WidgetKind::Hint(text) => hint(canvas, area, text),
        WidgetKind::Notice(text) => notice(canvas, area, text),
        WidgetKind::Count(count) => countdown(canvas, area, *count),
        WidgetKind::Stars(earned) => cards::stars(canvas, area, *earned),
        WidgetKind::Preview(scene) => cards::preview(canvas, area, scene, FRAME_WIDTH),
        WidgetKind::Sketch(editor) => sketch(canvas, area, editor, widget.focused),
        WidgetKind::Button { label, note } => controls::button(canvas, widget, label, note),
        WidgetKind::Choice { label, value } => controls::choice(canvas, widget, label, value),
        WidgetKind::Option { label, note, chosen } => {
            controls::option(canvas, widget, label, note, *chosen);
        }
        WidgetKind::Switch { label, is_on } => controls::switch(canvas, widget, label, *is_on),
        WidgetKind::Pad(key) => controls::pad_key(canvas, widget, *key),
        WidgetKind::Field(text) => field(canvas, area, text),
        WidgetKind::Item { label, line } => controls::item(canvas, widget, label, line),
        WidgetKind::KeyCap { label, key } => controls::key_cap(canvas, widget, label, key),
        WidgetKind::Slider { label, part } => controls::slider(canvas, widget, label, *part),
        WidgetKind::Card { label, line, best, preview } => {
            cards::card(canvas, widget, label, line, best, preview.as_ref());
        }
        WidgetKind::Tile { label, stars, preview } => {
            cards::tile(canvas, widget, label, *stars, preview);
        }
    }
}

fn panel(canvas: &mut Canvas, area: Area, corner_radius: f32) {
    canvas.pen.fill(rounded(area, corner_radius), canvas.theme.panel);
    canvas.pen.stroke(rounded(area.inset(0.5, 0.5), corner_radius), 1.5, canvas.theme.outline);
}

fn heading(canvas: &mut Canvas, area: Area, text: &str, colour: Colour) {
    canvas.text(text, area, Style::new(area.h * 0.7, colour).bold());
}

/// The second column is bold, and the last is wider than the others.
fn table_row(canvas: &mut Canvas, area: Area, cells: &[String], colour: Colour) {
    const LAST_COLUMN_WIDTHS: f32 = 1.7;
    let regular = Style::new(TEXT_SIZE, colour);
    let last = cells.len() - 1;
    let column_width = area.w / (last as f32 + LAST_COLUMN_WIDTHS);
    for (index, cell) in cells.iter().enumerate() {
        let x = area.x + column_width * index as f32;
        let w = if index == last { LAST_COLUMN_WIDTHS * column_width } else { column_width };
        let style = if index == 1 { regular.bold() } else { regular };
        canvas.text(cell, Area { x, w, ..area }, style);
    }
}

fn hint(canvas: &mut Canvas, area: Area, text: &str) {
    panel(canvas, area, CORNER_RADIUS);
    canvas.paragraph(text, area.inset(8.0, 2.0), Style::new(TEXT_SIZE, canvas.theme.ink));
}

fn field(canvas: &mut Canvas, area: Area, text: &str) {
    let theme = canvas.theme;
    let style = Style::new(20.0, theme.ink).left();
    canvas.pen.fill(rounded(area, CORNER_RADIUS), theme.control);
    canvas.pen.stroke(rounded(area, CORNER_RADIUS), 2.0, theme.accent);
    let inside = area.inset(14.0, 9.0);
    canvas.text(text, inside, style);
    let caret = Area { x: inside.x + style.width(text).min(inside.w) + 1.0, w: 2.0, ..inside };
    canvas.block(caret, theme.accent);
}

fn notice(canvas: &mut Canvas, area: Area, text: &str) {
    let style = Style::new(13.0, BLACK);
    let strip = area.at_most(style.width(text) + 24.0, area.h);
    canvas.pen.fill(rounded(strip, CORNER_RADIUS), AMBER);
    canvas.paragraph(text, strip.inset(8.0, 0.0), style);
}

fn countdown(canvas: &mut Canvas, area: Area, count: u32) {
    let theme = canvas.theme;
    let radius = area.h / 2.0;
    canvas.pen.disc(area.centre(), radius, theme.panel.faded(0.7));
    canvas.pen.stroke(Shape::circle(area.centre(), radius), 3.0, theme.accent);
    heading(canvas, area, &count.to_string(), theme.ink);
}
