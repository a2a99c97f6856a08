//! What tells snakes apart: a colour and, for colour-blind eyes, a head's shape and a marking.

use crate::{
    Canvas, Colour, Shape, Theme,
    paint::{BLACK, WHITE},
    points::{ORIGIN, Xy},
};

#[derive(Clone, Copy)]
pub struct Skin {
    pub colour: Colour,
    /// The colour that the body shades toward, away from the head.
    tail: Colour,
    breed: Breed,
    opacity: f32,
    is_dead: bool,
}

/// A shape of head, and the marking that goes with it.
#[derive(Clone, Copy)]
struct Breed {
    /// One side of the head, nose first.
    head: &'static [Xy],
    marking: fn() -> Shape,
}

const ROUND: &[Xy] = &[(0.66, 0.26), (0.2, 0.54), (-0.42, 0.54), (-0.56, 0.15)];
const POINTED: &[Xy] = &[(0.8, 0.08), (0.2, 0.46), (-0.42, 0.72), (-0.5, 0.15)];
const BOXY: &[Xy] =
    &[(0.58, 0.15), (0.58, 0.5), (0.2, 0.5), (-0.2, 0.5), (-0.5, 0.5), (-0.5, 0.15)];
const HOODED: &[Xy] = &[(0.66, 0.28), (0.15, 0.42), (-0.1, 0.78), (-0.55, 0.56), (-0.55, 0.15)];

const BREEDS: [Breed; 4] = [
    Breed { head: ROUND, marking: diamond },
    Breed { head: POINTED, marking: ring },
    Breed { head: BOXY, marking: cross },
    Breed { head: HOODED, marking: square },
];

impl Skin {
    /// The skin of the snake with this index.
    pub fn of(snake: usize, theme: &Theme) -> Self {
        // A colour has a near relative eight snakes later, and comes again after 64. The breed
        // moves on at both, so that no two of 255 snakes look alike.
        let breed = snake + snake / 8 + snake / 64;
        Self {
            colour: theme.snake(snake),
            tail: theme.tail,
            breed: BREEDS[breed % BREEDS.len()],
            opacity: 1.0,
            is_dead: false,
        }
    }

    /// The same skin, greyer and with crosses for eyes.
    pub fn dead(self, opacity: f32, theme: &Theme) -> Self {
        let colour = self.colour.mixed(theme.quiet, 0.4).faded(opacity);
        Self { colour, opacity, is_dead: true, ..self }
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

    /// The body's colour, where `part` goes from 0 at the head to 1 at the tail of a long snake.
    pub fn shade(self, part: f32) -> Colour {
        self.colour.mixed(self.tail, 0.62 * part.clamp(0.0, 1.0))
    }

    /// The colour of a marking on a body of this colour.
    pub fn marking_on(body: Colour) -> Colour {
        body.mixed(BLACK, 0.36)
    }

    /// The marking's shape, about the origin and for a cell of side 1.
    pub fn marking(self) -> Shape {
        (self.breed.marking)()
    }

    /// Draws a head at the origin that faces along x, with its tongue out by 0 to 1.
    pub fn head(self, canvas: &mut Canvas, tongue: f32) {
        if tongue > 0.0 {
            self.tongue(canvas, tongue);
        }
        let mut outline = self.breed.head.to_vec();
        outline.extend(self.breed.head.iter().rev().map(|&(x, y)| (x, -y)));
        // A dark rim and a paler face pick the head out of a board that is full of body.
        let rim = BLACK.faded(0.75 * self.opacity.powi(3));
        canvas.at(ORIGIN, 1.16).fill(Shape::blob(&outline), rim);
        canvas.fill(Shape::blob(&outline), self.colour.mixed(WHITE, 0.25));
        for side in [-1.0, 1.0] {
            self.eye(canvas, (0.02, 0.25 * side));
            let nostril = (0.45, 0.1 * side);
            canvas.disc(nostril, 0.03, Self::marking_on(self.colour));
        }
    }

    fn tongue(self, canvas: &mut Canvas, out: f32) {
        let tip = 0.6 + 0.42 * out;
        let fork = |side: f32| [(0.4, 0.0), (tip - 0.13, 0.0), (tip, 0.1 * side)];
        let shape = Shape::polyline(fork(-1.0)).and(Shape::polyline(fork(1.0)));
        canvas.stroke(shape, 0.07, canvas.theme.red.faded(self.opacity));
    }

    fn eye(self, canvas: &mut Canvas, (x, y): Xy) {
        let black = BLACK.faded(self.opacity);
        if self.is_dead {
            canvas.line(&[(x - 0.11, y - 0.11), (x + 0.11, y + 0.11)], 0.08, black);
            canvas.line(&[(x - 0.11, y + 0.11), (x + 0.11, y - 0.11)], 0.08, black);
        } else {
            canvas.disc((x, y), 0.215, Self::marking_on(self.colour));
            canvas.disc((x, y), 0.185, WHITE.faded(self.opacity));
            canvas.disc((x + 0.06, y), 0.105, black);
        }
    }
}

fn diamond() -> Shape {
    fourfold(&[(0.0, 0.22)])
}

fn ring() -> Shape {
    // The outline is smooth at up to this many pixels to a cell.
    const RESOLUTION: f32 = 64.0;
    Shape::circle(ORIGIN, 0.16).band(0.09, RESOLUTION)
}

fn cross() -> Shape {
    fourfold(&[(0.07, -0.22), (0.07, -0.07), (0.22, -0.07)])
}

fn square() -> Shape {
    fourfold(&[(0.14, 0.14)])
}

/// A polygon of these corners, and then of the same corners after each quarter turn.
fn fourfold(quarter: &[Xy]) -> Shape {
    let mut corners = quarter.to_vec();
    for index in 0..3 * quarter.len() {
        let (x, y) = corners[index];
        corners.push((-y, x));
    }
    Shape::polyline(corners)
}
