//! The editor's keys.

use super::{Action, EditorScreen, Then};
use crate::{
    editor::Tool,
    platform::Key,
    screen::{KeyPress, Next, Screen},
    services::Services,
};
use snake_core::Pos;

impl EditorScreen {
    /// `None` leaves the key to the app.
    pub(super) fn take_key(
        &mut self,
        press: KeyPress,
        services: &mut Services,
    ) -> Option<Next<Action>> {
        match press.key {
            Key::Arrow(direction) if press.is_on_surface => {
                let cursor = self.editor.cursor();
                let (right, down) = direction.offset();
                self.editor.move_to(Pos::new(cursor.x + right, cursor.y + down));
                let moved_cursor = self.editor.cursor();
                self.editor.view.look_at(moved_cursor);
            }
            Key::Enter | Key::Escape if self.editor.is_pen_down() => self.editor.pen_up(),
            Key::Space if press.is_on_surface => {
                self.paint(services);
                self.editor.pen_up();
            }
            key => {
                self.editor.pen_up();
                let action = self.action_of(key)?;
                return Some(self.perform(action, services));
            }
        }
        Some(Next::Stay)
    }

    fn action_of(&self, key: Key) -> Option<Action> {
        Some(match key {
            Key::Letter(digit @ '1'..='6') => {
                Action::Pick(Tool::ALL[digit as usize - '1' as usize])
            }
            Key::Letter('z') | Key::Shortcut('z') => Action::Undo,
            Key::Letter('y') | Key::Shortcut('y') => Action::Redo,
            Key::Letter('s') | Key::Shortcut('s') => Action::Save(Then::Stay),
            Key::Letter('x') => Action::Zoom,
            Key::Letter('t') => Action::Try,
            Key::Letter('b') | Key::Escape if self.shows_options => Action::ShowTools,
            Key::Letter('b') => Action::ShowOptions,
            _ => return None,
        })
    }
}
