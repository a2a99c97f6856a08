//! A game that the computer plays for show: behind the title, or as the custom game's preview.

use super::{
    new_game::{NewGame, Origin},
    phase::Phase,
    play::Play,
};
use crate::{
    catalog::{self, Catalog, Listing},
    profile::{GameOptions, Rounds, Speed},
    seats::Seats,
};
use snake_bot::Strength;
use snake_core::Mode;
use snake_view::Scene;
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

    /// Plays on in silence.
    pub fn advance(&mut self, elapsed: Duration) {
        self.0.advance(elapsed, &mut Vec::new());
    }

    pub fn board(&self) -> Scene<'_> {
        self.0.board()
    }

    pub fn listing(&self) -> &Listing {
        &self.0.listing
    }
}
