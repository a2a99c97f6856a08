//! A snake in the shape of an S, for the title and the window's icon.

use super::{
    canvas::{Canvas, ORIGIN, rounded},
    text::Style,
    theme::NIGHT,
};
use crate::ui::Area;
use snake_core::{Direction, Game, Setup, Start};
use snake_view::{Image, parts};

/// Draws the S in a box 3 cells wide and 5 high.
fn letter(canvas: &mut Canvas) {
    let cells =
        [(0, 4), (1, 4), (2, 4), (2, 3), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0), (1, 0), (2, 0)];
    let setup = Setup::new(5, 5).snake(Start::body(cells.into_iter().rev(), Direction::Right));
    if let Ok(game) = Game::new(&setup, 0) {
        parts::snake(&mut canvas.pen, &game, game.first_snake().id());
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
pub fn icon_image(side: u32, is_maskable: bool) -> Image {
    let cells = if is_maskable { 8.0 } else { 6.0 };
    let corner_radius = if is_maskable { 0.0 } else { 1.3 };
    let mut image = Image::new(side, side);
    let mut canvas = Canvas::new(&mut image, &NIGHT);
    let mut canvas = canvas.at(ORIGIN, side as f32 / cells);
    canvas.pen.fill(rounded(Area::new(0.0, 0.0, cells, cells), corner_radius), NIGHT.sky_bottom);
    letter(&mut canvas.at((cells / 2.0 - 1.6, cells / 2.0 - 2.45), 1.0));
    image
}

/// The window's icon, as rows of `0xAARRGGBB`.
pub fn icon(side: u32) -> Vec<u32> {
    icon_image(side, false).pixels().iter().copied().map(pack_argb).collect()
}

/// An image's colours are premultiplied by alpha, and an icon's are not.
fn pack_argb([red, green, blue, alpha]: [u8; 4]) -> u32 {
    let plain = |channel: u8| (f32::from(channel) * 255.0 / f32::from(alpha)).round() as u8;
    u32::from_be_bytes([alpha, plain(red), plain(green), plain(blue)])
}
