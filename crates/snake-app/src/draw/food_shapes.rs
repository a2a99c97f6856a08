//! The shapes of foods. All are drawn about the origin, in a cell of side 1.

use super::{
    canvas::{Canvas, blob, leaf, polar, polyline, rounded},
    theme::{BLACK, Colour, WHITE, rgb},
};
use crate::ui::Area;

pub type Shape = fn(&mut Canvas, Colour);

const STALK: Colour = rgb(0x8b_dc_5e);

pub const FRUITS: [(Shape, Colour); 5] = [
    (apple, rgb(0xf2_59_50)),
    (pear, rgb(0xe3_dc_55)),
    (grapes, rgb(0xb0_82_f2)),
    (carrot, rgb(0xff_9a_3d)),
    (cherries, rgb(0xff_6f_a8)),
];

fn sprig(canvas: &mut Canvas, at: (f32, f32), way: (f32, f32)) {
    let colour = canvas.theme.deepened(STALK);
    canvas.at(at, 0.33).facing(way).fill(leaf(0.5), colour);
}

fn apple(canvas: &mut Canvas, colour: Colour) {
    canvas.line(&[(0.0, -0.2), (-0.04, -0.42)], 0.06, rgb(0xa8_7a_52));
    let top = [(0.0, -0.16), (0.16, -0.34), (0.46, -0.16), (0.34, 0.34), (0.12, 0.44), (0.0, 0.36)];
    let mirror = top[1..5].iter().rev().map(|&(x, y): &(f32, f32)| (-x, y));
    canvas.fill(blob(&Vec::from_iter(top.into_iter().chain(mirror))), colour);
    canvas.oval((-0.2, -0.04), (0.06, 0.1), WHITE.faded(0.5));
    sprig(canvas, (0.0, -0.3), (1.0, -0.5));
}

fn pear(canvas: &mut Canvas, colour: Colour) {
    canvas.disc((0.0, 0.16), 0.3, colour);
    canvas.oval((0.0, -0.08), (0.18, 0.28), colour);
    sprig(canvas, (0.0, -0.33), (1.0, -0.4));
}

fn grapes(canvas: &mut Canvas, colour: Colour) {
    for at in
        [(-0.25, -0.16), (0.0, -0.18), (0.25, -0.16), (-0.13, 0.08), (0.13, 0.08), (0.0, 0.31)]
    {
        canvas.disc(at, 0.14, colour);
    }
    sprig(canvas, (0.0, -0.3), (1.0, -0.6));
}

fn carrot(canvas: &mut Canvas, colour: Colour) {
    canvas.fill(blob(&[(-0.46, 0.4), (0.02, -0.4), (0.4, -0.02), (-0.4, 0.46)]), colour);
    sprig(canvas, (0.17, -0.17), (1.0, -0.3));
    sprig(canvas, (0.17, -0.17), (0.3, -1.0));
}

fn cherries(canvas: &mut Canvas, colour: Colour) {
    canvas.line(&[(-0.2, 0.1), (0.1, -0.4), (0.22, 0.15)], 0.06, canvas.theme.deepened(STALK));
    canvas.disc((-0.22, 0.16), 0.21, colour);
    canvas.disc((0.22, 0.22), 0.21, colour);
}

pub fn mouse(canvas: &mut Canvas, colour: Colour) {
    let pink = rgb(0xf2_9e_ab);
    for side in [-1.0, 1.0] {
        canvas.disc((0.27 * side, -0.22), 0.21, colour);
        canvas.disc((0.27 * side, -0.22), 0.13, pink);
    }
    canvas.fill(
        blob(&[(-0.36, -0.22), (0.36, -0.22), (0.26, 0.2), (0.0, 0.5), (-0.26, 0.2)]),
        colour,
    );
    for side in [-1.0, 1.0] {
        canvas.disc((0.12 * side, 0.07), 0.05, BLACK);
        canvas.line(&[(0.43 * side, 0.22), (0.12 * side, 0.3), (0.4 * side, 0.4)], 0.025, colour);
    }
    canvas.disc((0.0, 0.35), 0.07, pink);
}

pub fn star<const POINTS: u8>(canvas: &mut Canvas, colour: Colour) {
    let corner = |index: u8| {
        polar(f32::from(index) / f32::from(2 * POINTS), [0.48, 0.23][usize::from(index % 2)])
    };
    canvas.fill(polyline((0..2 * POINTS).map(corner)), colour);
}

/// With crossed bones, so that its shape warns whoever cannot see its colour.
pub fn skull(canvas: &mut Canvas, colour: Colour) {
    for side in [-1.0, 1.0] {
        canvas.line(&[(-0.4 * side, -0.3), (0.4 * side, 0.4)], 0.1, colour.mixed(BLACK, 0.3));
    }
    canvas.oval((0.0, -0.08), (0.31, 0.29), colour);
    canvas.fill(rounded(Area::new(-0.17, 0.05, 0.34, 0.29), 0.07), colour);
    for side in [-1.0, 1.0] {
        canvas.disc((0.13 * side, -0.05), 0.09, BLACK);
        canvas.line(&[(0.06 * side, 0.23), (0.06 * side, 0.34)], 0.04, BLACK);
    }
}

/// What a dead snake leaves.
pub fn morsel(canvas: &mut Canvas, colour: Colour) {
    canvas.disc((0.0, 0.0), 0.42, colour.faded(0.2));
    canvas.disc((0.0, 0.0), 0.25, colour);
}

/// Two arrows that chase each other round a food that reverses its eater.
pub fn swap_arrows(canvas: &mut Canvas) {
    for start in [0.1, 0.6] {
        let arc = (0..=8u8).map(|step| polar(start + f32::from(step) * 0.035, 0.62));
        canvas.stroke(polyline(arc), 0.07, canvas.theme.portal(0));
        let barbs = [(0.27, 0.47), (0.35, 0.62), (0.27, 0.77)];
        canvas.fill(
            polyline(barbs.map(|(turns, out)| polar(start + turns, out))),
            canvas.theme.portal(0),
        );
    }
}

/// Marks a food that builds a wall.
pub fn brick(canvas: &mut Canvas) {
    canvas.fill(rounded(Area::new(-0.5, -0.5, 1.0, 1.0), 0.2), BLACK);
    let courses = [
        (-0.4, -0.4, 0.36),
        (0.04, -0.4, 0.36),
        (-0.4, 0.04, 0.14),
        (-0.18, 0.04, 0.36),
        (0.26, 0.04, 0.14),
    ];
    for (x, y, w) in courses {
        canvas.fill(rounded(Area::new(x, y, w, 0.36), 0.04), rgb(0xe8_a0_72));
    }
}
