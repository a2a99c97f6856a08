//! A game that is half seen behind a page, as on the title screen. The page is drawn once, and a frame
//! touches only the rows that the game's pieces are in, or have just left.

use super::{
    board,
    canvas::{Canvas, bounds, pixmap, rows_of},
    theme::Theme,
};
use crate::{scene::Scene, ui::Area};
use std::ops::Range;
use tiny_skia::{Pixmap, PixmapPaint, Transform};

/// How much of a piece shows, of 256.
const OPACITY: i32 = 96;

/// Red, green, blue and alpha, premultiplied.
type Pixel = [u8; 4];
const TRANSPARENT: Pixel = [0; 4];
const ALPHA: usize = 3;

pub struct HalfSeen {
    /// The widgets alone.
    page: Pixmap,
    /// The page over the backdrop.
    still: Pixmap,
    /// The game's pieces are drawn here first. Each frame leaves the board's rows transparent again.
    pieces: Pixmap,
    /// For each row, whether a piece was in it in the last frame.
    had_piece: Vec<bool>,
}

impl HalfSeen {
    /// `page` is transparent wherever it has no widget. `image` becomes the picture with no game.
    pub fn new(page: Pixmap, backdrop: &Pixmap, image: &mut Pixmap) -> Self {
        let mut still = backdrop.clone();
        let paint = PixmapPaint::default();
        still.draw_pixmap(0, 0, page.as_ref(), &paint, Transform::identity(), None);
        image.data_mut().copy_from_slice(still.data());
        Self {
            still,
            pieces: pixmap(page.width(), page.height()),
            had_piece: vec![false; page.height() as usize],
            page,
        }
    }

    /// Draws a frame of the game, and gives the rows that it drew.
    pub fn draw(
        &mut self,
        image: &mut Pixmap,
        backdrop: &Pixmap,
        scene: &Scene,
        theme: &Theme,
    ) -> Area {
        let window = bounds(image);
        let (cell, board) = window.fit_board(scene.size());
        let mut canvas = Canvas::new(&mut self.pieces, theme);
        board::pieces(&mut canvas.at((board.x, board.y), cell), scene);

        let rows = rows_of(Area { x: 0.0, w: window.w, ..board }, image);
        let mut first_drawn = None;
        let mut last_drawn = 0;
        for (y, row) in (board.y as usize..).zip(rows) {
            let has_piece = !is_transparent(&pixels(&self.pieces)[row.clone()]);
            if has_piece || self.had_piece[y] {
                self.draw_row(image, backdrop, row);
                first_drawn.get_or_insert(y);
                last_drawn = y;
            }
            self.had_piece[y] = has_piece;
        }
        let first_drawn = first_drawn.unwrap_or(0);
        Area { y: first_drawn as f32, h: (last_drawn + 1 - first_drawn) as f32, ..window }
    }

    /// Moves one row of the pieces into the picture.
    fn draw_row(&mut self, image: &mut Pixmap, backdrop: &Pixmap, row: Range<usize>) {
        let page = pixels(&self.page);
        let backdrop = pixels(backdrop);
        let pieces = pixels_mut(&mut self.pieces);
        let image = pixels_mut(image);
        image[row.clone()].copy_from_slice(&pixels(&self.still)[row.clone()]);
        for at in row {
            if pieces[at] != TRANSPARENT {
                add_piece(&mut image[at], pieces[at], backdrop[at], page[at][ALPHA]);
                pieces[at] = TRANSPARENT;
            }
        }
    }
}

fn pixels(image: &Pixmap) -> &[Pixel] {
    image.data().as_chunks().0
}

fn pixels_mut(image: &mut Pixmap) -> &mut [Pixel] {
    image.data_mut().as_chunks_mut().0
}

/// It looks at every pixel, since a loop that never stops early can be vectorised.
fn is_transparent(row: &[Pixel]) -> bool {
    let any_bits = row.iter().fold(0, |bits, &pixel| bits | u32::from_ne_bytes(pixel));
    any_bits == 0
}

/// Adds what a piece would change in the backdrop, as far as the page lets that through.
fn add_piece(pixel: &mut Pixel, piece: Pixel, backdrop: Pixel, page_alpha: u8) {
    let shown = OPACITY * i32::from(u8::MAX - page_alpha) / 255;
    for channel in 0..ALPHA {
        let hidden = i32::from(backdrop[channel]) * i32::from(piece[ALPHA]) / 255;
        let change = i32::from(piece[channel]) - hidden;
        pixel[channel] = (i32::from(pixel[channel]) + change * shown / 256).clamp(0, 255) as u8;
    }
}
