//! A canvas that knows the app's theme and its areas.

use super::theme::Theme;
use crate::ui::Area;
use snake_core::Edges;
use snake_view::{Colour, Image, Painter, Scene, Shape, Xy, parts};
use std::ops::Range;

pub const ORIGIN: Xy = (0.0, 0.0);
/// The width of a full-sized board's frame, in the page's units.
pub const FRAME_WIDTH: f32 = 4.0;

pub struct Canvas<'a> {
    /// Draws the shapes.
    pub pen: snake_view::Canvas<'a>,
    pub theme: &'a Theme,
}

/// The whole of a picture, in pixels.
pub fn bounds(image: &Image) -> Area {
    Area::new(0.0, 0.0, image.width() as f32, image.height() as f32)
}

/// The indices of an area's pixels, a row at a time. The area's sides must be on whole pixels.
/// Whatever lies outside the picture is left out.
pub fn rows_of(area: Area, image: &Image) -> impl Iterator<Item = Range<usize>> + use<> {
    let width = image.width() as usize;
    let height = image.height() as usize;
    let left = (area.x as usize).min(width);
    let right = ((area.x + area.w) as usize).min(width);
    let top = (area.y as usize).min(height);
    let bottom = ((area.y + area.h) as usize).min(height);
    (top..bottom).map(move |y| y * width + left..y * width + right)
}

/// A rectangle with round corners.
pub fn rounded(Area { x, y, w, h }: Area, radius: f32) -> Shape {
    Shape::rounded((x, y), (w, h), radius)
}

impl<'a> Canvas<'a> {
    /// A canvas whose unit is a pixel.
    pub fn new(image: &'a mut Image, theme: &'a Theme) -> Self {
        Self { pen: snake_view::Canvas::new(image, &theme.board), theme }
    }

    /// A canvas whose origin is at a point of this one, and whose units are `scale` times as large.
    pub fn at(&mut self, origin: Xy, scale: f32) -> Canvas<'_> {
        Canvas { pen: self.pen.at(origin, scale), theme: self.theme }
    }

    /// A canvas whose origin is the picture's corner, and whose unit is a pixel.
    pub fn in_pixels(&mut self) -> Canvas<'_> {
        Canvas { pen: self.pen.in_pixels(), theme: self.theme }
    }

    pub fn area_in_pixels(&self, area: Area) -> Area {
        let (x, y) = self.pen.to_pixels((area.x, area.y));
        let scale = self.pen.pixels_per_unit();
        Area::new(x, y, area.w * scale, area.h * scale)
    }

    /// Fills a rectangle of whole pixels, so that neighbours leave no seam.
    pub fn block(&mut self, Area { x, y, w, h }: Area, colour: Colour) {
        self.pen.block((x, y), (w, h), colour);
    }

    /// Draws a board in the middle of `room`. The canvas and the room are in pixels.
    pub fn board(&mut self, painter: &mut Painter, scene: &Scene, room: Area) {
        let (cell, board) = room.fit_board(scene.size());
        painter.draw(&mut self.pen.at((board.x, board.y), cell), scene);
    }

    /// As [`board`](Self::board), with any line between two people's halves.
    pub fn scene(&mut self, painter: &mut Painter, scene: &crate::scene::Scene, room: Area) {
        self.board(painter, &scene.board, room);
        if scene.is_halved {
            let (cell, board) = room.fit_board(scene.board.size());
            let width = (cell / 8.0).max(2.0);
            let line = if scene.board.is_turned {
                board.at_most(board.w, width)
            } else {
                board.at_most(width, board.h)
            };
            self.block(line, self.theme.ink.faded(0.35));
        }
    }

    /// Draws the frame round a board, with everything in pixels.
    pub fn frame(&mut self, Area { x, y, w, h }: Area, cell: f32, edges: Edges, width: f32) {
        parts::frame(&mut self.pen, (x, y), (w, h), cell, edges, width);
    }
}
