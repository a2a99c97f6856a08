//! An image to draw on, with a theme and a transform.

use super::{Colour, Image, Shape, Stamp, Theme};
use crate::points::{Xy, centre};
use snake_core::Pos;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Point, Rect, Stroke, Transform};

/// Draws on an [`Image`], in units and from an origin that you choose.
///
/// ```
/// use snake_view::{Canvas, Image, Theme};
///
/// let mut image = Image::new(40, 40);
/// let mut canvas = Canvas::new(&mut image, &Theme::NIGHT);
/// // From the middle, in units of 40 pixels.
/// canvas.at((20.0, 20.0), 40.0).disc((0.0, 0.0), 0.4, Theme::NIGHT.gold);
/// assert_eq!(image.pixels()[20 * 40 + 20], Theme::NIGHT.gold.bytes());
/// ```
#[derive(Debug)]
pub struct Canvas<'a> {
    pub(crate) image: &'a mut Image,
    pub(crate) theme: &'a Theme,
    /// From this canvas's units to pixels.
    transform: Transform,
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour.to_skia());
    paint
}

impl<'a> Canvas<'a> {
    /// A canvas whose origin is the image's top left corner, and whose unit is a pixel.
    pub fn new(image: &'a mut Image, theme: &'a Theme) -> Self {
        Self { image, theme, transform: Transform::identity() }
    }

    /// A canvas whose origin is at a point of this one, and whose units are `scale` times as large.
    pub fn at(&mut self, (x, y): Xy, scale: f32) -> Canvas<'_> {
        let transform = self.transform.pre_translate(x, y).pre_scale(scale, scale);
        Canvas { image: self.image, theme: self.theme, transform }
    }

    /// A canvas on the same image, as [`new`](Self::new) gives it.
    pub fn in_pixels(&mut self) -> Canvas<'_> {
        Canvas::new(self.image, self.theme)
    }

    /// Turns the canvas so that its x axis points along a vector. Blocks, stamps, text and whole
    /// boards do not turn with it.
    pub fn facing(self, (x, y): Xy) -> Self {
        let degrees = y.atan2(x).to_degrees();
        Self { transform: self.transform.pre_rotate(degrees), ..self }
    }

    /// Turns the canvas by exactly a quarter, so that its x axis points down.
    pub(crate) fn turned(self) -> Self {
        let quarter = Transform::from_row(0.0, 1.0, -1.0, 0.0, 0.0, 0.0);
        Self { transform: self.transform.pre_concat(quarter), ..self }
    }

    /// Whether its x axis is nearer to the vertical than to the horizontal.
    pub(crate) fn is_turned(&self) -> bool {
        self.transform.ky.abs() > self.transform.sx.abs()
    }

    /// The same origin and unit, with any turn taken back.
    pub(crate) fn upright(self) -> Self {
        let unit = self.pixels_per_unit();
        let Transform { tx, ty, .. } = self.transform;
        Self { transform: Transform::from_row(unit, 0.0, 0.0, unit, tx, ty), ..self }
    }

    /// How large its unit is.
    pub fn pixels_per_unit(&self) -> f32 {
        self.transform.sx.hypot(self.transform.ky)
    }

    /// Where a point lies on the image.
    pub fn to_pixels(&self, (x, y): Xy) -> Xy {
        let mut point = Point::from_xy(x, y);
        self.transform.map_point(&mut point);
        (point.x, point.y)
    }

    /// Fills a shape.
    pub fn fill(&mut self, shape: Shape, colour: Colour) {
        if let Some(path) = shape.0 {
            self.image.0.fill_path(&path, &paint(colour), FillRule::Winding, self.transform, None);
        }
    }

    /// Draws a line along a shape's outline, with round ends and corners.
    pub fn stroke(&mut self, shape: Shape, width: f32, colour: Colour) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = shape.0 {
            self.image.0.stroke_path(&path, &paint(colour), &stroke, self.transform, None);
        }
    }

    /// Fills a rectangle of whole pixels, so that neighbours leave no seam.
    pub fn block(&mut self, (x, y): Xy, (width, height): Xy, colour: Colour) {
        let (mut left, top) = self.to_pixels((x, y));
        let (mut right, bottom) = self.to_pixels((x + width, y + height));
        if self.is_turned() {
            std::mem::swap(&mut left, &mut right);
        }
        let paint = Paint { anti_alias: false, ..paint(colour) };
        let rect = Rect::from_ltrb(left.round(), top.round(), right.round(), bottom.round());
        if let Some(rect) = rect.filter(|rect| rect.width() > 0.0 && rect.height() > 0.0) {
            self.image.0.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    /// Fills a circle.
    pub fn disc(&mut self, centre: Xy, radius: f32, colour: Colour) {
        self.fill(Shape::circle(centre, radius), colour);
    }

    /// Draws a line through points.
    pub fn line(&mut self, points: &[Xy], width: f32, colour: Colour) {
        self.stroke(Shape::polyline(points.iter().copied()), width, colour);
    }

    /// Puts the same mark on many cells, which is far quicker than drawing it on each.
    ///
    /// `draw` is called once, with a canvas whose origin is the centre of a cell, and with the colour
    /// to use. The unit of this canvas must be a cell, and the image must be opaque there.
    pub fn stamp(&mut self, cells: &[Pos], colour: Colour, draw: impl FnOnce(&mut Canvas, Colour)) {
        let cell = self.pixels_per_unit();
        let stamp = Stamp::new(cell.ceil(), cell, draw);
        for &at in cells {
            stamp.press(self, centre(at), colour);
        }
    }
}
