//! What the pointer does.

use super::App;
use crate::ui::{Action, Area, EditorAction, Screen};

const PAINT: Action = Action::Edit(EditorAction::Paint);

impl App {
    fn hovered(&self) -> Option<(usize, (Area, Action))> {
        let pointer = self.pointer?;
        self.controls().into_iter().enumerate().find(|(_, (area, _))| area.contains(pointer))
    }

    pub(super) fn point(&mut self, pixel: Option<(f32, f32)>) -> bool {
        let before = self.hovered();
        self.pointer = pixel.map(|pixel| self.viewport().to_page(pixel));
        if self.is_pen_down() {
            return false;
        }
        let hovered = self.hovered();
        if let Some((index, _)) = hovered.filter(|_| hovered != before) {
            self.focus.control = index;
        }
        let has_cursor_moved = matches!(hovered, Some((_, (_, PAINT)))) && self.follow_pointer();
        hovered != before || has_cursor_moved
    }

    pub(super) fn click(&mut self) -> bool {
        let has_lifted = self.lift_pen();
        let (Some((index, (area, action))), Some((x, _))) = (self.hovered(), self.pointer) else {
            return has_lifted;
        };
        self.focus.control = index;
        let value = area.choice_value();
        match action {
            Action::Adjust(setting, _) if (value.x..value.x + 0.4 * value.w).contains(&x) => {
                self.perform(Action::Adjust(setting, -1))
            }
            Action::Seek => self.drag(),
            PAINT => self.follow_pointer() | self.perform(action),
            _ => self.perform(action),
        }
    }

    pub(super) fn drag(&mut self) -> bool {
        match (self.hovered(), self.pointer, &mut self.screen) {
            (Some((_, (area, Action::Seek))), Some((x, _)), Screen::Replay(viewer)) => {
                let track = area.slider_track();
                viewer.seek((viewer.ticks() as f32 * (x - track.x) / track.w).round() as u64);
                true
            }
            _ => self.is_pen_down() && self.follow_pointer(),
        }
    }

    /// Takes the editor's cursor to the cell that is nearest the pointer.
    fn follow_pointer(&mut self) -> bool {
        let (viewport, board) =
            (self.viewport(), self.controls().into_iter().find(|&(_, action)| action == PAINT));
        let (Screen::Editor(editor), Some((area, _)), Some((x, y))) =
            (&mut self.screen, board, self.pointer)
        else {
            return false;
        };
        let ((cell, board), before) =
            (viewport.to_pixels(area).fit_board(editor.sketch().size()), editor.cursor());
        let along =
            |pointer: f32, corner: f32| ((pointer * viewport.scale - corner) / cell).floor() as i32;
        editor.move_to((along(x, board.x), along(y, board.y)).into());
        editor.cursor() != before
    }
}
