//! What a shell tells the game.

use super::{App, Touch};
use crate::{
    session::Phase,
    ui::{Action, Screen},
};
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
    /// A finger, by a number of its own, at a pixel.
    Touch(i32, Touch, (f32, f32)),
    /// The browser's Back, which on a phone is a gesture.
    Back,
    FocusLost,
    /// The game is out of sight, and may be stopped without another word.
    Hide,
    Resize(u32, u32),
    /// How many pixels the platform counts as one.
    Density(f32),
    Quit,
}

impl App {
    pub fn handle(&mut self, input: Input) {
        let had_message = matches!(
            input,
            Input::Press(_) | Input::Click | Input::Back | Input::Touch(_, Touch::Down, _)
        ) && self.message.take().is_some();
        // Each handler says whether anything changed.
        let changed = match input {
            _ if self.has_quit => false,
            Input::Press(key) => !std::mem::replace(&mut self.has_keys, true) | self.press(key),
            Input::Repeat(key) => self.repeats(key) && self.press(key),
            Input::Point(pixel) => self.point(pixel),
            Input::Click => self.click(),
            Input::Drag => self.drag(),
            Input::Release => self.lift_pen(),
            Input::Touch(finger, touch, pixel) => self.touch(finger, touch, pixel),
            // Esc would resume.
            Input::Back if self.phase() == Some(Phase::Paused) && self.question.is_none() => {
                self.perform(Action::LeaveGame)
            }
            Input::Back => self.press(Key::Escape),
            Input::FocusLost => self.pause(),
            Input::Hide => self.save_all(),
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

    /// Whether Ctrl or Cmd with this letter means anything here. A browser keeps the others.
    pub fn has_shortcut(&self, letter: char) -> bool {
        matches!(self.screen, Screen::Editor(_)) && "zys".contains(letter)
    }

    /// Whether [`Input::Back`] leads anywhere in the game.
    pub fn can_go_back(&self) -> bool {
        !matches!(self.screen, Screen::Title)
    }

    /// How many times [`Input::Back`] must come before the title shows.
    pub fn steps_back(&self) -> usize {
        let steps = |screen: &Screen| match screen {
            Screen::Title => 0,
            Screen::Play(play) if play.is_trial() || play.has_ended() => 1,
            Screen::Play(play) if play.phase != Phase::Paused => 2,
            _ => 1,
        };
        let below: usize = self.trail.iter().map(|(screen, _)| steps(screen)).sum();
        below + steps(&self.screen) + usize::from(self.question.is_some())
    }

    /// Stops a game that is in motion.
    pub(super) fn pause(&mut self) -> bool {
        matches!(self.phase(), Some(Phase::Running | Phase::Countdown(_)))
            && self.perform(Action::Pause)
    }

    fn save_all(&mut self) -> bool {
        self.pause();
        for screen in Self::open_screens(&mut self.screen, &mut self.trail) {
            if let Screen::Play(play) = screen {
                play.keep_saved(&mut self.profile);
            }
        }
        self.rescue_level();
        self.profile.refresh();
        true
    }

    fn reshape(&mut self, size: (u32, u32), density: f32) -> bool {
        let (before, is_upright) = (self.viewport(), |(width, height)| width < height);
        // Whoever turns a phone cannot steer meanwhile.
        if !self.has_keys && is_upright(size) != is_upright(self.size) {
            self.pause();
        }
        (self.size, self.density) = (size, density);
        let changed = self.viewport() != before;
        if changed {
            self.mend_focus();
        }
        changed
    }
}
