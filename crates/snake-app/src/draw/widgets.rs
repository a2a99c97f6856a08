//! The look of a page's text and controls.

use super::{
    bar,
    canvas::{Canvas, circle, rounded},
    cards::{card, preview, stars, tile},
    logo::logo,
    sketch::sketch,
    text::Style,
    theme::{BLACK, Colour, WHITE, rgb},
};
use crate::{
    scene::Scene,
    ui::{Area, Widget, WidgetKind},
};

const RADIUS: f32 = 10.0;

/// `scene` is the screen's own, whose board is already drawn.
pub fn draw(canvas: &mut Canvas, widget: &Widget, scene: Option<&Scene>) {
    let (area, theme) = (widget.area, canvas.theme);
    match &widget.kind {
        WidgetKind::Board => {}
        WidgetKind::Bar => scene.into_iter().for_each(|scene| bar::draw(canvas, area, scene)),
        WidgetKind::Logo => logo(canvas, area),
        WidgetKind::Panel => plate(canvas, area, 16.0, theme.panel, theme.outline),
        WidgetKind::Veil => canvas.block(area, theme.sky[0].faded(0.5)),
        WidgetKind::Text(text, tone) => {
            canvas.paragraph(text, area, Style::new(15.0, theme.tone(*tone)))
        }
        WidgetKind::Heading(text, tone) => {
            canvas.text(text, area, Style::new(area.h * 0.7, theme.tone(*tone)).bold());
        }
        WidgetKind::Row(cells, tone) => {
            // The last is the longest.
            let (style, last) = (Style::new(15.0, theme.tone(*tone)), cells.len() - 1);
            let first = Area { w: area.w / (last as f32 + 1.7), ..area };
            for (index, cell) in cells.iter().enumerate() {
                let w = if index == last { 1.7 * first.w } else { first.w };
                let place = Area { x: first.x + first.w * index as f32, w, ..first };
                canvas.text(cell, place, if index == 1 { style.bold() } else { style });
            }
        }
        WidgetKind::Hint(text) => {
            plate(canvas, area, RADIUS, theme.panel, theme.outline);
            canvas.paragraph(text, area.inset(8.0, 2.0), Style::new(15.0, theme.ink));
        }
        WidgetKind::Notice(text) => {
            let style = Style::new(13.0, BLACK);
            let strip = area.at_most(style.width(text) + 24.0, area.h);
            canvas.fill(rounded(strip, RADIUS), rgb(0xff_d1_5c));
            canvas.paragraph(text, strip.inset(8.0, 0.0), style);
        }
        WidgetKind::Count(count) => {
            canvas.disc(area.centre(), area.h / 2.0, theme.panel.faded(0.7));
            canvas.stroke(circle(area.centre(), area.h / 2.0), 3.0, theme.accent);
            canvas.text(&count.to_string(), area, Style::new(area.h * 0.7, theme.ink).bold());
        }
        WidgetKind::Stars(count) => stars(canvas, area, *count),
        WidgetKind::Preview(scene) => preview(canvas, area, scene, 4.0),
        WidgetKind::Sketch(editor) => sketch(canvas, area, editor, widget.focused),
        WidgetKind::Button { label, note } => button(canvas, widget, label, note),
        WidgetKind::Choice { label, value } => choice(canvas, widget, label, value),
        WidgetKind::Option { label, note, chosen } => {
            control(canvas, widget);
            if *chosen {
                canvas.fill(rounded(area.inset(3.0, 3.0), RADIUS - 3.0), theme.ink);
            }
            let (ink, quiet) =
                if *chosen { (theme.panel, theme.panel) } else { (theme.ink, theme.quiet) };
            caption(canvas, area, (label, ink), (note, quiet), 16.0);
        }
        WidgetKind::Item { label, line } => {
            control(canvas, widget);
            let upper = Area { h: 22.0, ..area.inset(14.0, area.h / 2.0 - 21.0) };
            canvas.text(label, upper, Style::new(17.0, title_colour(canvas, widget)).bold().left());
            canvas.text(line, upper.row(1, -1.0), Style::new(14.0, theme.quiet).left());
        }
        WidgetKind::KeyCap { label, key } => {
            control(canvas, widget);
            canvas.text(key, Area { h: 58.0, ..area }, Style::new(30.0, theme.ink).bold());
            canvas.text(
                label,
                Area { y: area.y + 52.0, h: 20.0, ..area },
                Style::new(14.0, theme.quiet),
            );
        }
        WidgetKind::Card { label, line, best, preview } => {
            card(canvas, widget, [label, line, best], preview.as_ref())
        }
        WidgetKind::Tile { label, stars, preview } => tile(canvas, widget, label, *stars, preview),
        WidgetKind::Slider { label, part } => {
            control(canvas, widget);
            canvas.text(label, Area { h: 26.0, ..area }, Style::new(13.0, theme.quiet));
            let track = Area { y: area.y + 28.0, h: 6.0, ..area.slider_track() };
            canvas.fill(rounded(track, 3.0), theme.outline.faded(0.7));
            canvas.fill(rounded(Area { w: track.w * part, ..track }, 3.0), theme.accent);
            canvas.disc((track.x + track.w * part, track.centre().1), 8.0, theme.ink);
        }
    }
}

fn plate(canvas: &mut Canvas, area: Area, radius: f32, fill: Colour, outline: Colour) {
    canvas.fill(rounded(area, radius), fill);
    canvas.stroke(rounded(area.inset(0.5, 0.5), radius), 1.5, outline);
}

pub fn control(canvas: &mut Canvas, &Widget { area, focused, hovered, .. }: &Widget) {
    let (theme, light) = (canvas.theme, 0.08 * f32::from(focused) + 0.1 * f32::from(hovered));
    let (outline, width) = if focused { (theme.accent, 2.5) } else { (theme.outline, 1.5) };
    canvas.fill(rounded(area, RADIUS), outline);
    canvas.fill(
        rounded(area.inset(width, width), RADIUS - width),
        theme.control.mixed(theme.accent, light),
    );
}

pub fn title_colour(canvas: &Canvas, widget: &Widget) -> Colour {
    if widget.focused { canvas.theme.accent } else { canvas.theme.ink }
}

fn button(canvas: &mut Canvas, widget: &Widget, label: &str, note: &str) {
    let (area, theme) = (widget.area, canvas.theme);
    match (widget.focused, widget.hovered) {
        (true, true) => {
            canvas.fill(rounded(area.inset(-3.0, -3.0), RADIUS + 3.0), theme.accent.faded(0.3));
            canvas.fill(rounded(area, RADIUS), theme.accent.mixed(WHITE, 0.12));
        }
        (true, false) => canvas.fill(rounded(area, RADIUS), theme.accent),
        (false, _) => control(canvas, widget),
    }
    let (ink, quiet) =
        if widget.focused { (theme.panel, theme.panel) } else { (theme.ink, theme.quiet) };
    caption(canvas, area, (label, ink), (note, quiet), 18.0);
}

/// A label and its note, side by side or, where that is too wide, one over the other.
fn caption(
    canvas: &mut Canvas,
    area: Area,
    label: (&str, Colour),
    note: (&str, Colour),
    size: f32,
) {
    let (bold, small, area) =
        (Style::new(size, label.1).bold(), Style::new(13.0, note.1), area.inset(7.0, 0.0));
    let (label, note) = (label.0, note.0);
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

fn choice(canvas: &mut Canvas, widget: &Widget, label: &str, value: &str) {
    control(canvas, widget);
    let (area, between, theme) = (widget.area, widget.area.choice_value(), canvas.theme);
    let (words, bold) = (between.inset(26.0, 0.0), Style::new(17.0, theme.ink).bold());
    if between == area {
        let upper = Area { h: 16.0, ..words.at_most(words.w, 36.0) };
        canvas.text(label, upper, Style::new(13.0, theme.quiet));
        canvas.text(value, upper.row(1, 2.0), bold);
    } else {
        let beside = Area { x: area.x + 16.0, w: area.w - between.w - 12.0, ..area };
        canvas.text(label, beside, Style::new(17.0, theme.quiet.mixed(theme.ink, 0.4)).left());
        canvas.text(value, words, bold);
    }
    for side in [-1.0, 1.0] {
        let (x, y) = (between.centre().0 + side * (between.w / 2.0 - 14.0), between.centre().1);
        let arrow = [(x - side * 6.0, y - 6.0), (x, y), (x - side * 6.0, y + 6.0)];
        canvas.line(&arrow, 2.5, if widget.focused { theme.accent } else { theme.quiet });
    }
}
