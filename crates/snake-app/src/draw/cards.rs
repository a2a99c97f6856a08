//! The widgets that show a board in small.

use super::{
    board::{self, BoardView},
    canvas::{Canvas, rounded},
    food_shapes::star,
    text::Style,
    widgets::{control, title_colour},
};
use crate::{
    scene::Scene,
    ui::{Area, Widget},
};

pub fn preview(canvas: &mut Canvas, area: Area, scene: &Scene, frame: f32) {
    let (room, width) = (canvas.area_in_pixels(area), frame * canvas.pixels_per_unit());
    let (canvas, (cell, board)) = (&mut canvas.in_pixels(), room.fit_board(scene.size()));
    board::frame(canvas, board, cell, scene.game.rules().edges, width);
    BoardView::default().draw(canvas, scene, room);
}

pub fn card(
    canvas: &mut Canvas,
    widget: &Widget,
    [label, line, best]: [&str; 3],
    scene: Option<&Scene>,
) {
    control(canvas, widget);
    let (mut words, theme) = (widget.area.inset(9.0, 8.0), canvas.theme);
    let picture = words.cut_left((words.w * 0.4).min(words.h * 1.5)).inset(2.0, 2.0);
    scene.inspect(|scene| preview(canvas, picture, scene, 1.5));
    let upper = Area { h: 24.0, ..words };
    canvas.text(label, upper, Style::new(19.0, title_colour(canvas, widget)).bold().left());
    let middle = Area { y: upper.y + 23.0, h: words.h - 39.0, ..words };
    canvas.paragraph(line, middle, Style::new(14.0, theme.quiet.mixed(theme.ink, 0.3)).left());
    canvas.text(best, words.cut_bottom(16.0), Style::new(14.0, theme.gold).bold().left());
}

pub fn tile(
    canvas: &mut Canvas,
    widget: &Widget,
    label: &str,
    count: Option<usize>,
    scene: &Scene,
) {
    control(canvas, widget);
    let (mut picture, theme) = (widget.area.inset(7.0, 7.0), canvas.theme);
    let foot = picture.cut_bottom(36.0);
    preview(canvas, Area { h: picture.h + 6.0, ..picture }, scene, 0.0);
    let upper = Area { h: 18.0, ..foot };
    canvas.text(label, upper, Style::new(15.0, title_colour(canvas, widget)).bold());
    match count {
        Some(count) => stars(canvas, upper.row(1, 1.0), count),
        None => {
            canvas.fill(rounded(widget.area, 10.0), theme.sky[0].faded(0.55));
            canvas.text("locked", upper.row(1, 1.0), Style::new(13.0, theme.quiet));
        }
    }
}

pub fn stars(canvas: &mut Canvas, area: Area, count: usize) {
    let ((x, y), theme) = (area.centre(), canvas.theme);
    for (index, side) in [-1.0, 0.0, 1.0].into_iter().enumerate() {
        // A star that is not earned is smaller too, for whoever cannot tell the colours.
        let (size, colour) =
            if index < count { (1.1, theme.gold) } else { (0.7, theme.quiet.faded(0.45)) };
        star::<5>(&mut canvas.at((x + side * 1.2 * area.h, y), size * area.h), colour);
    }
}
