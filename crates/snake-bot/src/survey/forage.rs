//! What food is worth, and the way to the food that pays best.

use super::{Scratch, Survey, distance};
use snake_core::{AnyGame, Cell, Direction, HeadOn, Pos, Snake};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The most cells that a search for food visits.
const RANGE: usize = 8_000;
/// The most ticks that a way round a poison may add.
const POISON_DETOUR: u64 = 40;
/// Added to each way's cost when foods are compared, for the way on to the next food. Without it,
/// any crumb within a step would beat a feast.
const ONWARD: u64 = 8;

/// What a snake is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Craving {
    /// The most worth for its ticks and damage, after any poison on the way.
    Profit,
    /// The nearest food.
    Anything,
    /// The nearest cell without a hazard.
    Shelter,
}

#[derive(Clone, Copy)]
pub(crate) struct Way {
    pub first: Direction,
    pub ticks: u32,
}

/// A way that is being tried. The cheapest compares least, and then that of the earlier move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Attempt {
    /// In ticks and damage, and a detour for each poison.
    cost: u64,
    /// Which of the moves began it.
    first: usize,
    /// Where in the queue it ends.
    end: usize,
    health_spent: u64,
    /// The worth of the poison that it has passed.
    losses: i64,
}

/// What a kind of food is worth. A point is 4. A cell of length is 1, or 8 where it wins head-ons.
pub(crate) fn worth(game: &AnyGame, kind: usize) -> i64 {
    let kind = &game.rules().food_kinds[kind];
    let wins_head_ons = game.rules().head_on == HeadOn::LongerWins && game.snakes().len() > 1;
    let cells = (i64::from(kind.growth) - i64::from(kind.shrink)).clamp(-3, 3);
    4 * i64::from(kind.points) + cells * if wins_head_ons { 8 } else { 1 }
}

/// What a move would lose by eating.
pub(crate) fn poison_at(game: &AnyGame, snake: Snake<'_>, turn: Direction) -> i64 {
    match snake.head().and_then(|head| game.cell(game.neighbour(head, turn)?)) {
        Some(Cell::Food(food)) => -worth(game, food.kind).min(0),
        _ => 0,
    }
}

/// The nearest food that is worth eating, as the crow flies.
pub(crate) fn nearest_food(game: &AnyGame, from: Pos) -> Option<Pos> {
    let wholesome = game.foods().filter(|food| worth(game, food.kind) >= 0);
    wholesome.map(|food| food.at).min_by_key(|&at| distance(game, from, at))
}

impl Survey<'_> {
    /// The best way that begins with one of `moves`. Ties go to the earlier move.
    pub fn forage(
        &mut self,
        snake: Snake<'_>,
        moves: &[Direction],
        craving: Craving,
    ) -> Option<Way> {
        let (game, head) = (self.game, snake.head()?);
        let health = snake.health().map_or(u64::MAX, u64::from);
        let kinds = 0..game.rules().food_kinds.len();
        let richest = match craving {
            Craving::Profit => kinds.map(|kind| worth(game, kind)).max()?.max(1),
            Craving::Anything | Craving::Shelter => 1,
        };
        let Scratch { terrain, free_at, seen, queue, .. } = self.scratch.begin(&[]);
        seen.set(terrain.number(head), (0, 1));
        let mut frontier = BinaryHeap::new();
        for (first, &turn) in moves.iter().enumerate() {
            let to = game.neighbour(head, turn)?;
            let start = Attempt { cost: 0, first, end: 0, health_spent: 0, losses: 0 };
            frontier.push(Reverse(start.step(game, to, queue.len())));
            queue.push(terrain.walker(to, turn, 1));
        }

        let (mut best, mut best_rate) = (None, 0.0);
        while let Some(Reverse(attempt)) = frontier.pop() {
            let rate = |gain: i64| gain as f64 / (attempt.cost + ONWARD) as f64;
            if rate(richest) <= best_rate {
                break;
            }
            if queue.len() >= RANGE {
                return best.or_else(|| bearing(game, snake, moves));
            }
            if attempt.health_spent >= health {
                continue;
            }
            let walker = queue[attempt.end];
            let gain = attempt.gain(game, terrain.pos(walker.at), walker.ticks, craving);
            if rate(gain) > best_rate {
                let way = Way { first: moves[attempt.first], ticks: walker.ticks };
                (best, best_rate) = (Some(way), rate(gain));
            }
            for next in terrain.onward(game, walker) {
                let free = free_at.get(next.at).is_none_or(|ticks| ticks <= next.ticks);
                if free && seen.get(next.at).is_none() {
                    seen.set(next.at, (next.ticks, 1));
                    frontier.push(Reverse(attempt.step(game, terrain.pos(next.at), queue.len())));
                    queue.push(next);
                }
            }
        }
        best
    }
}

impl Attempt {
    /// Food cancels a hazard, and costs no health.
    fn step(self, game: &AnyGame, to: Pos, end: usize) -> Self {
        let (toll, health, loss) = match game.cell(to) {
            Some(Cell::Food(food)) => match worth(game, food.kind) {
                loss @ ..0 => (POISON_DETOUR, 0, loss),
                _ => (1, 0, 0),
            },
            _ => (1 + u64::from(game.hazard(to)), 1 + u64::from(game.hazard(to)), 0),
        };
        let (health_spent, losses) = (self.health_spent + health, self.losses + loss);
        Self { cost: self.cost + toll, end, health_spent, losses, ..self }
    }

    /// What ending this way on a cell would bring. A food that is worth nothing is still a meal.
    fn gain(self, game: &AnyGame, at: Pos, ticks: u32, craving: Craving) -> i64 {
        let food = match game.cell(at) {
            Some(Cell::Food(food)) => {
                Some(food).filter(|food| food.life.is_none_or(|life| ticks <= life))
            }
            _ => None,
        };
        match (craving, food.map(|food| worth(game, food.kind))) {
            (Craving::Shelter, _) => (game.hazard(at) == 0 && self.losses == 0).into(),
            (Craving::Anything, Some(_)) => 1,
            (Craving::Profit, Some(worth @ 0..)) => worth.max(1) + self.losses,
            _ => 0,
        }
    }
}

/// The move that ends nearest to a food as the crow flies, for food that is out of range.
fn bearing(game: &AnyGame, snake: Snake<'_>, moves: &[Direction]) -> Option<Way> {
    let head = snake.head()?;
    let food = nearest_food(game, head)?;
    let way =
        |first| Some(Way { first, ticks: 1 + distance(game, game.neighbour(head, first)?, food) });
    let wholesome = moves.iter().copied().filter(|&turn| poison_at(game, snake, turn) == 0);
    wholesome.filter_map(way).min_by_key(|way| way.ticks)
}
