//! A host's pieces on the board. Each kind is drawn once, and copied to its places.

use super::{Looks, SMALLEST_SHAPE, Scene};
use crate::{Canvas, Image, Xy};
use snake_core::Piece;
use std::collections::BTreeMap;

pub fn pieces(canvas: &mut Canvas, scene: &Scene) {
    let animation = scene.animation;
    draw_pieces(canvas, scene.looks, animation.motion().pieces(animation.progress.unwrap_or(1.0)));
}

/// Draws pieces, each with its centre at a point.
pub fn draw_pieces(
    canvas: &mut Canvas,
    looks: &Looks,
    pieces: impl IntoIterator<Item = (Xy, Piece)>,
) {
    let cell = canvas.pixels_per_unit();
    // However small the cells are, a piece has two pixels to a side.
    let side = cell.ceil().max(2.0);
    let mut sprites = BTreeMap::new();
    for (centre, piece) in pieces {
        let sprite = sprites.entry(piece).or_insert_with(|| {
            let look = looks.of(piece);
            let mut sprite = Image::new(side as u32, side as u32);
            if cell < SMALLEST_SHAPE {
                sprite.fill(look.colour_on(canvas));
            } else {
                look.draw(
                    &mut Canvas::new(&mut sprite, canvas.theme).at((side / 2.0, side / 2.0), cell),
                );
            }
            sprite
        });
        let (x, y) = canvas.to_pixels(centre);
        let corner = ((x - side / 2.0).round() as i32, (y - side / 2.0).round() as i32);
        canvas.image.overlay(sprite, corner, lay_over);
    }
}

fn lay_over(row: &mut [[u8; 4]], sprite: &[[u8; 4]]) {
    for (under, top) in row.iter_mut().zip(sprite) {
        let [.., alpha] = *top;
        let shown = u16::from(u8::MAX - alpha);
        let left_of = |channel: u8| (u16::from(channel) * shown / 255) as u8;
        *under =
            std::array::from_fn(|channel| top[channel].saturating_add(left_of(under[channel])));
    }
}
