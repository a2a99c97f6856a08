//! Stages 1 to 4: what each snake does by itself.

use crate::{
    Cause, Direction, FoodKind, Growth, Input, Reversal,
    board::{Link, Motion, Serpent, Spot, Tile},
    game::World,
};

/// The cell that a snake is about to enter.
#[derive(Clone, Copy)]
pub(super) struct Target {
    spot: Spot,
    link: Link,
    holds: Tile,
}

impl World {
    /// Stage 1. Says whether the snake moves.
    #[inline(always)]
    pub(super) fn steer(&mut self, snake: &mut Serpent, input: Input) -> bool {
        if !snake.is_alive() {
            return false;
        }
        snake.before = snake.pose;
        match input {
            Input::Go(direction) if direction != snake.pose.facing.opposite() => {
                snake.pose.facing = direction
            }
            Input::Go(reverse) if self.fixed.rules.reversal == Reversal::Fatal => {
                snake.pose.facing = reverse;
                self.suspect_collision();
            }
            Input::Go(_) | Input::KeepGoing => {}
            Input::Hold => {
                snake.motion = Motion::Still;
                return false;
            }
        }
        snake.motion = Motion::Moving;
        true
    }

    /// Stage 2.
    #[inline(always)]
    pub(super) fn aim(&self, snake: &Serpent) -> Target {
        let (spot, link) = self.grid.step(&self.fixed.topology, snake.pose.head, snake.pose.facing);
        Target { spot, link, holds: self.grid[spot] }
    }

    /// Stage 3. A snake that dies here leaves the board at once, and so blocks nobody.
    #[inline(always)]
    pub(super) fn survive_ground(&mut self, snake: &mut Serpent, target: Target) -> bool {
        snake.health = self.health_after(snake, target.spot, target.holds);
        let Some(cause) = ground_death(snake.health, target.holds) else {
            return true;
        };
        self.bury(snake, cause);
        false
    }

    #[inline(always)]
    fn health_after(&self, snake: &Serpent, spot: Spot, holds: Tile) -> i64 {
        if holds.is_food() {
            self.fixed.full_health
        } else {
            snake.health - self.fixed.hunger - i64::from(self.grid.hazard(spot))
        }
    }

    /// Stage 4, first half: the head moves off its cell, and the tail leaves or pays for growth.
    #[inline(always)]
    pub(super) fn leave(&mut self, snake: &mut Serpent, target: Target) {
        let neck = core::mem::replace(&mut snake.pose.head, target.spot);
        self.grid[neck] = self.grid[neck].into_body(target.link);
        if target.holds.is_food() {
            return self.grow_and_move_tail(snake, target.spot);
        }
        if let Some(other) = target.holds.owner().filter(|_| target.holds.is_head()) {
            self.suspect_swap(snake.id, other);
        }
        self.move_tail(snake);
    }

    #[cold]
    fn grow_and_move_tail(&mut self, snake: &mut Serpent, spot: Spot) {
        let food = self.pantry.get(&self.grid, spot);
        let FoodKind { growth, .. } = self.fixed.rules.food_kinds[food.map_or(0, |food| food.kind)];
        match self.fixed.rules.growth {
            Growth::AtOnce => {
                snake.owe(growth);
                self.move_tail(snake);
            }
            Growth::NextTick => {
                self.move_tail(snake);
                snake.owe(growth);
            }
        }
    }

    #[inline(always)]
    fn move_tail(&mut self, snake: &mut Serpent) {
        if snake.owed == 0 {
            return self.vacate_tail(snake);
        }
        snake.owed -= 1;
        snake.cells += 1;
        self.covered += 1;
        self.ask_for_review();
    }

    /// Stage 4, second half. A head that finds its cell taken waits for stage 5.
    #[inline(always)]
    pub(super) fn enter(&mut self, snake: &Serpent) {
        if self.grid[snake.pose.head] == Tile::EMPTY || self.reach_food(snake.pose.head) {
            self.place_head(snake.id, snake.pose.head, snake.pose.facing);
        } else {
            self.suspect_collision();
        }
    }

    #[cold]
    fn reach_food(&mut self, spot: Spot) -> bool {
        let food = self.pantry.take(&mut self.grid, spot);
        self.reached.extend(food);
        self.ask_for_review();
        food.is_some()
    }

    /// Whether stages 3 and 5 can spare a snake that steps toward `direction`, where no rival
    /// dies on the ground. It foresees the stages, so it lives beside them.
    pub(crate) fn may_survive(
        &self,
        snakes: &[Serpent],
        snake: &Serpent,
        direction: Direction,
    ) -> bool {
        let turns_round = direction == snake.pose.facing.opposite();
        if !snake.is_alive()
            || turns_round && (snake.cells > 1 || self.fixed.rules.reversal == Reversal::Ignore)
        {
            return false;
        }
        let (spot, _) = self.grid.step(&self.fixed.topology, snake.pose.head, direction);
        let holds = self.grid[spot];
        let leaves = |owner: &Serpent| owner.pose.tail == spot && owner.owed == 0;
        ground_death(self.health_after(snake, spot, holds), holds).is_none()
            && holds.owner().is_none_or(|owner| leaves(&snakes[owner.index()]))
    }
}

#[inline(always)]
fn ground_death(health: i64, holds: Tile) -> Option<Cause> {
    match holds {
        _ if health <= 0 => Some(Cause::Starved),
        Tile::BORDER => Some(Cause::Edge),
        Tile::WALL => Some(Cause::Wall),
        _ => None,
    }
}
