//! A game that the computer plays for show: behind the title, or as the custom game's preview.

use super::{Origin, Phase, Play};
use crate::{
    catalog::{self, Catalog, Listing},
    profile::{GameOptions, Rounds, Speed, Strength},
    scene::Scene,
};
use snake_core::{Direction, FoodKind, FoodLook, Mode, Pace, Setup, Start};
use std::time::Duration;

/// A longer snake makes too busy a picture.
const MOST_CELLS: usize = 70;

pub struct Demo(Play);

impl Demo {
    pub fn new(mode: Mode, catalog: &Catalog, seed: u64) -> Self {
        let (game, listing) = (catalog::new_game(&mode, seed), catalog.listing(&mode));
        let (speed, strength, rounds) = (Speed::Normal, Strength::Medium, Rounds::default());
        let options = GameOptions { mode, speed, players: 0, strength, rounds, begun_at: 0 };
        Self(Play::start(options, listing, game, Origin::Menu))
    }

    pub fn for_title(catalog: &Catalog, seed: u64) -> Self {
        let start = Start::at((6, 13), Direction::Right).cells(7);
        let setup = Setup::new(24, 16).food_kinds([FoodKind::new().keep(4)]).snake(start);
        let mut mode = Mode::new("demo", setup);
        (mode.pace, mode.food_look) = (Pace::per_second(6), FoodLook::Varied);
        Self::new(mode, catalog, seed)
    }

    /// Whether it is time for a new one.
    pub fn is_finished(&self) -> bool {
        self.0.phase == Phase::Over || self.0.game().first_snake().body().len() > MOST_CELLS
    }

    /// It makes no sound.
    pub fn advance(&mut self, elapsed: Duration) {
        self.0.advance(elapsed, &mut Vec::new());
    }

    pub fn scene(&self) -> Scene<'_> {
        self.0.board()
    }

    pub fn listing(&self) -> &Listing {
        &self.0.listing
    }
}
