//! Dijkstra's algorithm, for the path to the food that pays best.

use super::flood::Survey;
use super::food::{nearest_food, poison_at, worth};
use super::look::food_at;
use super::scratch::Visit;
use snake_core::{AnyGame, Direction, Pos, Snake};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The most cells that a search for food visits.
const RANGE: usize = 8_000;
/// The most ticks that a way round a poison may add.
const POISON_DETOUR: u64 = 40;
/// Added to each path's cost when foods are compared, for the way on to the next food. Without it,
/// a poor food one step away would beat a rich one a little further off.
const ONWARD_COST: u64 = 8;

/// What a path should lead to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Objective {
    /// The food with the most worth for its ticks and damage, less any poison on the way.
    BestFood,
    /// The nearest food, even if it is poison.
    AnyFood,
    /// The nearest cell without a hazard.
    Shelter,
}

/// What a bot needs to know of a path.
#[derive(Clone, Copy)]
pub(crate) struct Path {
    pub first_move: Direction,
    pub ticks: u32,
}

/// A path that is being tried. The cheapest compares least, and then that of the earlier move.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// Its ticks and damage, and a detour for each poison.
    cost: u64,
    /// The index of the move that began it.
    first_move: usize,
    /// The index in the queue of its last cell.
    end: usize,
    health_spent: u64,
    /// The worth of the poison that it has passed, which is 0 or less.
    poison: i64,
}

impl Survey<'_> {
    /// The best path that begins with one of `moves`. Ties go to the earlier move.
    pub fn best_path(
        &mut self,
        snake: Snake<'_>,
        moves: &[Direction],
        objective: Objective,
    ) -> Option<Path> {
        let game = self.game;
        let health = snake.health().map_or(u64::MAX, u64::from);
        let greatest_gain = greatest_gain(game, objective);
        let mut frontier = self.first_steps(snake.head()?, moves)?;
        let scratch = &mut *self.scratch;

        let mut best = None;
        let mut best_rate = 0.0;
        while let Some(Reverse(candidate)) = frontier.pop() {
            // Every later candidate costs at least as much, so none can do better than this.
            if candidate.rate(greatest_gain) <= best_rate {
                break;
            }
            if scratch.queue.len() >= RANGE {
                return best.or_else(|| head_toward_food(game, snake, moves));
            }
            if candidate.health_spent >= health {
                continue;
            }
            let walker = scratch.queue[candidate.end];
            let at = scratch.terrain.pos(walker.at);
            let rate = candidate.rate(candidate.gain(game, at, walker.ticks, objective));
            if rate > best_rate {
                best = Some(Path { first_move: moves[candidate.first_move], ticks: walker.ticks });
                best_rate = rate;
            }
            for next in scratch.terrain.onward(game, walker) {
                if scratch.is_free(next) && scratch.seen.get(next.at).is_none() {
                    let to = scratch.terrain.pos(next.at);
                    frontier.push(Reverse(candidate.step(game, to, scratch.queue.len())));
                    scratch.seen.set(next.at, Visit::at(next.ticks));
                    scratch.queue.push(next);
                }
            }
        }
        best
    }

    /// Begins a search with a candidate for each move.
    fn first_steps(
        &mut self,
        head: Pos,
        moves: &[Direction],
    ) -> Option<BinaryHeap<Reverse<Candidate>>> {
        let scratch = &mut *self.scratch;
        scratch.begin(&[]);
        scratch.seen.set(scratch.terrain.number(head), Visit::at(0));
        let mut frontier = BinaryHeap::new();
        for (first_move, &turn) in moves.iter().enumerate() {
            let to = self.game.neighbour(head, turn)?;
            let start = Candidate { first_move, ..Candidate::default() };
            frontier.push(Reverse(start.step(self.game, to, scratch.queue.len())));
            scratch.queue.push(scratch.terrain.walker(to, turn, 1));
        }
        Some(frontier)
    }
}

impl Candidate {
    /// The same path, one step longer. `end` is where that step will be in the queue.
    fn step(mut self, game: &AnyGame, to: Pos, end: usize) -> Self {
        self.end = end;
        // A food cancels the hazard under it, and costs no health.
        match food_at(game, to).map(|food| worth(game, food.kind)) {
            Some(poison @ ..0) => {
                self.cost += POISON_DETOUR;
                self.poison += poison;
            }
            Some(_) => self.cost += 1,
            None => {
                let damage = 1 + u64::from(game.hazard(to));
                self.cost += damage;
                self.health_spent += damage;
            }
        }
        self
    }

    /// What it brings to end this path on the cell `at`, after so many ticks.
    fn gain(self, game: &AnyGame, at: Pos, ticks: u32, objective: Objective) -> i64 {
        let food = food_at(game, at).filter(|food| food.life.is_none_or(|life| ticks <= life));
        let food_worth = food.map(|food| worth(game, food.kind));
        match (objective, food_worth) {
            // A food that is worth nothing is still a meal.
            (Objective::BestFood, Some(worth @ 0..)) => worth.max(1) + self.poison,
            (Objective::AnyFood, Some(_)) => 1,
            (Objective::Shelter, _) if game.hazard(at) == 0 && self.poison == 0 => 1,
            _ => 0,
        }
    }

    /// A gain for each unit of this path's cost.
    fn rate(self, gain: i64) -> f64 {
        gain as f64 / (self.cost + ONWARD_COST) as f64
    }
}

/// The most that any path could gain.
fn greatest_gain(game: &AnyGame, objective: Objective) -> i64 {
    let kinds = 0..game.rules().food_kinds.len();
    match objective {
        Objective::BestFood => kinds.map(|kind| worth(game, kind)).fold(1, i64::max),
        Objective::AnyFood | Objective::Shelter => 1,
    }
}

/// For food that is out of range: the move that ends nearest to it, whatever lies between.
fn head_toward_food(game: &AnyGame, snake: Snake<'_>, moves: &[Direction]) -> Option<Path> {
    let head = snake.head()?;
    let food = nearest_food(game, head)?;
    let path = |first_move| {
        let to = game.neighbour(head, first_move)?;
        Some(Path { first_move, ticks: 1 + game.distance(to, food) })
    };
    let wholesome = moves.iter().copied().filter(|&turn| poison_at(game, snake, turn) == 0);
    wholesome.filter_map(path).min_by_key(|path| path.ticks)
}
