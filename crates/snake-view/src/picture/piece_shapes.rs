//! The stock shapes of pieces. All are drawn about the origin, in a cell of side 1.

use crate::{
    Canvas, Colour, Shape,
    paint::{BLACK, WHITE, polar},
    points::ORIGIN,
};
use snake_core::Piece;

fn square(side: f32, corner_radius: f32) -> Shape {
    Shape::rounded((-side / 2.0, -side / 2.0), (side, side), corner_radius)
}

/// It is smaller than its cell, so that a flat piece shows round it.
pub fn wooden_box(canvas: &mut Canvas, colour: Colour) {
    canvas.fill(square(0.78, 0.09), colour);
    canvas.fill(square(0.56, 0.02), colour.mixed(BLACK, 0.42));
    for side in [-0.27, 0.27] {
        canvas.line(&[(side, -0.27), (-side, 0.27)], 0.11, colour);
    }
}

pub fn key(canvas: &mut Canvas, colour: Colour) {
    let mut canvas = canvas.at(ORIGIN, 1.0).facing((1.0, 0.7));
    canvas.stroke(Shape::circle((-0.24, 0.0), 0.16), 0.12, colour);
    canvas.line(&[(-0.06, 0.0), (0.4, 0.0), (0.4, 0.17)], 0.11, colour);
    canvas.line(&[(0.22, 0.0), (0.22, 0.14)], 0.1, colour);
}

pub fn door(canvas: &mut Canvas, colour: Colour) {
    let mut arch = |half_width: f32, colour| {
        let top = (0..=12u8).map(|step| polar(f32::from(step) / 24.0 - 0.25, half_width));
        let foot = [(half_width, 0.47), (-half_width, 0.47)];
        canvas.fill(Shape::polyline(top.chain(foot)), colour);
    };
    arch(0.47, colour.mixed(BLACK, 0.45));
    arch(0.37, colour);
    canvas.disc((0.0, -0.01), 0.11, BLACK);
    canvas.fill(Shape::polyline([(0.0, -0.08), (0.1, 0.29), (-0.1, 0.29)]), BLACK);
}

pub fn exit(canvas: &mut Canvas, colour: Colour) {
    canvas.disc(ORIGIN, 0.49, colour);
    canvas.disc(ORIGIN, 0.39, colour.mixed(BLACK, 0.65));
    canvas.disc(ORIGIN, 0.3, colour.mixed(BLACK, 0.25));
    canvas.disc(ORIGIN, 0.21, BLACK);
}

pub fn spikes(canvas: &mut Canvas, colour: Colour) {
    for (x, tip) in [(-0.29, -0.2), (0.29, -0.2), (0.0, -0.44)] {
        canvas.fill(Shape::polyline([(x - 0.18, 0.38), (x, tip), (x + 0.18, 0.38)]), colour);
        let shaded_side = [(x, 0.38), (x, tip), (x + 0.18, 0.38)];
        canvas.fill(Shape::polyline(shaded_side), colour.mixed(BLACK, 0.28));
    }
    canvas.fill(Shape::rounded((-0.48, 0.35), (0.96, 0.13), 0.05), colour.mixed(BLACK, 0.45));
}

pub fn mine(canvas: &mut Canvas, colour: Colour) {
    for prong in 0..8u8 {
        canvas.line(&[ORIGIN, polar(f32::from(prong) / 8.0, 0.41)], 0.1, colour);
    }
    canvas.disc(ORIGIN, 0.32, colour);
    canvas.disc(ORIGIN, 0.25, colour.mixed(BLACK, 0.75));
    canvas.disc(ORIGIN, 0.12, canvas.theme.red);
}

pub fn plate(canvas: &mut Canvas, colour: Colour) {
    canvas.fill(square(0.9, 0.16), colour.faded(0.2));
    canvas.stroke(square(0.9, 0.16), 0.08, colour);
    canvas.disc(ORIGIN, 0.15, colour);
}

pub fn shield(canvas: &mut Canvas, colour: Colour) {
    let right_side = [(0.0, -0.45), (0.37, -0.32), (0.36, 0.04), (0.24, 0.28), (0.0, 0.46)];
    let left_side = right_side.iter().rev().map(|&(x, y)| (-x, y));
    let outline = Shape::polyline(right_side.into_iter().chain(left_side));
    canvas.fill(outline.clone(), colour);
    canvas.at(ORIGIN, 0.72).fill(outline, colour.mixed(BLACK, 0.4));
    canvas.at(ORIGIN, 0.72).fill(Shape::polyline(right_side), colour.mixed(WHITE, 0.55));
}

/// A solid piece is a filled octagon, and a flat one is an outlined square. Both show their letter.
pub fn lettered(canvas: &mut Canvas, colour: Colour, piece: Piece) {
    let letter = piece.letter().to_string();
    if piece.is_solid() {
        let corners = (0..8u8).map(|corner| polar((f32::from(corner) + 0.5) / 8.0, 0.46));
        canvas.fill(Shape::polyline(corners), colour);
        canvas.label(&letter, -0.5..0.5, 0.0, 0.58, BLACK);
    } else {
        canvas.fill(square(0.9, 0.12), colour.faded(0.2));
        canvas.stroke(square(0.9, 0.12), 0.06, colour);
        canvas.label(&letter, -0.5..0.5, 0.0, 0.58, canvas.theme.ink);
    }
}
