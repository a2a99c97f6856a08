//! Passing on what a shell tells the game. Each handler says whether the picture may have changed.

use super::App;
use crate::{
    platform::{Input, Key, Touch},
    session::Phase,
};

impl App {
    pub fn handle(&mut self, input: Input) {
        if self.has_quit {
            return;
        }
        let begins_an_action = matches!(
            input,
            Input::Press(_)
                | Input::GamepadPress(..)
                | Input::Use(_)
                | Input::Click
                | Input::Back
                | Input::Touch(_, Touch::Down, _)
        );
        if begins_an_action {
            self.clear_message();
            let has_closed = self.close_if_taken_over();
            if has_closed {
                return;
            }
        }
        match input {
            Input::Press(_) | Input::GamepadPress(..) => self.set_has_keys(true),
            Input::Touch(..) => self.set_has_keys(false),
            _ => {}
        }
        let has_changed = self.dispatch(input);
        if has_changed {
            self.revision.page += 1;
        }
    }

    /// Whether Ctrl or Cmd with this letter means anything here. A browser keeps the other shortcuts.
    pub fn has_shortcut(&self, letter: char) -> bool {
        self.screen().has_shortcut(letter)
    }

    /// How many times [`Input::Back`] must come before the title shows.
    pub fn steps_back(&self) -> usize {
        let screens: usize = self.stack.iter().map(|open| open.screen.steps_back()).sum();
        if self.question.is_some() { screens + 1 } else { screens }
    }

    /// Stops a game that is in motion. Says whether there was one.
    pub(super) fn pause(&mut self) -> bool {
        if !self.is_in_motion() {
            return false;
        }
        self.top_mut().screen.pause();
        self.reset_focus();
        true
    }

    fn dispatch(&mut self, input: Input) -> bool {
        match input {
            Input::Press(key) => self.press(key, None),
            Input::Repeat(key) => self.repeat(key, None),
            Input::GamepadPress(gamepad, key) => self.press(key, Some(gamepad)),
            Input::GamepadRepeat(gamepad, key) => self.repeat(key, Some(gamepad)),
            Input::Lift(key) => {
                self.top_mut().screen.lift(key);
                false
            }
            Input::Text(character) => self.type_character(character),
            Input::Wheel(notches) => self.turn_wheel(notches),
            Input::Focus(index) => self.focus_by_index(index),
            Input::Use(index) => self.use_by_index(index),
            Input::Point(pixel) => self.point(pixel),
            Input::Click => self.click(),
            Input::Drag => self.drag(),
            Input::Release => self.release_pointer(),
            Input::Touch(finger, touch, pixel) => self.touch(finger, touch, pixel),
            // Esc would resume a paused game, and do nothing in one that is ending.
            Input::Back if matches!(self.phase(), Some(Phase::Paused | Phase::Ending(_))) => {
                self.back()
            }
            Input::Back => self.press(Key::Escape, None),
            Input::FocusLost => {
                self.release_arrow();
                self.pause()
            }
            Input::Hide => {
                self.keep_all_safe();
                true
            }
            Input::Quit if self.is_asking_to_quit() => {
                self.quit();
                true
            }
            Input::Quit => {
                self.ask_to_quit();
                true
            }
            Input::Resize(width, height) => self.reshape((width, height), self.density),
            Input::Density(density) => self.reshape(self.size, density),
        }
    }

    fn clear_message(&mut self) {
        if self.services.message.is_some() {
            self.services.message = None;
            self.revision.page += 1;
        }
    }

    /// Pages speak of keys or of swipes, by what the player used last.
    fn set_has_keys(&mut self, has_keys: bool) {
        self.services.has_seen_keys |= has_keys;
        if self.services.has_keys != has_keys {
            self.services.has_keys = has_keys;
            self.revision.page += 1;
        }
    }

    /// Leaves a game that has gone on in another running copy, since it must not be played twice.
    pub(super) fn close_if_taken_over(&mut self) -> bool {
        let (screen, services) = self.screen_and_services();
        let is_taken_over = screen.is_taken_over(services);
        if is_taken_over {
            self.close_top();
            self.show_top();
            self.services.tell("This game has gone on in another window");
            self.guard_against_stray_clicks();
        }
        is_taken_over
    }

    fn keep_all_safe(&mut self) {
        self.finish_typing();
        self.pause();
        for open in self.stack.iter_mut().rev() {
            open.screen.keep_safe(&mut self.services);
        }
        self.services.profile.refresh();
    }

    fn reshape(&mut self, size: (u32, u32), density: f32) -> bool {
        let is_upright = |(width, height)| width < height;
        // Whoever turns a phone cannot steer meanwhile.
        if !self.services.has_keys && is_upright(size) != is_upright(self.size) {
            self.pause();
        }
        let viewport_before = self.viewport();
        self.size = size;
        self.density = density;
        self.services.window_area = self.viewport().page();
        let has_changed = self.viewport() != viewport_before;
        if has_changed {
            self.mend_focus();
        }
        has_changed
    }
}
