//! Stages 1 to 4: what each snake does by itself.

use crate::{
    Cause, Direction, Growth, Input, Reversal,
    board::{Link, Motion, Serpent, Spot, Tile},
    game::World,
};
use core::hint::cold_path;

/// The cell that a snake is about to enter.
#[derive(Clone, Copy)]
pub(super) struct Target {
    spot: Spot,
    link: Link,
    holds: Tile,
    hazard: u32,
}

impl World {
    /// Stage 1. Says whether the snake moves.
    #[inline(always)]
    pub(super) fn steer(&mut self, snake: &mut Serpent, input: Input) -> bool {
        if !snake.is_alive() {
            return false;
        }
        let facing = snake.pose.facing;
        let direction = match input {
            Input::Go(direction) => direction,
            Input::KeepGoing => facing,
            Input::Hold => {
                snake.motion = Motion::Still;
                return false;
            }
        };
        snake.before.facing = facing;
        if !direction.is_opposite(facing) {
            snake.pose.facing = direction;
        } else if self.fixed.rules.reversal == Reversal::Fatal {
            cold_path();
            snake.pose.facing = direction;
            self.suspect_collision();
        }
        snake.motion = Motion::Moving;
        true
    }

    /// Stage 2.
    #[inline(always)]
    pub(super) fn aim(&self, head: Spot, facing: Direction) -> Target {
        let (spot, link) = self.grid.step(&self.fixed.topology, head, facing);
        Target { spot, link, holds: self.grid[spot], hazard: self.grid.hazard(spot) }
    }

    /// Stage 2, where the next cell is empty and harmless, as it nearly always is.
    #[inline(always)]
    pub(super) fn aim_at_open_ground(&self, snake: &Serpent) -> Option<Target> {
        let (spot, link) =
            (self.grid.beside(snake.pose.head, snake.pose.facing), Link::plain(snake.pose.facing));
        let open = self.grid[spot] == Tile::EMPTY && self.grid.hazard(spot) == 0;
        open.then_some(Target { spot, link, holds: Tile::EMPTY, hazard: 0 })
    }

    /// Stage 3. A snake that dies here leaves the board at once, and so blocks nobody.
    #[inline(always)]
    pub(super) fn survive_ground(&mut self, snake: &mut Serpent, target: Target) -> bool {
        match self.health_on(target, snake.health) {
            Ok(health) => snake.health = health,
            Err(cause) => {
                self.bury_in_place(snake, cause);
                return false;
            }
        }
        true
    }

    /// The health that a snake has on reaching `target`, or what kills it there.
    #[inline(always)]
    fn health_on(&self, target: Target, health: i64) -> Result<i64, Cause> {
        let health = health - self.fixed.hunger - i64::from(target.hazard);
        match target.holds {
            food if food.is_food() => Ok(self.fixed.full_health),
            _ if health <= 0 => Err(Cause::Starved),
            Tile::BORDER => Err(Cause::Edge),
            Tile::WALL => Err(Cause::Wall),
            _ => Ok(health),
        }
    }

    /// Stage 4, first half: the head moves off its cell, and the tail leaves or pays for growth.
    #[inline(always)]
    pub(super) fn leave(&mut self, snake: &mut Serpent, target: Target) {
        let neck = core::mem::replace(&mut snake.pose.head, target.spot);
        snake.before.head = neck;
        self.grid[neck] = self.grid[neck].into_body(target.link);
        if let Some(other) = target.holds.owner().filter(|_| target.holds.is_head()) {
            self.suspect_swap(snake.id, other);
        }
        if !target.holds.is_food() {
            return self.move_tail(snake);
        }
        let food = self.pantry.get(&self.grid, target.spot);
        let growth = food.map_or(0, |food| self.fixed.rules.food_kinds[food.kind].growth);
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
        snake.before.tail = snake.pose.tail;
        if snake.owed == 0 {
            return self.vacate_tail(snake);
        }
        cold_path();
        snake.owed -= 1;
        snake.cells += 1;
        self.covered += 1;
        if self.covered >= self.grid.floor() {
            self.ask_for_review();
        }
    }

    /// Stage 4, second half.
    #[inline(always)]
    pub(super) fn enter(&mut self, snake: &Serpent) {
        if self.grid[snake.pose.head] == Tile::EMPTY {
            self.place_head(snake.id, snake.pose.head, snake.pose.facing);
        } else {
            self.enter_taken_cell(snake);
        }
    }

    /// A food makes way, and waits for stage 6. At a snake, the head waits for stage 5.
    #[cold]
    fn enter_taken_cell(&mut self, snake: &Serpent) {
        let Some(food) = self.pantry.take(&mut self.grid, snake.pose.head) else {
            return self.suspect_collision();
        };
        self.reached.push(food);
        self.place_head(snake.id, snake.pose.head, snake.pose.facing);
        self.ask_for_review();
    }

    /// Whether stages 3 and 5 can spare a snake that steps toward `direction`, where no rival
    /// dies on the ground. It foresees the stages, so it lives beside them.
    #[inline]
    pub(crate) fn may_survive(
        &self,
        snakes: &[Serpent],
        snake: &Serpent,
        direction: Direction,
    ) -> bool {
        let can_turn_round = || snake.cells == 1 && self.fixed.rules.reversal == Reversal::Fatal;
        if !snake.is_alive() || direction.is_opposite(snake.pose.facing) && !can_turn_round() {
            return false;
        }
        let target = self.aim(snake.pose.head, direction);
        let leaves = |owner: &Serpent| owner.pose.tail == target.spot && owner.owed == 0;
        self.health_on(target, snake.health).is_ok()
            && target.holds.owner().is_none_or(|owner| leaves(&snakes[owner.index()]))
    }
}
