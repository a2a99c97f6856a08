//! Ferns and grass, behind every screen.

use super::{
    canvas::{Canvas, ORIGIN},
    theme::Theme,
};
use crate::ui::{Area, Viewport};
use fastrand::Rng;
use snake_view::{Colour, Image, Shape, Xy};
use std::f32::consts::TAU;

/// In a sliver of a window, the page's own scale would ask for millions of blades of grass.
const SMALLEST_SCALE: f32 = 0.25;
/// In a window with a side shorter than this, the ferns shrink to keep to the corners.
const FULL_SIZE_WINDOW: f32 = 640.0;
const FIREFLIES: usize = 40;
const BLADE_SPACING: f32 = 7.0;

/// The plants at one distance.
#[derive(Clone, Copy)]
struct Layer {
    /// Their height, as a part of the tallest layer's.
    height: f32,
    /// How much of the leaf's colour they have. The rest is the sky's.
    light: f32,
}

/// From the back to the front.
const LAYERS: [Layer; 3] = [
    Layer { height: 1.0, light: 0.13 },
    Layer { height: 0.78, light: 0.26 },
    Layer { height: 0.52, light: 0.42 },
];

pub fn backdrop(viewport: Viewport, theme: &Theme) -> Image {
    let (width, height) = viewport.size;
    let mut image = Image::new(width, height);
    let mut canvas = Canvas::new(&mut image, theme);
    for y in 0..height {
        let shade = theme.sky_top.mixed(theme.sky_bottom, y as f32 / height as f32);
        canvas.block(Area::new(0.0, y as f32, width as f32, 1.0), shade);
    }

    let scale = viewport.scale.max(SMALLEST_SCALE);
    let mut garden = Garden {
        canvas: canvas.at(ORIGIN, scale),
        width: width as f32 / scale,
        height: height as f32 / scale,
        // The seed is fixed, so that the plants stay where they are.
        rng: Rng::with_seed(7),
    };
    garden.fireflies();
    for layer in LAYERS {
        garden.corner_ferns(layer, 0.0, 1.0);
        garden.corner_ferns(layer, garden.width, -1.0);
        garden.grass(layer);
    }
    image
}

struct Garden<'a> {
    canvas: Canvas<'a>,
    width: f32,
    height: f32,
    rng: Rng,
}

impl Garden<'_> {
    fn fireflies(&mut self) {
        for _ in 0..FIREFLIES {
            let x = self.rng.f32() * self.width;
            let y = self.rng.f32() * self.height;
            let radius = 1.0 + self.rng.f32();
            let glow = 0.06 + 0.16 * self.rng.f32();
            self.canvas.pen.disc((x, y), radius, self.canvas.theme.gold.faded(glow));
        }
    }

    /// Draws three ferns that stand at one side of the window, and one that hangs above them.
    /// `inward` is 1 at the left side and -1 at the right.
    fn corner_ferns(&mut self, layer: Layer, side_x: f32, inward: f32) {
        let theme = self.canvas.theme;
        let shrink = (self.width.min(self.height) / FULL_SIZE_WINDOW).min(1.0);
        let size = shrink * layer.height;
        for lean in [0.0, 0.06, 0.13] {
            let x = side_x + inward * 50.0 * self.rng.f32();
            let extra_lean = 0.03 * self.rng.f32();
            let standing = Fern {
                root: (x, self.height + 12.0),
                lean: inward * (lean + extra_lean),
                curl: inward * 0.13,
                length: size * (400.0 - 600.0 * lean),
                colour: self.ground_colour(layer),
            };
            standing.draw(&mut self.canvas);
        }
        let hanging = Fern {
            root: (side_x, -12.0),
            lean: 0.5 - inward * (0.26 - 0.18 * layer.height),
            curl: inward * 0.06,
            length: size * 250.0,
            colour: theme.sky_top.mixed(theme.leaf, layer.light * 0.8),
        };
        hanging.draw(&mut self.canvas);
    }

    fn grass(&mut self, layer: Layer) {
        let colour = self.ground_colour(layer);
        for blade in 0..(self.width / BLADE_SPACING) as u32 {
            let x = BLADE_SPACING * (blade as f32 + self.rng.f32());
            let lean = (self.rng.f32() - 0.5) * 0.1;
            let length = layer.height * (30.0 + 55.0 * self.rng.f32());
            let root = (x, self.height + 8.0);
            self.canvas
                .pen
                .at(root, length)
                .facing(polar(lean, 1.0))
                .fill(Shape::leaf(0.11), colour);
        }
    }

    fn ground_colour(&self, layer: Layer) -> Colour {
        let theme = self.canvas.theme;
        theme.sky_bottom.mixed(theme.leaf, layer.light)
    }
}

struct Fern {
    root: Xy,
    /// The stem's angle at the root, in turns clockwise from straight up.
    lean: f32,
    /// How much further the stem has turned at its tip.
    curl: f32,
    length: f32,
    colour: Colour,
}

impl Fern {
    const LEAF_PAIRS: u8 = 15;

    fn draw(&self, canvas: &mut Canvas) {
        let pairs = f32::from(Self::LEAF_PAIRS);
        let mut stem = vec![self.root];
        let (mut x, mut y) = self.root;
        for pair in 0..Self::LEAF_PAIRS {
            let part = f32::from(pair) / pairs;
            let heading = self.lean + self.curl * part * part;
            let (dx, dy) = polar(heading, self.length * (1.35 - 0.8 * part) / pairs);
            x += dx;
            y += dy;
            stem.push((x, y));

            let leaf_length = self.length * (0.2 - 0.15 * part);
            for side in [-1.0, 1.0] {
                let outward = polar(heading + side * (0.18 - 0.09 * part), 1.0);
                canvas
                    .pen
                    .at((x, y), leaf_length)
                    .facing(outward)
                    .fill(Shape::leaf(0.27), self.colour);
            }
        }
        canvas.pen.stroke(Shape::polyline(stem), 2.0, self.colour);
    }
}

/// The point at an angle, in turns clockwise from the top, and a distance.
fn polar(turns: f32, distance: f32) -> Xy {
    let (sin, cos) = (turns * TAU).sin_cos();
    (sin * distance, -cos * distance)
}
