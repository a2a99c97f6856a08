//! From keys, swipes, taps and the pad to turns. Each goes the way that it looks on the screen,
//! however the board is turned.

use super::PlayScreen;
use crate::{
    platform::Key,
    profile::SteeringStyle,
    screen::KeyPress,
    screens::parts::{board_layout::PadRoom, steering},
    services::Services,
    session::Controller,
    ui::PadKey,
};
use snake_core::Direction::{self, Down, Left, Right, Up};

impl PlayScreen {
    pub(super) fn is_board_turned(&self, services: &Services) -> bool {
        services.turns_board(self.play.game())
    }

    /// A turn-based game has no way that it is going, to turn left or right from.
    pub(super) fn style(&self, services: &Services) -> SteeringStyle {
        match services.profile.settings().steering {
            SteeringStyle::LeftAndRight if self.play.listing.is_turn_based() => SteeringStyle::Pad,
            style => style,
        }
    }

    /// Only one person can have the pad.
    pub(super) fn pad_room(&self, services: &Services) -> PadRoom {
        if self.style(services) == SteeringStyle::FourWays || self.play.seats().people_count() != 1
        {
            PadRoom::None
        } else if self.play.listing.spec.is_some() {
            PadRoom::BesideFooter
        } else {
            PadRoom::InFooter
        }
    }

    /// Says whether the key is one that steers.
    pub(super) fn steer_by_key(&mut self, press: KeyPress, services: &Services) -> bool {
        let Some((controller, direction)) = self.meaning_of(press, services) else { return false };
        if let Some(key) = steering::meaning_of(direction, self.style(services)) {
            self.steer(controller, key, services);
        } else if let Some(heading) = self.play.heading(controller) {
            // Going straight on starts a game that waits.
            self.play.steer(controller, heading);
        }
        true
    }

    pub(super) fn steer(&mut self, controller: Controller, key: PadKey, services: &Services) {
        if !self.play.phase.takes_steering() || self.play.is_spectating() {
            return;
        }
        let Some(heading) = self.play.heading(controller) else { return };
        let turn = steering::way_on_board(key, heading, self.is_board_turned(services));
        self.play.steer(controller, turn);
    }

    /// Whether a tap anywhere turns the snake toward that side of the screen.
    pub(super) fn is_steered_by_taps(&self, services: &Services) -> bool {
        self.style(services) == SteeringStyle::LeftAndRight
            && self.play.seats().people_count() == 1
            && !self.play.is_spectating()
    }

    /// Whose key it is, and which way it points.
    fn meaning_of(&self, press: KeyPress, services: &Services) -> Option<(Controller, Direction)> {
        if let Some(direction) = press.direction() {
            return Some((press.controller(), direction));
        }
        let (Key::Letter(letter), None) = (press.key, press.role) else { return None };
        let spare_sets = services.profile.settings().keys.spare_sets();
        for (set, letters) in spare_sets.into_iter().enumerate() {
            if let Some(index) = letters.find(letter.to_ascii_uppercase()) {
                return Some((Controller::Spare(set), [Up, Left, Down, Right][index]));
            }
        }
        None
    }
}
