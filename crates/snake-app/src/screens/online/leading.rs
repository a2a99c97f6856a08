//! What a room's leader chooses.

use super::room::RoomScreen;
use crate::{recipe::CUSTOM, services::Services, spec::name_of, ui::Step};
use snake_bot::Strength;
use snake_core::Mode;

impl RoomScreen {
    /// How many modes the leader chooses from. Snake's custom game counts as the last of them.
    pub(super) fn mode_count(&self, services: &Services) -> usize {
        self.modes.len() + usize::from(has_custom_game(services))
    }

    pub(super) fn step_mode(&mut self, step: Step, services: &mut Services) {
        let count = self.mode_count(services);
        let chosen = self.visit.client.mode();
        let index = self.modes.iter().position(|mode| mode == chosen).unwrap_or(self.modes.len());
        match self.modes.get(step.cycle_index(index, count)).cloned() {
            Some(mode) => self.choose(&mode, self.visit.client.strength(), services),
            None => self.choose_custom_game(services),
        }
    }

    pub(super) fn step_strength(&mut self, step: Step, services: &mut Services) {
        let mode = self.visit.client.mode().clone();
        self.choose(&mode, step.cycle(self.visit.client.strength(), Strength::ALL), services);
    }

    pub(super) fn choose_custom_game(&mut self, services: &mut Services) {
        let mode = services.profile.settings().online_custom.mode();
        self.choose(&mode, self.visit.client.strength(), services);
    }

    fn choose(&mut self, mode: &Mode, strength: Strength, services: &mut Services) {
        if let Err(error) = self.visit.client.choose(mode, strength) {
            services.tell(&format!("That cannot be played: {error}"));
        }
    }
}

pub(super) fn has_custom_game(services: &Services) -> bool {
    services.catalog.spec().is_none()
}

/// What the menu calls a mode.
pub(super) fn label_of(mode: &Mode) -> &str {
    if mode.name == CUSTOM { CUSTOM } else { name_of(mode) }
}
