//! A game that the computer plays for show: behind the title, or as the custom game's preview.

use super::{
    new_game::{NewGame, Origin},
    play::{Phase, Play},
};
use crate::{
    catalog::{self, Catalog, Listing},
    profile::{GameOptions, Rounds, Speed},
    scene::Scene,
    seats::Seats,
};
use snake_bot::Strength;
use snake_core::Mode;
use std::time::Duration;

/// A longer snake makes too busy a picture.
const MOST_CELLS: usize = 70;

pub struct Demo(Play);

impl Demo {
    pub fn new(mode: Mode, catalog: &Catalog, seed: u64) -> Self {
        let game = catalog::new_game(&mode, seed);
        let listing = catalog.listing(&mode);
        let options = GameOptions {
            mode,
            speed: Speed::Normal,
            seats: Seats::new(0, game.snakes().len()),
            strength: Strength::Medium,
            rounds: Rounds::default(),
            begun_at: 0,
        };
        Self(Play::start(NewGame { options, origin: Origin::Menu }, listing, game))
    }

    /// Whether it is time for a new one.
    pub fn is_finished(&self) -> bool {
        self.0.phase == Phase::Over || self.0.game().first_snake().body().len() > MOST_CELLS
    }

    /// Plays on in silence. Says whether walls or hazards have changed.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let terrain_before = self.0.animation.terrain_id;
        self.0.advance(elapsed, &mut Vec::new());
        self.0.animation.terrain_id != terrain_before
    }

    pub fn scene(&self) -> Scene<'_> {
        self.0.board()
    }

    pub fn listing(&self) -> &Listing {
        &self.0.listing
    }
}
