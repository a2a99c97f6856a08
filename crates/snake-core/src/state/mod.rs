//! All that a game holds, and the small changes that ticks and edits are both made of.

mod bodies;
mod config;
mod deaths;
mod report;
mod world;

pub(crate) use config::{add_portals, add_rules};
pub use deaths::Remains;
pub(crate) use report::Report;
pub(crate) use world::{Collisions, Contest, PossibleSwap, World};

use crate::{
    Outcome, SeededRng, Setup, SetupError, SnakeId,
    board::{HostData, SnakeState, Tile},
    copy::copy_vec,
    rng::Dice,
    setup::Validator,
};
use alloc::{boxed::Box, vec::Vec};

/// A game without its generator, so that the rules compile once for all generators.
#[derive(Default)]
pub(crate) struct State {
    pub snakes: Vec<SnakeState>,
    pub world: World,
    pub outcome: Option<Outcome>,
    pub words_drawn: u64,
    /// Lets a checker tell that it missed an edit. Like events, it is no part of the position.
    pub edits_made: u64,
    /// Kept only so that a restart need not allocate. Copies have none, and are smaller for it.
    pub validator: Option<Box<Validator>>,
}

impl State {
    /// Replaces this state with exactly the position that `setup` states, or changes nothing.
    pub fn load(
        &mut self,
        setup: &Setup,
        ended: bool,
        dice: &mut Dice<'_>,
    ) -> Result<(), SetupError> {
        let validator = self.validator.get_or_insert_default();
        validator.validate(setup, ended, dice)?;

        let world = &mut self.world;
        world.reset(&setup.rules, &validator.topology, setup.tick);
        for &wall in &setup.walls {
            let cell = world.grid.pack(wall);
            if world.grid[cell] != Tile::WALL {
                world.grid.place_wall(cell);
            }
        }
        for hazard in &setup.hazards {
            world.grid.set_hazard(world.grid.pack(hazard.at), hazard.damage);
        }
        world.host = HostData::new(&setup.pieces, &setup.counters);
        for solid in setup.pieces.iter().filter(|placed| placed.piece.is_solid()) {
            world.grid.place_solid_piece(world.grid.pack(solid.at));
        }
        for food in &setup.foods {
            world.place_food::<false>(world.grid.pack(food.at), food.kind, food.life);
        }
        self.snakes.clear();
        for (index, start) in setup.snakes.iter().enumerate() {
            let id = SnakeId(index as u16);
            let snake = world.lay_snake(id, start, validator.body(index));
            self.snakes.push(snake);
        }
        self.outcome = None;
        Ok(())
    }

    /// As [`load`](Self::load), where no generator is at hand. It says whether the setup had a
    /// random start, which is then laid out as by seed 0.
    pub fn load_unseeded(&mut self, setup: &Setup, ended: bool) -> Result<bool, SetupError> {
        let mut drawn = 0;
        self.load(setup, ended, &mut Dice { rng: &mut SeededRng::new(0), drawn: &mut drawn })?;
        Ok(drawn > 0)
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self {
            snakes: self.snakes.clone(),
            world: self.world.clone(),
            outcome: self.outcome,
            words_drawn: self.words_drawn,
            edits_made: self.edits_made,
            validator: None,
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let Self { snakes, world, outcome, words_drawn, edits_made, validator: _ } = source;
        copy_vec(&mut self.snakes, snakes);
        self.world.clone_from(world);
        self.outcome = *outcome;
        self.words_drawn = *words_drawn;
        self.edits_made = *edits_made;
    }
}
