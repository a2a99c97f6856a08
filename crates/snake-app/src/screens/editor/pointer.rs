//! The pointer and fingers on the editor's board: painting, zooming and panning.

use super::EditorScreen;
use crate::{
    editor::{Sketch, Tool},
    screen::{Pointing, Spot},
    services::Services,
    ui::Area,
};
use snake_core::Pos;

/// A press this far outside the board, in the page's units, still reaches its outer cells.
const REACH: f32 = 6.0;

/// What the pointer or the fingers are doing while they are down.
pub enum Grip {
    /// They may have painted. This is the level as it was before.
    Painting(Sketch),
    /// They hold this point of the board, in cells, which follows them.
    Moving((f32, f32)),
}

/// A [`Spot`] in pixels.
#[derive(Clone, Copy)]
struct Place {
    pixel: (f32, f32),
    room: Area,
}

impl EditorScreen {
    /// Says whether anything changed.
    pub(super) fn take_pointer(
        &mut self,
        pointing: Pointing,
        spot: Spot,
        services: &mut Services,
    ) -> bool {
        let Spot { pointer: (x, y), surface, viewport } = spot;
        let place = Place {
            pixel: (x * viewport.scale, y * viewport.scale),
            room: viewport.to_pixels(surface),
        };
        let (_, board) = self.editor.view.place(place.room, self.editor.sketch().size());
        let reach = REACH * viewport.scale;
        let is_on_board = board.inset(-reach, -reach).contains(place.pixel);
        let point = self.point_under(place);
        match (pointing, &self.grip) {
            (Pointing::Hover, _) if is_on_board => return self.move_cursor(point),
            (Pointing::Press, _) if self.editor.tool == Tool::Move => {
                self.grip = Some(Grip::Moving(point));
            }
            (Pointing::Press, _) if is_on_board => {
                self.grip = Some(Grip::Painting(self.editor.sketch().clone()));
                self.move_cursor(point);
                self.paint(services);
            }
            (Pointing::Drag, &Some(Grip::Moving(held))) => self.hold(held, place, 1.0),
            // A zoomed board goes on beyond its room, where nothing may be painted unseen.
            (Pointing::Drag, _) if self.editor.is_pen_down() => {
                return self.move_cursor(self.point_under(place.within_room()));
            }
            (Pointing::BeginPinch, grip) => {
                if matches!(grip, Some(Grip::Painting(before)) if before != self.editor.sketch()) {
                    self.editor.take_back();
                }
                self.editor.pen_up();
                self.grip = Some(Grip::Moving(point));
            }
            (Pointing::Pinch(times), &Some(Grip::Moving(held))) => self.hold(held, place, times),
            (Pointing::Zoom(times), _) => self.hold(point, place, times),
            _ => return false,
        }
        true
    }

    fn point_under(&self, place: Place) -> (f32, f32) {
        self.editor.view.point_under(place.pixel, place.room, self.editor.sketch().size())
    }

    fn hold(&mut self, point: (f32, f32), place: Place, times: f32) {
        let size = self.editor.sketch().size();
        self.editor.view.hold(point, place.pixel, times, place.room, size);
    }

    /// Takes the cursor to the cell that is nearest a point. Says whether it moved.
    fn move_cursor(&mut self, (x, y): (f32, f32)) -> bool {
        let cursor_before = self.editor.cursor();
        self.editor.move_to(Pos::new(x.floor() as i32, y.floor() as i32));
        self.editor.cursor() != cursor_before
    }
}

impl Place {
    fn within_room(self) -> Self {
        let Self { pixel: (x, y), room } = self;
        let x = x.min(room.x + room.w - 1.0).max(room.x);
        let y = y.min(room.y + room.h - 1.0).max(room.y);
        Self { pixel: (x, y), room }
    }
}
