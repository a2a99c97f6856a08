//! A snake in the shape of an S, for the title and the window's icon.

use super::{
    canvas::{Canvas, pixmap},
    paths::{ORIGIN, rounded},
    skin::Skin,
    snake::Figure,
    text::Style,
    theme::NIGHT,
};
use crate::ui::Area;
use snake_core::{Direction, Game, Pos, Setup};
use tiny_skia::{Pixmap, PremultipliedColorU8};

/// Draws the S in a box 3 cells wide and 5 high.
fn letter(canvas: &mut Canvas) {
    let cells =
        [(0, 4), (1, 4), (2, 4), (2, 3), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0), (1, 0), (2, 0)];
    // A figure asks a game which cells are neighbours, and any open board will do.
    if let Ok(board) = Game::new(&Setup::classic(), 0) {
        let mut figure = Figure::at_rest(&board, &cells.map(Pos::from), Direction::Right);
        figure.tongue = 1.0;
        figure.draw(canvas, &board, Skin::of(0, canvas.theme));
    }
}

/// Draws the word "Snake" in the middle of an area.
pub fn logo(canvas: &mut Canvas, area: Area) {
    const COLUMNS: f32 = 14.0;
    const ROWS: f32 = 5.0;
    let cell = (area.h / ROWS).min(area.w / COLUMNS);
    let area = area.at_most(COLUMNS * cell, ROWS * cell);
    letter(&mut canvas.at((area.x + 0.2 * cell, area.y), cell));
    let rest = Area::new(area.x + 3.3 * cell, area.y + 1.9 * cell, area.w, 3.0 * cell);
    canvas.text("nake", rest, Style::new(4.1 * cell, canvas.theme.ink).bold().left());
}

/// The icon, `side` pixels square. A maskable icon fills its corners and leaves a wider margin, for a
/// platform that cuts icons to its own shape.
pub fn icon_image(side: u32, is_maskable: bool) -> Pixmap {
    let cells = if is_maskable { 8.0 } else { 6.0 };
    let corner_radius = if is_maskable { 0.0 } else { 1.3 };
    let mut image = pixmap(side, side);
    let mut canvas = Canvas::new(&mut image, &NIGHT);
    let mut canvas = canvas.at(ORIGIN, side as f32 / cells);
    canvas.fill(rounded(Area::new(0.0, 0.0, cells, cells), corner_radius), NIGHT.sky_bottom);
    letter(&mut canvas.at((cells / 2.0 - 1.6, cells / 2.0 - 2.45), 1.0));
    image
}

/// The window's icon, as rows of `0xAARRGGBB`.
pub fn icon(side: u32) -> Vec<u32> {
    icon_image(side, false).pixels().iter().map(pack_argb).collect()
}

fn pack_argb(pixel: &PremultipliedColorU8) -> u32 {
    let colour = pixel.demultiply();
    u32::from_be_bytes([colour.alpha(), colour.red(), colour.green(), colour.blue()])
}
