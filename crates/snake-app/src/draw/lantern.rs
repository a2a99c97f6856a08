//! The dark of a mode with a lantern, and the light round each head and food.

use super::{
    canvas::Xy,
    spine::{centre, vector},
    theme::Colour,
};
use crate::scene::Scene;
use snake_core::{Edges, Snake};
use tiny_skia::Pixmap;

/// In cells.
const FOOD_GLOW: f32 = 1.6;
/// Lights that cover a board's pixels this many times over would be slow, and leave little dark.
const MOST_OVERLAP: f32 = 4.0;

/// Darkens a picture of the whole board. The end of a game is shown in full light.
pub fn darken(image: &mut Pixmap, scene: &Scene, cell: f32, dark: Colour) {
    let game = scene.game;
    let Some(reach) = scene.lantern.filter(|_| !game.is_over()) else { return };
    let heads =
        game.snakes().filter_map(|snake| Some((gliding_head(scene, snake)?, reach as f32 + 0.5)));
    let lights = Vec::from_iter(heads.chain(game.foods().map(|food| (centre(food.at), FOOD_GLOW))));
    let (columns, rows) = (game.width() as f32, game.height() as f32);
    let lit_cells: f32 =
        lights.iter().map(|(_, reach)| (4.0 * reach * reach).min(columns * rows)).sum();
    if lit_cells > MOST_OVERLAP * columns * rows {
        return;
    }

    let width = image.width() as usize;
    let mut light = vec![0; image.pixels().len()];
    let shifts: &[f32] = if game.rules().edges == Edges::Wrap { &[-1.0, 0.0, 1.0] } else { &[0.0] };
    for ((x, y), reach) in lights {
        for (across, down) in shifts.iter().flat_map(|&a| shifts.iter().map(move |&d| (a, d))) {
            let at = ((x + across * columns) * cell, (y + down * rows) * cell);
            shine(&mut light, width, at, reach * cell);
        }
    }
    let night = dark.bytes();
    for (pixel, &light) in image.data_mut().as_chunks_mut::<4>().0.iter_mut().zip(&light) {
        *pixel = match light {
            0 => night,
            u8::MAX => continue,
            _ => std::array::from_fn(|i| mix(night[i], pixel[i], light)),
        };
    }
}

fn gliding_head(scene: &Scene, snake: Snake) -> Option<Xy> {
    let ((x, y), (dx, dy)) = (centre(snake.head()?), vector(snake.facing()));
    let has_moved = scene.animation.snakes[snake.id().index()].head_moved;
    let behind = scene.glide.filter(|_| has_moved).map_or(0.0, |glide| 1.0 - glide);
    Some((x - dx * behind, y - dy * behind))
}

/// Full light in the middle of a disc, which fades toward its rim. All is in pixels.
fn shine(light: &mut [u8], width: usize, (x, y): Xy, reach: f32) {
    let span = |middle: f32, side: usize| {
        ((middle - reach) as usize).min(side)..((middle + reach + 1.0) as usize).min(side)
    };
    let (columns, fading) = (span(x, width), 1.0 / (reach * reach));
    for row in span(y, light.len() / width) {
        let down = (row as f32 - y).powi(2);
        for (column, level) in
            (columns.start as i32..).zip(&mut light[row * width..][columns.clone()])
        {
            let inside = 1.0 - (down + (column as f32 - x).powi(2)) * fading;
            *level = (*level).max((inside * 1.8 * 255.0) as u8);
        }
    }
}

fn mix(dark: u8, lit: u8, light: u8) -> u8 {
    ((u16::from(dark) * u16::from(u8::MAX - light) + u16::from(lit) * u16::from(light)) / 255) as u8
}
