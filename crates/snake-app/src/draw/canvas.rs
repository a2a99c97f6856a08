//! A picture to draw on, with a theme and a transform.

use super::{
    colour::Colour,
    paths::{Xy, circle, polyline},
    theme::Theme,
};
use crate::ui::Area;
use std::ops::Range;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Point, Rect, Stroke, Transform,
};

pub struct Canvas<'a> {
    pub pixmap: &'a mut Pixmap,
    pub theme: &'a Theme,
    /// From this canvas's units to pixels.
    transform: Transform,
}

/// A transparent picture of at least one pixel.
pub fn pixmap(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width.max(1), height.max(1)).expect("a window's size fits in memory")
}

/// The whole of a picture, in pixels.
pub fn bounds(image: &Pixmap) -> Area {
    Area::new(0.0, 0.0, image.width() as f32, image.height() as f32)
}

/// The indices of an area's pixels, a row at a time. The area's sides must be on whole pixels.
/// Whatever lies outside the picture is left out.
pub fn rows_of(area: Area, image: &Pixmap) -> impl Iterator<Item = Range<usize>> + use<> {
    let width = image.width() as usize;
    let height = image.height() as usize;
    let left = (area.x as usize).min(width);
    let right = ((area.x + area.w) as usize).min(width);
    let top = (area.y as usize).min(height);
    let bottom = ((area.y + area.h) as usize).min(height);
    (top..bottom).map(move |y| y * width + left..y * width + right)
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour.into());
    paint
}

impl<'a> Canvas<'a> {
    /// A canvas whose unit is a pixel.
    pub fn new(pixmap: &'a mut Pixmap, theme: &'a Theme) -> Self {
        Self { pixmap, theme, transform: Transform::identity() }
    }

    /// A canvas whose origin is at a point of this one, and whose units are `scale` times as large.
    pub fn at(&mut self, (x, y): Xy, scale: f32) -> Canvas<'_> {
        let transform = self.transform.pre_translate(x, y).pre_scale(scale, scale);
        Canvas { pixmap: self.pixmap, theme: self.theme, transform }
    }

    /// A canvas whose origin is the picture's corner, and whose unit is a pixel.
    pub fn in_pixels(&mut self) -> Canvas<'_> {
        Canvas::new(self.pixmap, self.theme)
    }

    /// Turns the canvas so that its x axis points along a vector.
    pub fn facing(self, (x, y): Xy) -> Self {
        let degrees = y.atan2(x).to_degrees();
        Self { transform: self.transform.pre_rotate(degrees), ..self }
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
        let (x, y) = self.to_pixels((area.x, area.y));
        let scale = self.pixels_per_unit();
        Area::new(x, y, area.w * scale, area.h * scale)
    }

    pub fn fill(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.transform, None);
        }
    }

    /// Draws a line along a path, with round ends and corners.
    pub fn stroke(&mut self, path: Option<Path>, width: f32, colour: Colour) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.transform, None);
        }
    }

    /// Fills a rectangle of whole pixels, so that neighbours leave no seam.
    pub fn block(&mut self, area: Area, colour: Colour) {
        let (left, top) = self.to_pixels((area.x, area.y));
        let (right, bottom) = self.to_pixels((area.x + area.w, area.y + area.h));
        let paint = Paint { anti_alias: false, ..paint(colour) };
        let rect = Rect::from_ltrb(left.round(), top.round(), right.round(), bottom.round());
        if let Some(rect) = rect.filter(|rect| rect.width() > 0.0 && rect.height() > 0.0) {
            self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    pub fn disc(&mut self, centre: Xy, radius: f32, colour: Colour) {
        self.fill(circle(centre, radius), colour);
    }

    pub fn oval(&mut self, (x, y): Xy, (x_radius, y_radius): Xy, colour: Colour) {
        let bounds = Rect::from_ltrb(x - x_radius, y - y_radius, x + x_radius, y + y_radius);
        self.fill(bounds.and_then(PathBuilder::from_oval), colour);
    }

    pub fn line(&mut self, points: &[Xy], width: f32, colour: Colour) {
        self.stroke(polyline(points.iter().copied()), width, colour);
    }
}
