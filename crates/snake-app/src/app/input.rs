//! What a shell tells the game.

use super::App;
use crate::{session::Phase, ui::Action};
use snake_core::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// A key that can be bound: a letter, a digit or a mark.
    Letter(char),
    /// A letter with Ctrl or Cmd. Only the editor has any.
    Shortcut(char),
    Enter,
    Space,
    Escape,
    Tab,
    Backspace,
    Home,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(Key),
    /// The keyboard repeats a key that is held.
    Repeat(Key),
    /// The pointer is at this pixel, or has left the window.
    Point(Option<(f32, f32)>),
    /// The pointer's button goes down.
    Click,
    /// The pointer has moved with its button down.
    Drag,
    Release,
    FocusLost,
    Resize(u32, u32),
    /// How many pixels the platform counts as one.
    Density(f32),
    Quit,
}

impl App {
    pub fn handle(&mut self, input: Input) {
        let had_message =
            matches!(input, Input::Press(_) | Input::Click) && self.message.take().is_some();
        // Each handler says whether anything changed.
        let changed = match input {
            _ if self.has_quit => false,
            Input::Press(key) => self.press(key),
            Input::Repeat(key) => self.repeats(key) && self.press(key),
            Input::Point(pixel) => self.point(pixel),
            Input::Click => self.click(),
            Input::Drag => self.drag(),
            Input::Release => self.lift_pen(),
            Input::FocusLost => {
                matches!(self.phase(), Some(Phase::Running | Phase::Countdown(_)))
                    && self.perform(Action::Pause)
            }
            Input::Quit => {
                let was_asked =
                    self.controls().iter().any(|&(_, action)| action == Action::QuitAnyway);
                self.perform(if was_asked { Action::QuitAnyway } else { Action::Quit })
            }
            Input::Resize(width, height) => self.reshape((width, height), self.density),
            Input::Density(density) => self.reshape(self.size, density),
        };
        self.revision.page += u64::from(changed || had_message);
    }

    fn reshape(&mut self, size: (u32, u32), density: f32) -> bool {
        let before = self.viewport();
        (self.size, self.density) = (size, density);
        let changed = self.viewport() != before;
        if changed {
            self.mend_focus();
        }
        changed
    }
}
