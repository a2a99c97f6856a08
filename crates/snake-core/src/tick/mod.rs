//! The rules of a tick, as eight stages. This is their only implementation.

mod collide;
mod ending;
mod movement;
mod restock;

pub(crate) use collide::Collisions;
use movement::Target;

use crate::{
    Event, Input, RandomSource,
    board::{Motion, Serpent},
    game::{State, World},
};
use core::hint::cold_path;

impl State {
    #[inline(always)]
    pub fn tick(&mut self, inputs: &[Input], rng: &mut dyn RandomSource) {
        self.world.events.clear();
        if self.outcome.is_some() {
            cold_path();
            return;
        }
        self.world.tick += 1;
        match &mut self.snakes[..] {
            // Told that there is one snake, the compiler drops the loops.
            [snake] => self.world.move_snakes(core::slice::from_mut(snake), inputs),
            snakes => self.world.move_many_snakes(snakes, inputs),
        }
        if self.world.tick >= self.world.next_review {
            self.review(rng);
        }
    }

    /// Stages 5 to 8, which have nothing to do on most ticks. Whatever gives them work calls
    /// [`World::ask_for_review`].
    fn review(&mut self, rng: &mut dyn RandomSource) {
        self.world.collide(&mut self.snakes);
        self.eat();
        self.outcome = self.ending();
        match self.outcome {
            Some(outcome) => self.world.events.push(Event::Ended { outcome }),
            None => self.restock(rng),
        }
    }

    /// Stage 6. A food that any head reached is gone, and only a survivor scores it.
    fn eat(&mut self) {
        let world = &mut self.world;
        for food in world.reached.drain(..) {
            let (at, kind) = (food.spot.pos(), food.kind);
            world.events.push(match world.grid[food.spot].owner() {
                Some(snake) => {
                    let points = world.fixed.rules.food_kinds[kind].points;
                    let score = &mut self.snakes[snake.index()].score;
                    *score = score.saturating_add(points);
                    Event::Ate { snake, at, kind, points }
                }
                None => Event::FoodRemoved { at, kind },
            });
        }
    }
}

impl World {
    /// Stages 1 to 4. Every tail leaves before any head enters, so the snakes' order is no matter.
    #[inline(always)]
    fn move_snakes(&mut self, snakes: &mut [Serpent], inputs: &[Input]) {
        let mut inputs = inputs.iter().copied();
        for snake in snakes.iter_mut() {
            if self.steer(snake, inputs.next().unwrap_or_default()) {
                match self.aim_at_open_ground(snake) {
                    // Told that the target is empty, the compiler drops the tests of what it holds.
                    Some(target) => self.set_out(snake, target),
                    None => {
                        cold_path();
                        self.aim_and_set_out(snake);
                    }
                }
            }
        }
        for snake in snakes.iter().filter(|snake| snake.motion == Motion::Moving) {
            self.enter(snake);
        }
    }

    #[inline(always)]
    fn set_out(&mut self, snake: &mut Serpent, target: Target) {
        if self.survive_ground(snake, target) {
            self.leave(snake, target);
        }
    }

    // These two keep the longer paths out of the caller's loop.

    #[inline(never)]
    fn aim_and_set_out(&mut self, snake: &mut Serpent) {
        self.set_out(snake, self.aim(snake.pose.head, snake.pose.facing));
    }

    #[inline(never)]
    fn move_many_snakes(&mut self, snakes: &mut [Serpent], inputs: &[Input]) {
        self.move_snakes(snakes, inputs);
    }
}
