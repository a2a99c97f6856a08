//! Points and outlines. As in tiny-skia, a shape with nothing in it is `None`.

use crate::ui::Area;
use snake_core::{Direction, Pos};
use std::f32::consts::TAU;
use tiny_skia::{Path, PathBuilder};

/// A point or a vector. The y axis points down.
pub type Xy = (f32, f32);

pub const ORIGIN: Xy = (0.0, 0.0);

/// The centre of a cell, in cells.
pub fn centre(at: Pos) -> Xy {
    (at.x as f32 + 0.5, at.y as f32 + 0.5)
}

/// A step of one cell.
pub fn vector(direction: Direction) -> Xy {
    let (dx, dy) = direction.offset();
    (dx as f32, dy as f32)
}

/// The point that lies `times` a vector from another point.
pub fn moved((x, y): Xy, (dx, dy): Xy, times: f32) -> Xy {
    (x + dx * times, y + dy * times)
}

/// The point that lies a part of the way from one point to another.
pub fn between((x, y): Xy, (to_x, to_y): Xy, part: f32) -> Xy {
    moved((x, y), (to_x - x, to_y - y), part)
}

/// The point at an angle, in turns clockwise from the top, and a distance.
pub fn polar(turns: f32, distance: f32) -> Xy {
    let (sin, cos) = (turns * TAU).sin_cos();
    (sin * distance, -cos * distance)
}

pub fn circle((x, y): Xy, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(x, y, radius)
}

pub fn polyline(points: impl IntoIterator<Item = Xy>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() {
            path.move_to(x, y);
        } else {
            path.line_to(x, y);
        }
    }
    path.finish()
}

/// A smooth closed shape that touches the middle of each side of a polygon.
pub fn blob(corners: &[Xy]) -> Option<Path> {
    let middle_after = |index: usize| {
        let (x, y) = corners[index];
        let (next_x, next_y) = corners[(index + 1) % corners.len()];
        ((x + next_x) / 2.0, (y + next_y) / 2.0)
    };
    let mut path = PathBuilder::new();
    let (start_x, start_y) = middle_after(corners.len() - 1);
    path.move_to(start_x, start_y);
    for (index, &(x, y)) in corners.iter().enumerate() {
        let (end_x, end_y) = middle_after(index);
        path.quad_to(x, y, end_x, end_y);
    }
    path.close();
    path.finish()
}

/// A rectangle with round corners.
pub fn rounded(Area { x, y, w, h }: Area, radius: f32) -> Option<Path> {
    /// A cubic curve is nearest to a quarter circle with its control points this many radii from the corner.
    const CONTROL_INSET: f32 = 0.4477;
    let radius = radius.min(w / 2.0).min(h / 2.0);
    let inset = CONTROL_INSET * radius;
    let right = x + w;
    let bottom = y + h;
    let mut path = PathBuilder::new();
    path.move_to(x + radius, y);
    path.line_to(right - radius, y);
    path.cubic_to(right - inset, y, right, y + inset, right, y + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - inset, right - inset, bottom, right - radius, bottom);
    path.line_to(x + radius, bottom);
    path.cubic_to(x + inset, bottom, x, bottom - inset, x, bottom - radius);
    path.line_to(x, y + radius);
    path.cubic_to(x, y + inset, x + inset, y, x + radius, y);
    path.close();
    path.finish()
}

/// A leaf from the origin to (1, 0).
pub fn leaf(width: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(0.0, 0.0);
    path.quad_to(0.35, width, 1.0, 0.0);
    path.quad_to(0.35, -width, 0.0, 0.0);
    path.finish()
}
