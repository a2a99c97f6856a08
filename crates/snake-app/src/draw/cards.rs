//! The widgets that show a small picture of a board.

use super::{
    canvas::{Canvas, rounded},
    controls::{self, CORNER_RADIUS, title_colour},
    text::Style,
};
use crate::ui::{Area, Widget};
use snake_view::{Painter, Scene, Shape};

/// Draws a board and its frame in the middle of an area.
pub fn preview(canvas: &mut Canvas, area: Area, scene: &Scene, frame_width: f32) {
    let room = canvas.area_in_pixels(area);
    let frame_pixels = frame_width * canvas.pen.pixels_per_unit();
    let (cell, board) = room.fit_board(scene.size());
    let mut canvas = canvas.in_pixels();
    canvas.frame(board, cell, scene.game.rules().edges, frame_pixels);
    canvas.board(&mut Painter::default(), scene, room);
}

/// Draws a mode's card: its board, and beside that its name, a line about it and the best score.
pub fn card(
    canvas: &mut Canvas,
    widget: &Widget,
    label: &str,
    line: &str,
    best: &str,
    scene: Option<&Scene>,
) {
    let theme = canvas.theme;
    controls::background(canvas, widget);
    let mut words = widget.area.inset(9.0, 8.0);
    let picture_width = (words.w * 0.4).min(words.h * 1.5);
    let picture = words.cut_left(picture_width).inset(2.0, 2.0);
    if let Some(scene) = scene {
        preview(canvas, picture, scene, 1.5);
    }
    let top = Area { h: 24.0, ..words };
    let middle = Area { y: top.y + 23.0, h: words.h - 39.0, ..words };
    let bottom = words.cut_bottom(16.0);
    canvas.text(label, top, Style::new(19.0, title_colour(canvas, widget)).bold().left());
    canvas.paragraph(line, middle, Style::new(14.0, theme.quiet.mixed(theme.ink, 0.3)).left());
    canvas.text(best, bottom, Style::new(14.0, theme.gold).bold().left());
}

/// Draws a level's tile: its board, its name and its stars. `earned` is `None` while it is locked.
pub fn tile(
    canvas: &mut Canvas,
    widget: &Widget,
    label: &str,
    earned: Option<usize>,
    scene: &Scene,
) {
    let theme = canvas.theme;
    controls::background(canvas, widget);
    let mut picture = widget.area.inset(7.0, 7.0);
    let words = picture.cut_bottom(36.0);
    preview(canvas, Area { h: picture.h + 6.0, ..picture }, scene, 0.0);
    let upper = Area { h: 18.0, ..words };
    let lower = upper.row(1, 1.0);
    canvas.text(label, upper, Style::new(15.0, title_colour(canvas, widget)).bold());
    match earned {
        Some(earned) => stars(canvas, lower, earned),
        None => {
            canvas.pen.fill(rounded(widget.area, CORNER_RADIUS), theme.sky_top.faded(0.55));
            canvas.text("locked", lower, Style::new(13.0, theme.quiet));
        }
    }
}

/// Draws three stars, of which the first `earned` are gold.
pub fn stars(canvas: &mut Canvas, area: Area, earned: usize) {
    let theme = canvas.theme;
    let (x, y) = area.centre();
    for (index, side) in [-1.0, 0.0, 1.0].into_iter().enumerate() {
        let is_earned = index < earned;
        let colour = if is_earned { theme.gold } else { theme.quiet.faded(0.45) };
        // The size differs too, for whoever cannot tell the colours apart.
        let size = if is_earned { 1.1 } else { 0.7 };
        let centre = (x + side * 1.2 * area.h, y);
        canvas.pen.at(centre, size * area.h).fill(Shape::star(5), colour);
    }
}
