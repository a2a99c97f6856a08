//! The dark of a mode with a lantern, and the light round each head and food.

use super::Scene;
use crate::{
    Colour, Image,
    points::{Xy, centre},
};
use snake_core::{Edges, Snake};
use std::ops::Range;

/// The radius of a food's light, in cells.
const FOOD_GLOW: f32 = 1.6;
/// Lights that cover a board's pixels this many times over would be slow, and leave little dark.
const MOST_OVERLAP: f32 = 4.0;

/// A disc that is fully lit in its middle, and fades toward its rim.
#[derive(Clone, Copy)]
struct Light {
    centre: Xy,
    radius: f32,
}

/// Darkens a picture of the whole board. The end of a game is shown in full light.
pub fn darken(image: &mut Image, scene: &Scene, cell: f32, dark: Colour) {
    let Some(reach) = scene.lantern else { return };
    if scene.game.is_over() {
        return;
    }
    let lights = lights(scene, reach);
    if are_too_many(&lights, scene) {
        return;
    }
    let levels = light_levels(&lights, scene, image, cell);
    let dark = dark.bytes();
    for (pixel, &level) in image.pixels_mut().iter_mut().zip(&levels) {
        *pixel = match level {
            0 => dark,
            u8::MAX => continue,
            _ => std::array::from_fn(|channel| mix(dark[channel], pixel[channel], level)),
        };
    }
}

/// The lights, in the picture's cells.
fn lights(scene: &Scene, reach: u32) -> Vec<Light> {
    let mut lights = Vec::new();
    for head in scene.game.snakes().filter_map(|snake| gliding_head(scene, snake)) {
        lights.push(Light { centre: head, radius: reach as f32 + 0.5 });
    }
    for food in scene.game.foods() {
        lights.push(Light { centre: centre(food.at), radius: FOOD_GLOW });
    }
    if scene.is_turned {
        for light in &mut lights {
            let (x, y) = light.centre;
            light.centre = (scene.game.height() as f32 - y, x);
        }
    }
    lights
}

fn gliding_head(scene: &Scene, snake: Snake) -> Option<Xy> {
    let animation = scene.animation;
    let line = animation.line(snake.id(), animation.progress).filter(|_| snake.is_alive())?;
    Some(line.head())
}

fn are_too_many(lights: &[Light], scene: &Scene) -> bool {
    let board_cells = scene.game.width() as f32 * scene.game.height() as f32;
    let square_round = |light: &Light| (4.0 * light.radius * light.radius).min(board_cells);
    let lit_cells: f32 = lights.iter().map(square_round).sum();
    lit_cells > MOST_OVERLAP * board_cells
}

/// How brightly each pixel of the picture is lit, of 255.
fn light_levels(lights: &[Light], scene: &Scene, image: &Image, cell: f32) -> Vec<u8> {
    let (columns, rows) = scene.size();
    let (columns, rows) = (columns as f32, rows as f32);
    // Where the edges wrap, a light also shines in from the eight copies of the board round this one.
    let wraps = scene.game.rules().edges == Edges::Wrap;
    let copies: &[f32] = if wraps { &[-1.0, 0.0, 1.0] } else { &[0.0] };
    let mut levels = vec![0; image.pixels().len()];
    for light in lights {
        let (x, y) = light.centre;
        for across in copies {
            for down in copies {
                let centre = ((x + across * columns) * cell, (y + down * rows) * cell);
                let in_pixels = Light { centre, radius: light.radius * cell };
                in_pixels.shine(&mut levels, image.width() as usize);
            }
        }
    }
    levels
}

impl Light {
    /// Raises the levels of a picture that is `width` pixels wide. The light is in pixels too.
    fn shine(self, levels: &mut [u8], width: usize) {
        /// This makes the middle brighter than a level can be, so that it is evenly lit.
        const BRIGHTNESS: f32 = 1.8;
        let (x, y) = self.centre;
        let columns = self.span(x, width);
        let fading = 1.0 / (self.radius * self.radius);
        for row in self.span(y, levels.len() / width) {
            let down_squared = (row as f32 - y).powi(2);
            let row_levels = &mut levels[row * width..][columns.clone()];
            for (column, level) in (columns.start as i32..).zip(row_levels) {
                let distance_squared = down_squared + (column as f32 - x).powi(2);
                let strength = 1.0 - distance_squared * fading;
                *level = (*level).max((strength * BRIGHTNESS * 255.0) as u8);
            }
        }
    }

    /// The pixels that the light reaches along one side of the picture.
    fn span(self, middle: f32, side: usize) -> Range<usize> {
        let start = (middle - self.radius) as usize;
        let end = (middle + self.radius + 1.0) as usize;
        start.min(side)..end.min(side)
    }
}

fn mix(dark: u8, lit: u8, level: u8) -> u8 {
    let dark_part = u16::from(dark) * u16::from(u8::MAX - level);
    let lit_part = u16::from(lit) * u16::from(level);
    ((dark_part + lit_part) / 255) as u8
}
