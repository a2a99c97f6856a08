//! What tells snakes apart: a colour and, for colour-blind eyes, a head's shape and a marking.

use super::{
    canvas::{Canvas, Xy, blob, circle, polyline},
    theme::{BLACK, Colour, Theme, WHITE},
};
use tiny_skia::{Path, PathBuilder};

#[derive(Clone, Copy)]
pub struct Skin {
    pub colour: Colour,
    /// What the body shades toward, away from the head.
    tail: Colour,
    shape: usize,
    opacity: f32,
    dead: bool,
}

/// One side of each head, nose first: round, pointed, square and hooded.
const HEADS: [&[Xy]; 4] = [
    &[(0.66, 0.26), (0.2, 0.54), (-0.42, 0.54), (-0.56, 0.15)],
    &[(0.8, 0.08), (0.2, 0.46), (-0.42, 0.72), (-0.5, 0.15)],
    &[(0.58, 0.15), (0.58, 0.5), (0.2, 0.5), (-0.2, 0.5), (-0.5, 0.5), (-0.5, 0.15)],
    &[(0.66, 0.28), (0.15, 0.42), (-0.1, 0.78), (-0.55, 0.56), (-0.55, 0.15)],
];

impl Skin {
    pub fn of(snake: usize, theme: &Theme) -> Self {
        let (colour, shape) = (theme.snake(snake), snake % HEADS.len());
        Self { colour, tail: theme.tail, shape, opacity: 1.0, dead: false }
    }

    pub fn dead(self, opacity: f32, theme: &Theme) -> Self {
        let colour = self.colour.mixed(theme.quiet, 0.4).faded(opacity);
        Self { colour, opacity, dead: true, ..self }
    }

    pub fn ghost(theme: &Theme) -> Self {
        const OPACITY: f32 = 0.24;
        Self {
            colour: theme.ink.faded(OPACITY),
            tail: theme.ink,
            opacity: OPACITY,
            ..Self::of(0, theme)
        }
    }

    /// The body's colour, from 0 at the head to 1 at the tail of a long snake.
    pub fn shade(self, part: f32) -> Colour {
        self.colour.mixed(self.tail, 0.62 * part.clamp(0.0, 1.0))
    }

    pub fn marking_on(body: Colour) -> Colour {
        body.mixed(BLACK, 0.36)
    }

    /// A diamond, a ring, a cross or a square, about the origin and for a cell of side 1.
    pub fn marking(self) -> Option<Path> {
        let arm = [(0.07, -0.22), (0.07, -0.07), (0.22, -0.07)];
        let quarters = |(x, y): Xy| [(x, y), (-y, x), (-x, -y), (y, -x)];
        match self.shape {
            0 => polyline(quarters((0.0, 0.22))),
            1 => {
                let stroke = tiny_skia::Stroke { width: 0.09, ..Default::default() };
                circle((0.0, 0.0), 0.16)?.stroke(&stroke, 64.0)
            }
            2 => polyline((0..4).flat_map(|quarter| arm.map(|point| quarters(point)[quarter]))),
            _ => polyline(quarters((0.14, 0.14))),
        }
    }

    /// A head at the origin that faces along x, with its tongue out by 0 to 1.
    pub fn head(self, canvas: &mut Canvas, tongue: f32) {
        if tongue > 0.0 {
            let (mut path, tip) = (PathBuilder::new(), 0.6 + 0.42 * tongue);
            for side in [-1.0, 1.0] {
                path.move_to(0.4, 0.0);
                path.line_to(tip - 0.13, 0.0);
                path.line_to(tip, 0.1 * side);
            }
            canvas.stroke(path.finish(), 0.07, canvas.theme.red.faded(self.opacity));
        }
        let side = HEADS[self.shape].iter();
        let outline =
            Vec::from_iter(side.clone().copied().chain(side.rev().map(|&(x, y)| (x, -y))));
        // A rim and a paler face pick the head out of a board that is full of body.
        canvas.at((0.0, 0.0), 1.16).fill(blob(&outline), BLACK.faded(0.75 * self.opacity.powi(3)));
        canvas.fill(blob(&outline), self.colour.mixed(WHITE, 0.25));
        let marking = Self::marking_on(self.colour);
        let (white, dark) = (WHITE.faded(self.opacity), BLACK.faded(self.opacity));
        for side in [-1.0, 1.0] {
            let (x, y) = (0.02, 0.25 * side);
            if self.dead {
                canvas.line(&[(x - 0.11, y - 0.11), (x + 0.11, y + 0.11)], 0.08, dark);
                canvas.line(&[(x - 0.11, y + 0.11), (x + 0.11, y - 0.11)], 0.08, dark);
            } else {
                canvas.disc((x, y), 0.215, marking);
                canvas.disc((x, y), 0.185, white);
                canvas.disc((x + 0.06, y), 0.105, dark);
            }
            canvas.disc((0.45, 0.1 * side), 0.03, marking);
        }
    }
}
