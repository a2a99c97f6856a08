//! Outlines.

use crate::points::{Xy, moved};
use std::f32::consts::TAU;
use tiny_skia::{Path, PathBuilder, Rect, Stroke, StrokeDash};

/// An outline for a [`Canvas`](crate::Canvas) to fill or stroke. One that makes no sense, such as a
/// circle with a negative radius, draws nothing.
#[derive(Clone, Debug)]
pub struct Shape(pub(super) Option<Path>);

impl Shape {
    /// A circle about a centre.
    pub fn circle((x, y): Xy, radius: f32) -> Self {
        Self(PathBuilder::from_circle(x, y, radius))
    }

    /// An oval about a centre, with a radius along each axis.
    pub fn oval((x, y): Xy, (x_radius, y_radius): Xy) -> Self {
        let bounds = Rect::from_ltrb(x - x_radius, y - y_radius, x + x_radius, y + y_radius);
        Self(bounds.and_then(PathBuilder::from_oval))
    }

    /// Straight lines through points. Filled, it is a polygon.
    pub fn polyline(points: impl IntoIterator<Item = Xy>) -> Self {
        let mut path = PathBuilder::new();
        for (x, y) in points {
            if path.is_empty() {
                path.move_to(x, y);
            } else {
                path.line_to(x, y);
            }
        }
        Self(path.finish())
    }

    /// A smooth closed shape that touches the middle of each side of a polygon.
    pub(crate) fn blob(corners: &[Xy]) -> Self {
        let Some(last) = corners.len().checked_sub(1) else { return Self(None) };
        let middle_after = |index: usize| {
            let (x, y) = corners[index];
            let (next_x, next_y) = corners[(index + 1) % corners.len()];
            ((x + next_x) / 2.0, (y + next_y) / 2.0)
        };
        let mut path = PathBuilder::new();
        let (start_x, start_y) = middle_after(last);
        path.move_to(start_x, start_y);
        for (index, &(x, y)) in corners.iter().enumerate() {
            let (end_x, end_y) = middle_after(index);
            path.quad_to(x, y, end_x, end_y);
        }
        path.close();
        Self(path.finish())
    }

    /// A rectangle with round corners, from its top left corner and its size.
    pub fn rounded((x, y): Xy, (w, h): Xy, radius: f32) -> Self {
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
        Self(path.finish())
    }

    /// A leaf from the origin to (1, 0). Its width is about `width`.
    pub fn leaf(width: f32) -> Self {
        let mut path = PathBuilder::new();
        path.move_to(0.0, 0.0);
        path.quad_to(0.35, width, 1.0, 0.0);
        path.quad_to(0.35, -width, 0.0, 0.0);
        Self(path.finish())
    }

    /// A star about the origin that fits a square of side 1.
    pub fn star(points: u8) -> Self {
        let corners = 2 * u16::from(points);
        let corner = |index: u16| {
            let radius = if index.is_multiple_of(2) { 0.48 } else { 0.23 };
            polar(f32::from(index) / f32::from(corners), radius)
        };
        Self::polyline((0..corners).map(corner))
    }

    /// Both outlines as one shape.
    pub(crate) fn and(self, other: Self) -> Self {
        let mut path = PathBuilder::new();
        for part in [self.0, other.0].iter().flatten() {
            path.push_path(part);
        }
        Self(path.finish())
    }

    /// The band that a line of this width covers. It is smooth at up to `resolution` pixels to a unit.
    pub(crate) fn band(self, width: f32, resolution: f32) -> Self {
        let stroke = Stroke { width, ..Stroke::default() };
        Self(self.0.and_then(|path| path.stroke(&stroke, resolution)))
    }

    /// Dashes along the outline, with gaps as long as the dashes.
    pub(crate) fn dashed(self, length: f32) -> Self {
        let pattern = StrokeDash::new(vec![length, length], 0.0);
        Self(self.0.zip(pattern).and_then(|(path, pattern)| path.dash(&pattern, 1.0)))
    }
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
