//! A game that is half seen behind a page, as on the title screen. The page is drawn once, and a frame
//! touches only the rows that the game's pieces are in, or have just left.

use super::{
    board,
    canvas::{Canvas, pixmap, rows_of},
    theme::Theme,
};
use crate::{scene::Scene, ui::Area};
use tiny_skia::{Pixmap, PixmapPaint, Transform};

/// How much of a piece shows, of 256.
const SEEN: i32 = 96;

pub struct HalfSeen {
    /// The widgets alone.
    page: Pixmap,
    /// The page over the backdrop.
    still: Pixmap,
    /// Clear between frames, in the rows of the board.
    pieces: Pixmap,
    /// For each row, whether a piece was in it.
    marked: Vec<bool>,
}

impl HalfSeen {
    /// `page` is clear wherever it has no widget. `image` becomes the picture with no game.
    pub fn new(page: Pixmap, backdrop: &Pixmap, image: &mut Pixmap) -> Self {
        let mut still = backdrop.clone();
        still.draw_pixmap(
            0,
            0,
            page.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
        image.data_mut().copy_from_slice(still.data());
        let (width, height) = (page.width(), page.height());
        Self { page, still, pieces: pixmap(width, height), marked: vec![false; height as usize] }
    }

    /// Gives the pixels that it drew.
    pub fn draw(
        &mut self,
        image: &mut Pixmap,
        backdrop: &Pixmap,
        scene: &Scene,
        theme: &Theme,
    ) -> Area {
        let window = Area::new(0.0, 0.0, image.width() as f32, image.height() as f32);
        let (cell, area) = window.fit_board(scene.size());
        board::pieces(&mut Canvas::new(&mut self.pieces, theme).at((area.x, area.y), cell), scene);

        let [page, still, backdrop] =
            [&self.page, &self.still, backdrop].map(|it| it.data().as_chunks::<4>().0);
        let (top, rows) = (area.y as usize, rows_of(Area { x: 0.0, w: window.w, ..area }, image));
        let pixels = image.data_mut().as_chunks_mut::<4>().0;
        let pieces = self.pieces.data_mut().as_chunks_mut::<4>().0;
        let mut drawn: Option<(usize, usize)> = None;
        for (y, row) in (top..).zip(rows) {
            let is_marked =
                pieces[row.clone()].iter().fold(0, |bits, &it| bits | u32::from_ne_bytes(it)) != 0;
            if !std::mem::replace(&mut self.marked[y], is_marked) && !is_marked {
                continue;
            }
            drawn = Some((drawn.map_or(y, |(first, _)| first), y + 1));
            pixels[row.clone()].copy_from_slice(&still[row.clone()]);
            for at in row {
                if pieces[at] != [0; 4] {
                    add_piece(
                        &mut pixels[at],
                        std::mem::take(&mut pieces[at]),
                        backdrop[at],
                        page[at][3],
                    );
                }
            }
        }
        let (first, end) = drawn.unwrap_or((0, 1));
        Area { y: first as f32, h: (end - first) as f32, ..window }
    }
}

/// Adds what a premultiplied piece changes in the backdrop, as far as the page lets that through.
fn add_piece(pixel: &mut [u8; 4], piece: [u8; 4], backdrop: [u8; 4], covered: u8) {
    let part = SEEN * i32::from(u8::MAX - covered) / 255;
    for channel in 0..3 {
        let change =
            i32::from(piece[channel]) - i32::from(backdrop[channel]) * i32::from(piece[3]) / 255;
        pixel[channel] = (i32::from(pixel[channel]) + change * part / 256).clamp(0, 255) as u8;
    }
}
