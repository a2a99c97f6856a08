//! A snake in the shape of an S, for the title and the window's icon.

use super::{
    canvas::{Canvas, pixmap, rounded},
    skin::Skin,
    snake::Figure,
    text::Style,
    theme::NIGHT,
};
use crate::ui::Area;
use snake_core::{Direction, Game, Pos, Setup};
use tiny_skia::Pixmap;

/// In a box 3 wide and 5 high.
fn letter(canvas: &mut Canvas) {
    let cells =
        [(0, 4), (1, 4), (2, 4), (2, 3), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0), (1, 0), (2, 0)];
    if let Ok(board) = Game::new(&Setup::classic(), 0) {
        let mut figure = Figure::at_rest(&board, &cells.map(Pos::from), Direction::Right);
        figure.tongue = 1.0;
        figure.draw(canvas, &board, Skin::of(0, canvas.theme));
    }
}

pub fn logo(canvas: &mut Canvas, area: Area) {
    let cell = (area.h / 5.0).min(area.w / 14.0);
    let area = area.at_most(14.0 * cell, 5.0 * cell);
    letter(&mut canvas.at((area.x + 0.2 * cell, area.y), cell));
    let rest = Area::new(area.x + 3.3 * cell, area.y + 1.9 * cell, area.w, 3.0 * cell);
    canvas.text("nake", rest, Style::new(4.1 * cell, canvas.theme.ink).bold().left());
}

/// With `corners`, it fills its square and leaves a margin, for a platform that cuts an icon to shape.
pub fn icon_image(side: u32, corners: bool) -> Pixmap {
    let mut image = pixmap(side, side);
    let mut canvas = Canvas::new(&mut image, &NIGHT);
    let (cells, radius) = if corners { (8.0, 0.0) } else { (6.0, 1.3) };
    let mut canvas = canvas.at((0.0, 0.0), side as f32 / cells);
    canvas.fill(rounded(Area::new(0.0, 0.0, cells, cells), radius), NIGHT.sky[1]);
    letter(&mut canvas.at((cells / 2.0 - 1.6, cells / 2.0 - 2.45), 1.0));
    image
}

/// Rows of `0xAARRGGBB`.
pub fn icon(side: u32) -> Vec<u32> {
    let image = icon_image(side, false);
    let straight = image.pixels().iter().map(|pixel| pixel.demultiply());
    straight.map(|p| u32::from_be_bytes([p.alpha(), p.red(), p.green(), p.blue()])).collect()
}
