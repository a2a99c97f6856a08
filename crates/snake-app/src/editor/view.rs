//! The part of a level that the editor shows.

use crate::ui::Area;
use snake_core::Pos;

/// However far it zooms, this many cells show along the board's longer side.
const FEWEST_CELLS: f32 = 5.0;

/// Its methods take the `room` for the board in pixels, and the board's `size` in cells.
#[derive(Clone, Copy)]
pub struct View {
    /// At 1, the whole board fits.
    zoom: f32,
    /// The point of the board that is in the middle of the room, in cells.
    centre: (f32, f32),
}

impl Default for View {
    fn default() -> Self {
        Self { zoom: 1.0, centre: (0.0, 0.0) }
    }
}

impl View {
    pub fn zoom(self) -> f32 {
        self.zoom
    }

    pub fn is_zoomed(self) -> bool {
        self.zoom > 1.0
    }

    /// The side of a cell and the whole board's area, which may reach beyond the room.
    pub fn place(self, room: Area, size: (i32, i32)) -> (f32, Area) {
        let (fitted_cell, fitted) = room.fit_board(size);
        if !self.is_zoomed() {
            return (fitted_cell, fitted);
        }
        let cell = (fitted_cell * self.zoom).round().max(1.0);
        let (columns, rows) = size;
        let (centre_x, centre_y) = self.centre;
        let w = columns as f32 * cell;
        let h = rows as f32 * cell;
        let x = room.x + offset(room.w, w, centre_x * cell);
        let y = room.y + offset(room.h, h, centre_y * cell);
        (cell, Area::new(x.round(), y.round(), w, h))
    }

    /// The point of the board under a pixel, in cells.
    pub fn point_under(self, (x, y): (f32, f32), room: Area, size: (i32, i32)) -> (f32, f32) {
        let (cell, board) = self.place(room, size);
        ((x - board.x) / cell, (y - board.y) / cell)
    }

    /// Multiplies the zoom, and brings a `point` of the board under a `pixel`, as far as the board's
    /// sides allow.
    pub fn hold(
        &mut self,
        point: (f32, f32),
        pixel: (f32, f32),
        times: f32,
        room: Area,
        size: (i32, i32),
    ) {
        self.zoom = (self.zoom * times).clamp(1.0, most_zoom(size));
        let (cell, _) = self.place(room, size);
        let ((point_x, point_y), (pixel_x, pixel_y)) = (point, pixel);
        let (middle_x, middle_y) = room.centre();
        self.centre =
            (point_x + (middle_x - pixel_x) / cell, point_y + (middle_y - pixel_y) / cell);
    }

    /// Doubles the zoom about a cell or, once it is at its most, shows the whole board again.
    pub fn step_zoom(&mut self, at: Pos, size: (i32, i32)) {
        let most = most_zoom(size);
        self.zoom = if self.zoom < most { (2.0 * self.zoom).min(most) } else { 1.0 };
        self.look_at(at);
    }

    pub fn look_at(&mut self, at: Pos) {
        self.centre = (at.x as f32 + 0.5, at.y as f32 + 0.5);
    }
}

fn most_zoom((columns, rows): (i32, i32)) -> f32 {
    (columns.max(rows) as f32 / FEWEST_CELLS).max(1.0)
}

/// Where a side of the board begins in the room, if the point at `centre` along it is to be in the
/// middle. A side that fits is centred, and any other leaves no gap.
fn offset(room: f32, side: f32, centre: f32) -> f32 {
    if side <= room { (room - side) / 2.0 } else { (room / 2.0 - centre).clamp(room - side, 0.0) }
}
