//! tiny-skia's shapes in short words, under a transform.

use super::theme::{Colour, Theme};
use crate::ui::Area;
use std::ops::Range;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Point, Rect, Stroke, Transform,
};

pub type Xy = (f32, f32);

pub struct Canvas<'a> {
    pub pixmap: &'a mut Pixmap,
    pub theme: &'a Theme,
    transform: Transform,
}

pub fn pixmap(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width.max(1), height.max(1)).expect("a window's size fits in memory")
}

/// The indices of the pixels of an area that has whole pixels for its sides, as far as a picture has them.
pub fn rows_of(area: Area, image: &Pixmap) -> impl Iterator<Item = Range<usize>> + use<> {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let [left, right] = [area.x, area.x + area.w].map(|x| (x as usize).min(width));
    let [top, bottom] = [area.y, area.y + area.h].map(|y| (y as usize).min(height));
    (top..bottom).map(move |y| y * width + left..y * width + right)
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour.into());
    paint
}

impl<'a> Canvas<'a> {
    pub fn new(pixmap: &'a mut Pixmap, theme: &'a Theme) -> Self {
        Self { pixmap, theme, transform: Transform::identity() }
    }

    /// With its origin at a point of this one, and units this many times as large.
    pub fn at(&mut self, (x, y): Xy, scale: f32) -> Canvas<'_> {
        let transform = self.transform.pre_translate(x, y).pre_scale(scale, scale);
        Canvas { pixmap: self.pixmap, theme: self.theme, transform }
    }

    /// With units of a pixel, from the picture's corner.
    pub fn in_pixels(&mut self) -> Canvas<'_> {
        Canvas::new(self.pixmap, self.theme)
    }

    /// With x pointing along a vector.
    pub fn facing(self, (x, y): Xy) -> Self {
        Self { transform: self.transform.pre_rotate(y.atan2(x).to_degrees()), ..self }
    }

    pub fn pixels_per_unit(&self) -> f32 {
        self.transform.sx.hypot(self.transform.ky)
    }

    pub fn to_pixels(&self, (x, y): Xy) -> Xy {
        let mut point = Point::from_xy(x, y);
        self.transform.map_point(&mut point);
        (point.x, point.y)
    }

    pub fn area_in_pixels(&self, area: Area) -> Area {
        let ((x, y), scale) = (self.to_pixels((area.x, area.y)), self.pixels_per_unit());
        Area::new(x, y, area.w * scale, area.h * scale)
    }

    pub fn fill(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.transform, None);
        }
    }

    pub fn stroke(&mut self, path: Option<Path>, width: f32, colour: Colour) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.transform, None);
        }
    }

    /// With hard edges, so that neighbours leave no seam.
    pub fn block(&mut self, area: Area, colour: Colour) {
        let (left, top) = self.to_pixels((area.x, area.y));
        let (right, bottom) = self.to_pixels((area.x + area.w, area.y + area.h));
        let paint = Paint { anti_alias: false, ..paint(colour) };
        let edges = Rect::from_ltrb(left.round(), top.round(), right.round(), bottom.round());
        if let Some(rect) = edges.filter(|rect| rect.width() > 0.0 && rect.height() > 0.0) {
            self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    pub fn disc(&mut self, centre: Xy, radius: f32, colour: Colour) {
        self.fill(circle(centre, radius), colour);
    }

    pub fn oval(&mut self, (x, y): Xy, (rx, ry): Xy, colour: Colour) {
        let bounds = Rect::from_ltrb(x - rx, y - ry, x + rx, y + ry);
        self.fill(bounds.and_then(PathBuilder::from_oval), colour);
    }

    pub fn line(&mut self, points: &[Xy], width: f32, colour: Colour) {
        self.stroke(polyline(points.iter().copied()), width, colour);
    }
}

pub fn circle((x, y): Xy, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(x, y, radius)
}

pub fn polyline(points: impl IntoIterator<Item = Xy>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.finish()
}

/// A smooth closed shape that touches the middle of each side of a polygon.
pub fn blob(corners: &[Xy]) -> Option<Path> {
    let middle = |index: usize| {
        let ((x, y), next) = (corners[index], corners[(index + 1) % corners.len()]);
        ((x + next.0) / 2.0, (y + next.1) / 2.0)
    };
    let (mut path, start) = (PathBuilder::new(), middle(corners.len() - 1));
    path.move_to(start.0, start.1);
    for (index, &(x, y)) in corners.iter().enumerate() {
        path.quad_to(x, y, middle(index).0, middle(index).1);
    }
    path.close();
    path.finish()
}

pub fn rounded(Area { x, y, w, h }: Area, radius: f32) -> Option<Path> {
    let (mut path, radius) = (PathBuilder::new(), radius.min(w / 2.0).min(h / 2.0));
    let (right, bottom, weight) = (x + w, y + h, 0.4477 * radius);
    path.move_to(x + radius, y);
    path.line_to(right - radius, y);
    path.cubic_to(right - weight, y, right, y + weight, right, y + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - weight, right - weight, bottom, right - radius, bottom);
    path.line_to(x + radius, bottom);
    path.cubic_to(x + weight, bottom, x, bottom - weight, x, bottom - radius);
    path.line_to(x, y + radius);
    path.cubic_to(x, y + weight, x + weight, y, x + radius, y);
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

/// The point at an angle, in turns clockwise from the top, and a distance.
pub fn polar(turns: f32, distance: f32) -> Xy {
    let (sin, cos) = (turns * std::f32::consts::TAU).sin_cos();
    (sin * distance, -cos * distance)
}
