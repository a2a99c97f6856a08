//! The part of a board that does not move: floor, grid lines, hazards, walls and portals.

use super::{
    canvas::{Canvas, circle, pixmap, rounded},
    spine::centre,
    stamp::Stamp,
    text::Style,
    theme::{BLACK, Theme},
};
use crate::{
    scene::Scene,
    ui::{Area, SMALLEST_SHAPE},
};
use snake_core::{AnyGame, Cell, Pos};
use tiny_skia::{Color, Pixmap};

pub fn floor(scene: &Scene, cell: f32, theme: &Theme) -> Pixmap {
    let game = scene.game;
    let [width, height] = [game.width(), game.height()].map(|side| side as f32);
    let mut image = pixmap((width * cell).round() as u32, (height * cell).round() as u32);
    image.fill(theme.floor[0].into());
    if cell < SMALLEST_SHAPE {
        sample(game, cell, &mut image, theme);
        return image;
    }
    let mut canvas = Canvas::new(&mut image, theme);
    let mut canvas = canvas.at((0.0, 0.0), cell);
    for (at, _) in game.cells() {
        if !scene.grid_lines && (at.x + at.y) % 2 == 1 {
            canvas.block(square(at), theme.floor[1]);
        }
        if game.hazard(at) > 0 {
            canvas.block(square(at), theme.hazard.faded(0.3));
            for shift in [0.0, 0.35] {
                let stripe = [(0.15 + shift, 0.5 + shift), (0.5 + shift, 0.15 + shift)];
                canvas.at((at.x as f32, at.y as f32), 1.0).line(&stripe, 0.07, theme.hazard);
            }
        }
    }
    if scene.grid_lines {
        grid_lines(&mut canvas, scene.size());
    }
    let cells = game.cells();
    walls(&mut canvas, cells.filter_map(|(at, content)| (content == Cell::Wall).then_some(at)));
    for (at, content) in game.cells() {
        if let Cell::Portal { digit, .. } = content {
            portal(&mut canvas, at, digit);
        }
    }
    image
}

pub fn grid_lines(canvas: &mut Canvas, (columns, rows): (i32, i32)) {
    let (cell, colour) = (canvas.pixels_per_unit(), canvas.theme.grid);
    let line = (cell / 36.0).round().max(1.0) / cell;
    (1..columns).for_each(|x| canvas.block(Area::new(x as f32, 0.0, line, rows as f32), colour));
    (1..rows).for_each(|y| canvas.block(Area::new(0.0, y as f32, columns as f32, line), colour));
}

pub fn square(at: Pos) -> Area {
    Area::new(at.x as f32, at.y as f32, 1.0, 1.0)
}

/// A cell must be a whole number of pixels.
pub fn walls(canvas: &mut Canvas, cells: impl Iterator<Item = Pos>) {
    let side = canvas.pixels_per_unit();
    let [block, top] = [0.94, 0.8].map(|height| {
        let shape = rounded(Area::new(-0.47, -0.47, 0.94, height), 0.18);
        Stamp::new(side, side, |canvas, colour| canvas.fill(shape, colour))
    });
    for at in cells {
        block.press(canvas, centre(at), canvas.theme.wall.mixed(BLACK, 0.55));
        top.press(canvas, centre(at), canvas.theme.wall.mixed(BLACK, 0.25));
    }
}

pub fn portal(canvas: &mut Canvas, at: Pos, digit: u8) {
    let colour = canvas.theme.portal(digit.into());
    canvas.disc(centre(at), 0.68, colour.faded(0.14));
    canvas.disc(centre(at), 0.46, BLACK);
    canvas.stroke(circle(centre(at), 0.45), 0.1, colour);
    canvas.text(&digit.to_string(), square(at), Style::new(0.55, colour).bold());
}

/// Takes each pixel from the cell under it, so that the cost follows the window and not the board.
fn sample(game: &AnyGame, cell: f32, image: &mut Pixmap, theme: &Theme) {
    let width = image.width() as usize;
    for (index, pixel) in image.pixels_mut().iter_mut().enumerate() {
        let [x, y] = [index % width, index / width].map(|n| ((n as f32 + 0.5) / cell) as i32);
        let colour = match game.cell((x, y)) {
            Some(Cell::Wall) => theme.wall.mixed(BLACK, 0.25),
            Some(Cell::Portal { digit, .. }) => theme.portal(digit.into()),
            _ if game.hazard((x, y)) > 0 => theme.floor[0].mixed(theme.hazard, 0.4),
            _ => continue,
        };
        *pixel = Color::from(colour).premultiply().to_color_u8();
    }
}
