//! What keys mean on each screen.

use super::{App, Key};
use crate::{
    profile::Role,
    session::{Hand, Phase},
    ui::{Action, Screen, Setting, neighbour},
};
use snake_core::Direction::{self, Down, Left, Right, Up};

impl App {
    /// Whether a key that is held acts again.
    pub(super) fn repeats(&self, key: Key) -> bool {
        match self.screen {
            Screen::Play(_) | Screen::Keys { binding: Some(_) } => false,
            Screen::Editor(_) => {
                matches!(
                    key,
                    Key::Arrow(_)
                        | Key::Backspace
                        | Key::Letter('z' | 'y')
                        | Key::Shortcut('z' | 'y')
                )
            }
            _ => self.direction(key).is_some(),
        }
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

    pub(super) fn press(&mut self, key: Key) -> bool {
        if self.question.is_none() && self.press_in_editor(key) {
            return true;
        }
        let (role, direction) = (self.role(key), self.direction(key));
        let pauses = key == Key::Escape || role == Some(Role::Pause);
        let action = match (&mut self.screen, key) {
            (Screen::Keys { binding: binding @ Some(_) }, _) => {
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
                (Phase::Over, _) if key == Key::Escape => Action::LeaveGame,
                (Phase::Paused, _) if pauses => Action::Resume,
                _ if key == Key::Escape && play.is_trial() => Action::LeaveGame,
                (Phase::Paused | Phase::Over, _) => return self.navigate(key),
                (Phase::Ending(_), _) => return false,
                _ if pauses => Action::Pause,
                (_, Some((hand, turn))) if !play.is_spectating() => {
                    play.steer(hand, turn);
                    return true;
                }
                (_, Some((_, Right | Up))) => Action::Adjust(Setting::FastForward, 1),
                (_, Some((_, Left | Down))) => Action::Adjust(Setting::FastForward, -1),
                _ if key == Key::Space && play.verdict().is_some() => Action::PlayAgain,
                _ => return false,
            },

            (Screen::Title, Key::Escape) => return false,
            (_, Key::Escape) => Action::Back,
            (Screen::Replay(_), _) => match (key, direction) {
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

    fn navigate(&mut self, key: Key) -> bool {
        let (areas, actions): (Vec<_>, Vec<_>) = self.controls().into_iter().unzip();
        let here = self.focus.control;
        let Some(&action) = actions.get(here) else { return false };
        self.focus.control = match (key, self.direction(key), action) {
            (Key::Enter | Key::Space, ..) => return self.perform(action),
            (_, Some((_, side @ (Left | Right))), Action::Adjust(setting, _)) => {
                return self.perform(Action::Adjust(setting, side.offset().0));
            }
            (_, Some((_, direction)), _) => neighbour(&areas, here, direction),
            (Key::Tab, ..) => (here + 1) % areas.len(),
            _ => here,
        };
        self.focus.control != here
    }
}
