//! A game that is half seen behind a page, as on the title screen. The page is drawn once, and a frame
//! touches only the rows that the game's figures are in, or have just left.

use super::{
    canvas::{Canvas, bounds, rows_of},
    theme::Theme,
};
use crate::ui::Area;
use snake_view::{Image, Scene, parts};
use std::ops::Range;

/// How much of a figure shows, of 256.
const OPACITY: i32 = 96;

/// Red, green, blue and alpha, premultiplied.
type Pixel = [u8; 4];
const TRANSPARENT: Pixel = [0; 4];
const ALPHA: usize = 3;

pub struct HalfSeen {
    /// The widgets alone.
    page: Image,
    /// The page over the backdrop.
    still: Image,
    /// The game's figures are drawn here first. Each frame leaves the board's rows transparent again.
    figures: Image,
    /// For each row, whether a figure was in it in the last frame.
    had_figure: Vec<bool>,
}

impl HalfSeen {
    /// `page` is transparent wherever it has no widget. `image` becomes the picture with no game.
    pub fn new(page: Image, backdrop: &Image, image: &mut Image) -> Self {
        let mut still = backdrop.clone();
        for (pixel, &widget) in still.pixels_mut().iter_mut().zip(page.pixels()) {
            *pixel = laid_over(widget, *pixel);
        }
        image.pixels_mut().copy_from_slice(still.pixels());
        Self {
            still,
            figures: Image::new(page.width(), page.height()),
            had_figure: vec![false; page.height() as usize],
            page,
        }
    }

    /// Draws a frame of the game, and gives the rows that it drew.
    pub fn draw(
        &mut self,
        image: &mut Image,
        backdrop: &Image,
        scene: &Scene,
        theme: &Theme,
    ) -> Area {
        let window = bounds(image);
        let (cell, board) = window.fit_board(scene.size());
        let mut canvas = Canvas::new(&mut self.figures, theme);
        parts::figures(&mut canvas.pen.at((board.x, board.y), cell), scene);

        let rows = rows_of(Area { x: 0.0, w: window.w, ..board }, image);
        let mut first_drawn = None;
        let mut last_drawn = 0;
        for (y, row) in (board.y as usize..).zip(rows) {
            let has_figure = !is_transparent(&self.figures.pixels()[row.clone()]);
            if has_figure || self.had_figure[y] {
                self.draw_row(image, backdrop, row);
                first_drawn.get_or_insert(y);
                last_drawn = y;
            }
            self.had_figure[y] = has_figure;
        }
        let first_drawn = first_drawn.unwrap_or(0);
        Area { y: first_drawn as f32, h: (last_drawn + 1 - first_drawn) as f32, ..window }
    }

    /// Moves one row of the figures into the picture.
    fn draw_row(&mut self, image: &mut Image, backdrop: &Image, row: Range<usize>) {
        let page = self.page.pixels();
        let backdrop = backdrop.pixels();
        let figures = self.figures.pixels_mut();
        let image = image.pixels_mut();
        image[row.clone()].copy_from_slice(&self.still.pixels()[row.clone()]);
        for at in row {
            if figures[at] != TRANSPARENT {
                add_figure(&mut image[at], figures[at], backdrop[at], page[at][ALPHA]);
                figures[at] = TRANSPARENT;
            }
        }
    }
}

fn laid_over(top: Pixel, under: Pixel) -> Pixel {
    let shown = u16::from(u8::MAX - top[ALPHA]);
    let left_of = |channel: u8| ((u16::from(channel) * shown + 127) / 255) as u8;
    std::array::from_fn(|channel| top[channel].saturating_add(left_of(under[channel])))
}

/// It looks at every pixel, since a loop that never stops early can be vectorised.
fn is_transparent(row: &[Pixel]) -> bool {
    let any_bits = row.iter().fold(0, |bits, &pixel| bits | u32::from_ne_bytes(pixel));
    any_bits == 0
}

/// Adds what a figure would change in the backdrop, as far as the page lets that through.
fn add_figure(pixel: &mut Pixel, figure: Pixel, backdrop: Pixel, page_alpha: u8) {
    let shown = OPACITY * i32::from(u8::MAX - page_alpha) / 255;
    for channel in 0..ALPHA {
        let hidden = i32::from(backdrop[channel]) * i32::from(figure[ALPHA]) / 255;
        let change = i32::from(figure[channel]) - hidden;
        pixel[channel] = (i32::from(pixel[channel]) + change * shown / 256).clamp(0, 255) as u8;
    }
}
