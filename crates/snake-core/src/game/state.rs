use super::{SnakeId, World};
use crate::{
    Outcome, RandomSource, Setup, SetupError,
    board::{Serpent, Tile},
    rng::Dice,
    setup::Plan,
};
use alloc::vec::Vec;

/// A game without its generator, so that the rules compile once for all generators.
#[derive(Default)]
pub(crate) struct State {
    pub snakes: Vec<Serpent>,
    pub world: World,
    pub outcome: Option<Outcome>,
    pub words_drawn: u64,
    /// Kept only so that a restart need not allocate.
    plan: Plan,
}

impl State {
    /// Replaces this state with a new game, or changes nothing.
    pub fn start(&mut self, setup: &Setup, rng: &mut dyn RandomSource) -> Result<(), SetupError> {
        let mut drawn = 0;
        let dice = &mut Dice { rng, drawn: &mut drawn };
        self.load(setup, false, dice)?;
        for kind in 0..setup.rules.food_kinds.len() {
            self.world.top_up(kind, dice);
        }
        self.world.events.clear();
        self.words_drawn = drawn;
        Ok(())
    }

    /// Replaces this state with exactly the position that `setup` states, or changes nothing.
    pub fn load(
        &mut self,
        setup: &Setup,
        ended: bool,
        dice: &mut Dice<'_>,
    ) -> Result<(), SetupError> {
        self.plan.check(setup, ended, dice)?;

        let world = &mut self.world;
        world.reset(&setup.rules, &self.plan.topology, setup.tick);
        for &wall in &setup.walls {
            let spot = world.grid.spot(wall);
            if world.grid[spot] != Tile::WALL {
                world.grid.place_wall(spot);
            }
        }
        for &(at, damage) in &setup.hazards {
            world.grid.set_hazard(world.grid.spot(at), damage);
        }
        for food in &setup.foods {
            world.place_food(world.grid.spot(food.at), food.kind, food.life);
            world.events.clear();
        }
        self.snakes.clear();
        for (index, start) in setup.snakes.iter().enumerate() {
            self.snakes.push(world.lay_snake(SnakeId(index as u16), start, self.plan.body(index)));
        }
        self.outcome = None;
        Ok(())
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self {
            snakes: self.snakes.clone(),
            world: self.world.clone(),
            outcome: self.outcome,
            words_drawn: self.words_drawn,
            plan: Plan::default(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { snakes, world, outcome, words_drawn, plan: _ } = source;
        self.snakes.clone_from(snakes);
        self.world.clone_from(world);
        (self.outcome, self.words_drawn) = (*outcome, *words_drawn);
    }
}
