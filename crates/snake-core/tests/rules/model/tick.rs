//! Stages 1 to 7, but for the collisions of stage 5.

use super::{Blow, Model, Snake, Trace, id, twists::Meal};
use snake_core::{Cause, Direction, Growth, Input, Outcome, Pos, Reversal};

/// A snake that is trying to move in this tick.
#[derive(Clone, Debug)]
pub struct Mover {
    pub index: usize,
    pub was: Snake,
    pub facing: Direction,
    pub reversed: bool,
    pub target: Pos,
}

impl Mover {
    fn blow(&self) -> Blow {
        Blow { hit: Some(self.target), direction: Some(self.facing) }
    }

    pub fn swaps_with(&self, rival: &Self) -> bool {
        rival.index != self.index
            && rival.target == self.was.body[0]
            && self.target == rival.was.body[0]
    }
}

impl Model {
    /// Plays a tick, and returns who tried to move.
    pub fn step(&mut self, inputs: &[Input]) -> Vec<Mover> {
        if self.now.outcome.is_some() {
            return Vec::new();
        }
        self.now.tick += 1;
        self.dead.clear();
        self.trace = Trace::default();

        let input = |index: usize| inputs.get(index).copied().unwrap_or(Input::KeepGoing);
        let mut steered = Vec::new();
        for index in 0..self.now.snakes.len() {
            let Some(mover) = self.steer(index, input(index)) else { continue };
            steered.push(mover);
        }
        let mut movers = Vec::new();
        for mover in &steered {
            let survives = self.survive_the_ground(mover);
            if survives {
                movers.push(mover.clone());
            }
        }
        for mover in &movers {
            self.advance(mover);
        }
        let fates: Vec<_> = movers.iter().map(|mover| self.collision(mover, &movers)).collect();
        let held_losers = self.held_losers(&movers);
        for (mover, fate) in movers.iter().zip(&fates) {
            if fate.is_none() {
                self.bite(mover.index);
            }
        }
        for index in held_losers {
            let was = self.now.snakes[index].clone();
            self.bury(index, &was, Cause::HeadOn, Blow::default());
        }
        self.eat(&movers, &fates);
        self.now.outcome = self.ending();
        if self.now.outcome.is_none() {
            self.restock();
        }
        steered
    }

    /// Stages 1 and 2.
    fn steer(&mut self, index: usize, input: Input) -> Option<Mover> {
        let was = self.now.snakes[index].clone();
        if !was.is_alive() || input == Input::Hold {
            return None;
        }
        let mut facing = if let Input::Go(direction) = input { direction } else { was.facing };
        if facing == was.facing.opposite() && self.now.rules.reversal == Reversal::Ignore {
            facing = was.facing;
        }
        self.now.snakes[index].facing = facing;
        let reversed = facing == was.facing.opposite() && was.body.len() > 1;
        Some(Mover { index, facing, reversed, target: self.now.aim(was.body[0], facing), was })
    }

    /// Stage 3.
    fn survive_the_ground(&mut self, mover: &Mover) -> bool {
        let &Mover { index, target, ref was, .. } = mover;
        let health = if self.now.foods.contains_key(&target) {
            self.now.rules.health.map(i64::from)
        } else {
            let hazard = self.now.hazards.get(&target).copied().unwrap_or(0);
            was.health.map(|health| health - 1 - i64::from(hazard))
        };
        let cause = if health.is_some_and(|health| health <= 0) {
            Cause::Starved
        } else if !self.now.contains(target) {
            Cause::Edge
        } else if self.now.walls.contains(&target) {
            Cause::Wall
        } else if self.now.solid_pieces.contains_key(&target) {
            Cause::Crashed
        } else {
            self.now.snakes[index].health = health;
            return true;
        };
        self.bury(index, was, cause, mover.blow());
        false
    }

    /// Stage 4.
    fn advance(&mut self, mover: &Mover) {
        let rules = &self.now.rules;
        let snake = &mut self.now.snakes[mover.index];
        let food = self.now.foods.get(&mover.target);
        let growth = food.map_or(0, |food| rules.food_kinds[food.kind].growth);
        snake.body.insert(0, mover.target);
        if rules.growth == Growth::AtOnce {
            snake.owed = snake.owed.saturating_add(growth);
        }
        if snake.owed > 0 {
            snake.owed -= 1;
        } else {
            snake.body.pop();
        }
        if rules.growth == Growth::NextTick {
            snake.owed = snake.owed.saturating_add(growth);
        }
    }

    /// Stage 6.
    fn eat(&mut self, movers: &[Mover], fates: &[Option<Cause>]) {
        let mut meals = Vec::new();
        for (mover, fate) in movers.iter().zip(fates) {
            if let &Some(cause) = fate {
                self.bury(mover.index, &mover.was, cause, mover.blow());
            } else if let Some(food) = self.now.foods.get(&mover.target) {
                let score = &mut self.now.snakes[mover.index].score;
                *score = score.saturating_add(self.now.rules.food_kinds[food.kind].points);
                meals.push(Meal { eater: mover.index, kind: food.kind });
            }
        }
        self.now.foods.retain(|&at, _| movers.iter().all(|mover| mover.target != at));
        self.take_effect(&meals);
    }

    /// Stage 7.
    fn ending(&self) -> Option<Outcome> {
        let now = &self.now;
        let rules = &self.now.rules;
        let alive: Vec<usize> =
            (0..now.snakes.len()).filter(|&i| now.snakes[i].is_alive()).collect();
        let score = |index: usize| now.snakes[index].score;
        let left: Vec<usize> = (0..now.snakes.len()).filter(|&i| now.snakes[i].has_left).collect();
        let any_is_dead = alive.len() + left.len() < now.snakes.len();
        let best_of = |snakes: &[usize]| {
            let leads =
                |&me: &usize| snakes.iter().all(|&other| other == me || score(me) > score(other));
            snakes.iter().copied().find(leads).map(id)
        };
        let leader = best_of(&alive);
        if !rules.endless && alive.is_empty() {
            Some(if left.is_empty() { Outcome::AllDead } else { Outcome::Left(best_of(&left)) })
        } else if !rules.endless && alive.len() == 1 && any_is_dead {
            Some(Outcome::LastAlive(id(alive[0])))
        } else if now.places().all(|at| !now.is_floor(at) || now.is_covered(at)) {
            Some(Outcome::BoardFull(leader))
        } else if rules.goal.is_some_and(|goal| alive.iter().any(|&index| score(index) >= goal)) {
            Some(Outcome::GoalReached(leader))
        } else if rules.tick_limit.is_some_and(|limit| now.tick >= limit) {
            Some(Outcome::TickLimit)
        } else {
            None
        }
    }
}
