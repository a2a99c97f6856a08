//! The shapes of foods. All are drawn about the origin, in a cell of side 1.

use crate::{
    Canvas, Colour, Shape, Theme,
    paint::{BLACK, WHITE, polar, rgb},
    points::{ORIGIN, Xy},
};

/// A food's shape and colour.
#[derive(Clone, Copy)]
pub struct Dish {
    pub shape: fn(&mut Canvas, Colour),
    pub colour: Colour,
}

impl Dish {
    /// Darkens the colour as far as the theme's floor needs.
    pub fn in_theme(self, theme: &Theme) -> Self {
        Self { colour: theme.deepened(self.colour), ..self }
    }

    pub fn draw(self, canvas: &mut Canvas) {
        (self.shape)(canvas, self.colour);
    }
}

pub const APPLE: Dish = Dish { shape: apple, colour: rgb(0xf2_59_50) };

pub const FRUITS: [Dish; 5] = [
    APPLE,
    Dish { shape: pear, colour: rgb(0xe3_dc_55) },
    Dish { shape: grapes, colour: rgb(0xb0_82_f2) },
    Dish { shape: carrot, colour: rgb(0xff_9a_3d) },
    Dish { shape: cherries, colour: rgb(0xff_6f_a8) },
];

const GREEN: Colour = rgb(0x8b_dc_5e);
const BROWN: Colour = rgb(0xa8_7a_52);
const PINK: Colour = rgb(0xf2_9e_ab);
const CLAY: Colour = rgb(0xe8_a0_72);

/// Draws a small leaf that grows from a point.
fn sprig(canvas: &mut Canvas, root: Xy, direction: Xy) {
    let colour = canvas.theme.deepened(GREEN);
    canvas.at(root, 0.33).facing(direction).fill(Shape::leaf(0.5), colour);
}

fn apple(canvas: &mut Canvas, colour: Colour) {
    let right_side: [Xy; 4] = [(0.16, -0.34), (0.46, -0.16), (0.34, 0.34), (0.12, 0.44)];
    let left_side = right_side.iter().rev().map(|&(x, y)| (-x, y));
    let mut outline = vec![(0.0, -0.16)];
    outline.extend(right_side);
    outline.push((0.0, 0.36));
    outline.extend(left_side);

    canvas.line(&[(0.0, -0.2), (-0.04, -0.42)], 0.06, BROWN);
    canvas.fill(Shape::blob(&outline), colour);
    canvas.fill(Shape::oval((-0.2, -0.04), (0.06, 0.1)), WHITE.faded(0.5));
    sprig(canvas, (0.0, -0.3), (1.0, -0.5));
}

fn pear(canvas: &mut Canvas, colour: Colour) {
    canvas.disc((0.0, 0.16), 0.3, colour);
    canvas.fill(Shape::oval((0.0, -0.08), (0.18, 0.28)), colour);
    sprig(canvas, (0.0, -0.33), (1.0, -0.4));
}

fn grapes(canvas: &mut Canvas, colour: Colour) {
    let bunch =
        [(-0.25, -0.16), (0.0, -0.18), (0.25, -0.16), (-0.13, 0.08), (0.13, 0.08), (0.0, 0.31)];
    for grape in bunch {
        canvas.disc(grape, 0.14, colour);
    }
    sprig(canvas, (0.0, -0.3), (1.0, -0.6));
}

fn carrot(canvas: &mut Canvas, colour: Colour) {
    canvas.fill(Shape::blob(&[(-0.46, 0.4), (0.02, -0.4), (0.4, -0.02), (-0.4, 0.46)]), colour);
    sprig(canvas, (0.17, -0.17), (1.0, -0.3));
    sprig(canvas, (0.17, -0.17), (0.3, -1.0));
}

fn cherries(canvas: &mut Canvas, colour: Colour) {
    let stalks = [(-0.2, 0.1), (0.1, -0.4), (0.22, 0.15)];
    canvas.line(&stalks, 0.06, canvas.theme.deepened(GREEN));
    canvas.disc((-0.22, 0.16), 0.21, colour);
    canvas.disc((0.22, 0.22), 0.21, colour);
}

pub fn mouse(canvas: &mut Canvas, colour: Colour) {
    for side in [-1.0, 1.0] {
        let ear = (0.27 * side, -0.22);
        canvas.disc(ear, 0.21, colour);
        canvas.disc(ear, 0.13, PINK);
    }
    let face = [(-0.36, -0.22), (0.36, -0.22), (0.26, 0.2), (0.0, 0.5), (-0.26, 0.2)];
    canvas.fill(Shape::blob(&face), colour);
    for side in [-1.0, 1.0] {
        let eye = (0.12 * side, 0.07);
        let whiskers = [(0.43 * side, 0.22), (0.12 * side, 0.3), (0.4 * side, 0.4)];
        canvas.disc(eye, 0.05, BLACK);
        canvas.line(&whiskers, 0.025, colour);
    }
    let nose = (0.0, 0.35);
    canvas.disc(nose, 0.07, PINK);
}

pub fn star<const POINTS: u8>(canvas: &mut Canvas, colour: Colour) {
    canvas.fill(Shape::star(POINTS), colour);
}

/// Draws a skull and crossbones, whose shape warns whoever cannot see its colour.
pub fn skull(canvas: &mut Canvas, colour: Colour) {
    for side in [-1.0, 1.0] {
        let bone = [(-0.4 * side, -0.3), (0.4 * side, 0.4)];
        canvas.line(&bone, 0.1, colour.mixed(BLACK, 0.3));
    }
    let jaw = Shape::rounded((-0.17, 0.05), (0.34, 0.29), 0.07);
    canvas.fill(Shape::oval((0.0, -0.08), (0.31, 0.29)), colour);
    canvas.fill(jaw, colour);
    for side in [-1.0, 1.0] {
        let eye = (0.13 * side, -0.05);
        let gap_in_teeth = [(0.06 * side, 0.23), (0.06 * side, 0.34)];
        canvas.disc(eye, 0.09, BLACK);
        canvas.line(&gap_in_teeth, 0.04, BLACK);
    }
}

/// Draws the food that a dead snake leaves.
pub fn morsel(canvas: &mut Canvas, colour: Colour) {
    canvas.disc(ORIGIN, 0.42, colour.faded(0.2));
    canvas.disc(ORIGIN, 0.25, colour);
}

/// Draws two arrows that chase each other round a food that reverses its eater.
pub fn swap_arrows(canvas: &mut Canvas) {
    let colour = canvas.theme.portal(0);
    for start in [0.1, 0.6] {
        let shaft = (0..=8u8).map(|step| polar(start + f32::from(step) * 0.035, 0.62));
        let tip = [polar(start + 0.27, 0.47), polar(start + 0.35, 0.62), polar(start + 0.27, 0.77)];
        canvas.stroke(Shape::polyline(shaft), 0.07, colour);
        canvas.fill(Shape::polyline(tip), colour);
    }
}

/// Draws the brickwork that marks a food that builds a wall.
pub fn brick(canvas: &mut Canvas) {
    canvas.fill(Shape::rounded((-0.5, -0.5), (1.0, 1.0), 0.2), BLACK);
    let mut lay =
        |corner: Xy, width: f32| canvas.fill(Shape::rounded(corner, (width, 0.36), 0.04), CLAY);
    lay((-0.4, -0.4), 0.36);
    lay((0.04, -0.4), 0.36);
    lay((-0.4, 0.04), 0.14);
    lay((-0.18, 0.04), 0.36);
    lay((0.26, 0.04), 0.14);
}
