//! Keys. The screen has the first say, and what it leaves mutes, goes back or works the controls.

use super::App;
use crate::{
    platform::Key,
    profile::Role,
    screen::KeyPress,
    ui::{Area, Step, neighbour},
};
use snake_core::Direction;

impl App {
    pub(super) fn press(&mut self, key: Key, gamepad: Option<usize>) -> bool {
        let is_typed = self.press_in_field(key);
        if is_typed {
            return true;
        }
        let press = self.describe(key, gamepad);
        if self.question.is_none() {
            let (screen, services) = self.screen_and_services();
            if let Some(next) = screen.press(press, services) {
                self.follow(next);
                return true;
            }
        }
        if press.role == Some(Role::Mute) {
            self.services.toggle_mute();
            true
        } else if key == Key::Escape {
            self.back()
        } else if key == Key::PageDown {
            self.scroll(Step::Forward)
        } else if key == Key::PageUp {
            self.scroll(Step::Back)
        } else if self.shows_focus() {
            self.work_controls(press)
        } else {
            false
        }
    }

    /// The keyboard repeats a key that is held.
    pub(super) fn repeat(&mut self, key: Key, gamepad: Option<usize>) -> bool {
        let is_typed = key == Key::Backspace && self.field().is_some();
        let repeats = is_typed || self.screen().repeats(self.describe(key, gamepad));
        if repeats { self.press(key, gamepad) } else { false }
    }

    fn describe(&self, key: Key, gamepad: Option<usize>) -> KeyPress {
        let role = match key {
            Key::Letter(letter) if gamepad.is_none() => self.profile().settings().keys.role(letter),
            _ => None,
        };
        let controls = self.controls();
        let is_on_surface =
            controls.get(self.focus()).is_some_and(|control| control.command.is_surface());
        KeyPress { key, role, is_on_surface, gamepad }
    }

    /// Uses the control that has the focus, or moves the focus.
    fn work_controls(&mut self, press: KeyPress) -> bool {
        let controls = self.controls();
        let here = self.focus();
        let Some(command) = controls.get(here).map(|control| &control.command) else {
            return false;
        };
        let step = match (press.key, press.direction()) {
            (Key::Enter | Key::Space, _) => Some(Step::Forward),
            (_, Some(Direction::Right)) if command.has_arrows() => Some(Step::Forward),
            (_, Some(Direction::Left)) if command.has_arrows() => Some(Step::Back),
            _ => None,
        };
        if let Some(step) = step {
            self.activate(command, step);
            return true;
        }

        let areas: Vec<Area> = controls.iter().map(|control| control.area).collect();
        let next = match press.direction() {
            Some(direction) => neighbour(&areas, here, direction),
            None if press.key == Key::Tab => Step::Forward.cycle_index(here, areas.len()),
            None => here,
        };
        self.set_focus(next);
        next != here
    }
}
