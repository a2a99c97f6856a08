//! What each key does in each phase of a game.

use super::{Action, PlayScreen};
use crate::{
    platform::Key,
    profile::Role,
    screen::{KeyPress, Next, Screen},
    services::Services,
    session::Phase,
    ui::Step,
};
use snake_core::Direction;

impl PlayScreen {
    /// `None` leaves the key to the app.
    pub(super) fn take_key(
        &mut self,
        press: KeyPress,
        services: &mut Services,
    ) -> Option<Next<Action>> {
        let phase = self.play.phase;
        if phase.takes_steering() && !self.play.is_spectating() {
            let has_steered = self.steer_by_key(press, services);
            if has_steered {
                return Some(Next::Stay);
            }
        }
        if let Some(action) = self.own_game_action(press) {
            return Some(self.perform(action, services));
        }
        if self.is_restart_key(press) {
            return Some(self.end_and_restart(services));
        }
        if hurries(press.key) && phase.takes_steering() && self.play.can_hurry() {
            self.play.pacer.is_hurried = true;
            return Some(Next::Stay);
        }
        let is_pause_key = press.key == Key::Escape || press.role == Some(Role::Pause);
        let action = match phase {
            Phase::Waiting | Phase::Running | Phase::Countdown(_) => self.action_in_play(press)?,
            Phase::Paused if is_pause_key => Action::Resume,
            // A player who was pressing the action key at the crash still sees the result.
            Phase::Ending(_) if self.action_label().is_some() => return Some(Next::Stay),
            Phase::Ending(_) | Phase::Over if press.key == Key::Space => Action::PlayAgain,
            // A player who meant to pause just before the crash still sees the result.
            Phase::Ending(_) if press.key == Key::Escape && !self.play.origin.is_trial() => {
                return Some(Next::Stay);
            }
            Phase::Paused | Phase::Ending(_) | Phase::Over => return None,
        };
        Some(self.perform(action, services))
    }

    /// What a key does while the game is under way, unless it steers.
    fn action_in_play(&self, press: KeyPress) -> Option<Action> {
        match press.direction() {
            Some(Direction::Right | Direction::Up) => Some(Action::FastForward(Step::Forward)),
            Some(Direction::Left | Direction::Down) => Some(Action::FastForward(Step::Back)),
            None if press.role == Some(Role::Pause) => Some(Action::Pause),
            None if press.key == Key::Space && self.play.verdict().is_some() => {
                Some(Action::PlayAgain)
            }
            None => None,
        }
    }

    /// Among several people, a slip of one finger must not end the game for all.
    fn is_restart_key(&self, press: KeyPress) -> bool {
        let is_shared = self.play.seats().people_count() > 1 && !self.play.listing.is_turn_based();
        press.key == Key::Letter('r') && press.role.is_none() && !is_shared
    }
}

/// Whether holding this key speeds a lone snake up. Space does unless it is a game's action key.
pub fn hurries(key: Key) -> bool {
    matches!(key, Key::Space | Key::Shift)
}
