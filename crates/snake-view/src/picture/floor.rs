//! The part of a board that does not move: floor, grid lines, hazards, walls and portals.

use super::{SMALLEST_SHAPE, Scene};
use crate::{
    Canvas, Colour, Image, Shape, Theme,
    paint::BLACK,
    points::{ORIGIN, centre},
};
use snake_core::{Cell, Pos};

/// The picture of a board's floor, with `cell` pixels to a cell.
pub fn floor(scene: &Scene, cell: f32, theme: &Theme) -> Image {
    let (columns, rows) = scene.size();
    let width = (columns as f32 * cell).round();
    let height = (rows as f32 * cell).round();
    let mut image = Image::new(width as u32, height as u32);
    image.fill(theme.floor);
    if cell < SMALLEST_SHAPE {
        draw_by_pixel(&mut image, scene, cell, theme);
    } else {
        let mut canvas = Canvas::new(&mut image, theme);
        draw_by_cell(&mut scene.on_board(&mut canvas.at(ORIGIN, cell)), scene);
    }
    image
}

fn draw_by_cell(canvas: &mut Canvas, scene: &Scene) {
    let game = scene.game;
    for (at, _) in game.cells() {
        if !scene.grid_lines && (at.x + at.y) % 2 == 1 {
            square(canvas, at, canvas.theme.chequer);
        }
        if game.hazard(at) > 0 {
            hazard(canvas, at);
        }
    }
    if scene.grid_lines {
        grid_lines(canvas, (game.width(), game.height()));
    }
    let wall_cells = game.cells().filter(|&(_, content)| content == Cell::Wall);
    walls(canvas, &Vec::from_iter(wall_cells.map(|(at, _)| at)));
    for (at, content) in game.cells() {
        if let Cell::Portal { digit, .. } = content {
            portal(canvas, at, digit);
        }
    }
}

/// Takes each pixel from the cell under it, so that the cost follows the window and not the board.
fn draw_by_pixel(image: &mut Image, scene: &Scene, cell: f32, theme: &Theme) {
    let game = scene.game;
    let width = image.width() as usize;
    let cell_under = |pixel: usize| ((pixel as f32 + 0.5) / cell) as i32;
    for (index, pixel) in image.pixels_mut().iter_mut().enumerate() {
        let column = cell_under(index % width);
        let row = cell_under(index / width);
        let at = if scene.is_turned {
            Pos::new(row, game.height() - 1 - column)
        } else {
            Pos::new(column, row)
        };
        let colour = match game.cell(at) {
            Some(Cell::Wall) => wall_top_colour(theme),
            Some(Cell::Portal { digit, .. }) => theme.portal(digit.into()),
            _ if game.hazard(at) > 0 => theme.floor.mixed(theme.hazard, 0.4),
            _ => continue,
        };
        *pixel = colour.bytes();
    }
}

fn square(canvas: &mut Canvas, at: Pos, colour: Colour) {
    canvas.block((at.x as f32, at.y as f32), (1.0, 1.0), colour);
}

/// Tints a cell, and gives it two stripes.
fn hazard(canvas: &mut Canvas, at: Pos) {
    let colour = canvas.theme.hazard;
    square(canvas, at, colour.faded(0.3));
    let mut canvas = canvas.at((at.x as f32, at.y as f32), 1.0);
    for shift in [0.0, 0.35] {
        let stripe = [(0.15 + shift, 0.5 + shift), (0.5 + shift, 0.15 + shift)];
        canvas.line(&stripe, 0.07, colour);
    }
}

/// Draws the lines between the cells of a board with this many columns and rows.
pub fn grid_lines(canvas: &mut Canvas, (columns, rows): (i32, i32)) {
    let cell = canvas.pixels_per_unit();
    let colour = canvas.theme.grid;
    let line_pixels = (cell / 36.0).round().max(1.0);
    let line = line_pixels / cell;
    for x in 1..columns {
        canvas.block((x as f32, 0.0), (line, rows as f32), colour);
    }
    for y in 1..rows {
        canvas.block((0.0, y as f32), (columns as f32, line), colour);
    }
}

/// Draws a wall on each of these cells.
pub fn walls(canvas: &mut Canvas, cells: &[Pos]) {
    let theme = canvas.theme;
    let mut draw_blocks = |height, colour| {
        let shape = Shape::rounded((-0.47, -0.47), (0.94, height), 0.18);
        canvas.stamp(cells, colour, |canvas, colour| canvas.fill(shape, colour));
    };
    draw_blocks(0.94, theme.wall.mixed(BLACK, 0.55));
    draw_blocks(0.8, wall_top_colour(theme));
}

fn wall_top_colour(theme: &Theme) -> Colour {
    theme.wall.mixed(BLACK, 0.25)
}

/// Draws one end of the pair of portals that has this digit.
pub fn portal(canvas: &mut Canvas, at: Pos, digit: u8) {
    let colour = canvas.theme.portal(digit.into());
    canvas.disc(centre(at), 0.68, colour.faded(0.14));
    canvas.disc(centre(at), 0.46, BLACK);
    canvas.stroke(Shape::circle(centre(at), 0.45), 0.1, colour);
    canvas.at(centre(at), 1.0).upright().label(&digit.to_string(), -0.5..0.5, 0.0, 0.55, colour);
}
