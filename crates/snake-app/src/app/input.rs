//! What keys and the mouse mean on each screen.

use super::App;
use crate::{
    profile::Role,
    session::{Hand, Phase},
    ui::{Action, Area, Screen, Setting, Viewport, neighbour},
};
use snake_core::Direction::{self, Down, Left, Right, Up};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// A key that can be bound: a letter, a digit or a mark.
    Letter(char),
    Enter,
    Space,
    Escape,
    Tab,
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
    Click,
    /// The pointer has moved with its button down.
    Drag,
    FocusLost,
    Resize(u32, u32),
    Quit,
}

impl App {
    pub fn handle(&mut self, input: Input) {
        let changed = match input {
            _ if self.has_quit => false,
            Input::Press(key) => self.press(key),
            Input::Repeat(key) => {
                let repeats = self.phase().is_none() && !self.is_binding();
                repeats && self.direction(key).is_some() && self.press(key)
            }
            Input::Point(pixel) => self.point(pixel),
            Input::Click => self.click(|_| true),
            Input::Drag => self.click(|action| action == Action::Seek),
            Input::FocusLost => {
                matches!(self.phase(), Some(Phase::Running | Phase::Countdown(_)))
                    && self.perform(Action::Pause)
            }
            Input::Quit => {
                let answers = self.controls();
                let was_asked = answers.iter().any(|&(_, action)| action == Action::QuitAnyway);
                self.perform(if was_asked { Action::QuitAnyway } else { Action::Quit })
            }
            Input::Resize(width, height) => {
                let size = (width.max(1), height.max(1));
                std::mem::replace(&mut self.size, size) != size
            }
        };
        self.revision += u64::from(changed);
    }

    fn is_binding(&self) -> bool {
        matches!(self.screen, Screen::Settings { binding: Some(_) })
    }

    fn role(&self, key: Key) -> Option<Role> {
        if let Key::Letter(letter) = key { self.profile.settings().keys.role(letter) } else { None }
    }

    fn direction(&self, key: Key) -> Option<(Hand, Direction)> {
        match (key, self.role(key)) {
            (Key::Arrow(direction), _) => Some((Hand::Arrows, direction)),
            (_, Some(Role::Up)) => Some((Hand::Letters, Up)),
            (_, Some(Role::Left)) => Some((Hand::Letters, Left)),
            (_, Some(Role::Down)) => Some((Hand::Letters, Down)),
            (_, Some(Role::Right)) => Some((Hand::Letters, Right)),
            _ => None,
        }
    }

    /// Like the other handlers, it says whether anything changed.
    fn press(&mut self, key: Key) -> bool {
        let (role, direction) = (self.role(key), self.direction(key));
        let pauses = key == Key::Escape || role == Some(Role::Pause);
        let action = match (&mut self.screen, key) {
            (Screen::Settings { binding: binding @ Some(_) }, _) => {
                if let (Some(role), Key::Letter(letter)) = (binding.take(), key) {
                    self.profile.change_settings(move |settings| settings.keys.bind(role, letter));
                }
                return true;
            }
            _ if role == Some(Role::Mute) => Action::Adjust(Setting::Sound, 1),
            (_, Key::Escape) if self.question.is_some() => Action::Dismiss,
            _ if self.question.is_some() => return self.navigate(key),

            (Screen::Play(play), _) => match (play.phase, direction) {
                (Phase::Ending(_) | Phase::Over, _) if key == Key::Space => Action::PlayAgain,
                (Phase::Over, _) if key == Key::Escape => Action::MainMenu,
                (Phase::Paused, _) if pauses => Action::Resume,
                (Phase::Paused | Phase::Over, _) => return self.navigate(key),
                (Phase::Ending(_), _) => return false,
                _ if pauses => Action::Pause,
                (_, Some((hand, turn))) if !play.is_spectating() => {
                    play.steer(hand, turn);
                    return true;
                }
                (_, Some((_, Right | Up))) => Action::Adjust(Setting::FastForward, 1),
                (_, Some((_, Left | Down))) => Action::Adjust(Setting::FastForward, -1),
                _ if key == Key::Space && play.options.players > 0 && play.is_spectating() => {
                    Action::PlayAgain
                }
                _ => return false,
            },

            (Screen::Title, Key::Escape) => return false,
            (_, Key::Escape) => Action::Back,
            (Screen::Replay { .. }, _) => match (key, direction) {
                (Key::Home, _) => Action::Rewind,
                (Key::End, _) => Action::SkipToEnd,
                (_, Some((_, Left))) => Action::Skip(-1),
                (_, Some((_, Right))) => Action::Skip(1),
                (_, Some((_, Up))) => Action::Adjust(Setting::FastForward, 1),
                (_, Some((_, Down))) => Action::Adjust(Setting::FastForward, -1),
                _ if pauses || key == Key::Space => Action::ToggleReplay,
                _ => return self.navigate(key),
            },
            _ => return self.navigate(key),
        };
        self.perform(action)
    }

    pub(super) fn controls(&self) -> Vec<(Area, Action)> {
        self.page().into_iter().filter_map(|widget| Some((widget.area, widget.action?))).collect()
    }

    fn navigate(&mut self, key: Key) -> bool {
        let (areas, actions): (Vec<_>, Vec<_>) = self.controls().into_iter().unzip();
        let Some(&action) = actions.get(self.focus) else { return false };
        let focus = match (key, self.direction(key), action) {
            (Key::Enter | Key::Space, ..) => return self.perform(action),
            (_, Some((_, side @ (Left | Right))), Action::Adjust(setting, _)) => {
                return self.perform(Action::Adjust(setting, side.offset().0));
            }
            (_, Some((_, direction)), _) => neighbour(&areas, self.focus, direction),
            (Key::Tab, ..) => (self.focus + 1) % areas.len(),
            _ => self.focus,
        };
        std::mem::replace(&mut self.focus, focus) != focus
    }

    fn hovered(&self) -> Option<(usize, (Area, Action))> {
        let pointer = self.pointer?;
        self.controls().into_iter().enumerate().find(|(_, (area, _))| area.contains(pointer))
    }

    fn point(&mut self, pixel: Option<(f32, f32)>) -> bool {
        let before = self.hovered();
        self.pointer = pixel.map(|pixel| Viewport::new(self.size).to_page(pixel));
        let hovered = self.hovered();
        if let Some((index, _)) = hovered.filter(|_| hovered != before) {
            self.focus = index;
        }
        hovered != before
    }

    fn click(&mut self, takes: impl Fn(Action) -> bool) -> bool {
        let hovered = self.hovered().filter(|&(_, (_, action))| takes(action));
        let (Some((index, (area, action))), Some((x, _))) = (hovered, self.pointer) else {
            return false;
        };
        self.focus = index;
        let value = area.choice_value();
        match (action, &mut self.screen) {
            (Action::Adjust(setting, _), _) if (value.x..value.x + 48.0).contains(&x) => {
                self.perform(Action::Adjust(setting, -1))
            }
            (Action::Seek, Screen::Replay { viewer, .. }) => {
                // The slider's track ends half its height short of each side.
                let track = area.inset(area.h / 2.0, 0.0);
                viewer.seek((viewer.ticks() as f32 * (x - track.x) / track.w).round() as u64);
                true
            }
            _ => self.perform(action),
        }
    }
}
