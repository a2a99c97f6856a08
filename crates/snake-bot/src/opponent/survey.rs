//! Flood fills of one position, in which a body's cell opens once its tail will have passed.

use super::marks::Marks;
use snake_core::{AnyGame, Cell, Direction, Pos, Snake};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The most cells that a search for food visits.
const FORAGING_RANGE: usize = 8_000;
/// The most cells that are shared out as territory.
const TERRITORY_RANGE: usize = 1_000;

/// What lies ahead of a head. More room compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Room {
    /// A dead end of so many cells.
    Closed(u32),
    Open,
}

/// A head that has entered `at`, facing this way, after so many ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Walker {
    pub at: Pos,
    pub facing: Direction,
    pub ticks: u32,
}

impl Walker {
    pub fn head_of(snake: Snake<'_>) -> Option<Self> {
        Some(Self { at: snake.head()?, facing: snake.facing(), ticks: 0 })
    }

    /// One step on, unless a wall or the edge is in the way.
    #[inline]
    pub fn step(self, game: &AnyGame, facing: Direction) -> Option<Self> {
        let at = game.neighbour(self.at, facing)?;
        (game.cell(at)? != Cell::Wall).then_some(Self { at, facing, ticks: self.ticks + 1 })
    }

    #[inline]
    fn onward(self, game: &AnyGame) -> impl Iterator<Item = Self> {
        let turns = Direction::ALL.into_iter().filter(move |turn| turn.opposite() != self.facing);
        turns.filter_map(move |turn| self.step(game, turn))
    }
}

/// Memory that surveys reuse.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    free_at: Marks,
    seen: Marks,
    queue: Vec<Walker>,
    /// Cells handled so far, by which a look-ahead limits itself.
    pub work: usize,
}

pub(super) struct Survey<'a> {
    game: &'a AnyGame,
    scratch: &'a mut Scratch,
}

impl<'a> Survey<'a> {
    pub fn new(game: &'a AnyGame, scratch: &'a mut Scratch) -> Self {
        scratch.free_at.clear(game);
        for snake in game.snakes() {
            for (ticks, cell) in (1..).zip(snake.body().rev()) {
                scratch.free_at.set(cell, snake.owed().saturating_add(ticks));
            }
            scratch.work += snake.body().len();
        }
        Self { game, scratch }
    }

    /// Whether a head can get out from `start`, as far as `sight` cells tell.
    pub fn room(&mut self, start: Walker, sight: usize) -> Room {
        let Scratch { free_at, seen, queue, work } = self.scratch.begin(self.game, [start]);
        let (mut first_opening, mut can_dawdle) = (u32::MAX, false);
        let mut done = 0;
        while let Some(&walker) = queue.get(done) {
            done += 1;
            *work += 1;
            for next in walker.onward(self.game) {
                match free_at.get(next.at) {
                    // From here it can follow a tail.
                    Some(ticks) if ticks <= next.ticks => return Room::Open,
                    Some(ticks) => first_opening = first_opening.min(ticks),
                    None if seen.get(next.at).is_some() => can_dawdle = true,
                    None => {
                        seen.set(next.at, 0);
                        queue.push(next);
                    }
                }
            }
            // A winding path seldom takes in every cell, so count on two thirds of them.
            let outlasts = can_dawdle && queue.len() as u32 * 2 / 3 >= first_opening;
            if outlasts || queue.len() >= sight {
                return Room::Open;
            }
        }
        Room::Closed(done as u32)
    }

    /// How many more cells `mine` reaches first than `theirs` does.
    pub fn lead_in_territory(&mut self, mine: Walker, theirs: Walker) -> i32 {
        // A cell's mark is when it was reached, and two bits for who was there then.
        const MINE: u32 = 1;
        const THEIRS: u32 = 2;
        let Scratch { free_at, seen, queue, work } = self.scratch.begin(self.game, [mine, theirs]);
        seen.set(mine.at, MINE);
        seen.set(theirs.at, THEIRS);
        let (mut done, mut lead) = (0, 0);
        while let Some(&walker) = queue.get(done).filter(|_| done < TERRITORY_RANGE) {
            done += 1;
            let owners = seen.get(walker.at).unwrap_or(0) & (MINE | THEIRS);
            lead += i32::from(owners == MINE) - i32::from(owners == THEIRS);
            for next in walker.onward(self.game) {
                match seen.get(next.at) {
                    Some(mark) if mark >> 2 == next.ticks => seen.set(next.at, mark | owners),
                    None if free_at.get(next.at).is_none_or(|ticks| ticks <= next.ticks) => {
                        seen.set(next.at, next.ticks << 2 | owners);
                        queue.push(next);
                    }
                    _ => {}
                }
            }
        }
        *work += done;
        lead
    }

    /// Which of `moves` begins the way to a food that costs least in ticks and damage, and how many
    /// ticks that takes. Ties go to the earlier move.
    pub fn forage(&mut self, snake: Snake<'_>, moves: &[Direction]) -> Option<(Direction, u32)> {
        let (game, head) = (self.game, Walker::head_of(snake)?);
        let health = snake.health().map_or(u64::MAX, u64::from);
        let Scratch { free_at, seen, queue, .. } = self.scratch.begin(self.game, [head]);
        // Each entry is the cost before a step, which move began it, and the step's place in `queue`.
        let mut frontier = BinaryHeap::new();
        for (first, &turn) in moves.iter().enumerate() {
            if let Some(walker) = head.step(game, turn) {
                frontier.push(Reverse((toll(game, walker.at), first, queue.len())));
                queue.push(walker);
            }
        }
        while let Some(Reverse((cost, first, index))) = frontier.pop() {
            let walker = queue[index];
            match game.cell(walker.at)? {
                Cell::Food(food) if food.life.is_none_or(|life| walker.ticks <= life) => {
                    return Some((moves[first], walker.ticks));
                }
                _ if cost >= health => continue,
                _ if queue.len() >= FORAGING_RANGE => return bearing(game, head, moves),
                _ => {}
            }
            for next in walker.onward(game) {
                let free = free_at.get(next.at).is_none_or(|ticks| ticks <= next.ticks);
                if free && seen.get(next.at).is_none() {
                    seen.set(next.at, 0);
                    frontier.push(Reverse((cost + toll(game, next.at), first, queue.len())));
                    queue.push(next);
                }
            }
        }
        None
    }
}

impl Scratch {
    fn begin<const N: usize>(&mut self, game: &AnyGame, starts: [Walker; N]) -> &mut Self {
        self.seen.clear(game);
        self.queue.clear();
        for start in starts {
            self.seen.set(start.at, 0);
            self.queue.push(start);
        }
        self
    }
}

/// The health that entering a cell takes. Food cancels a hazard.
fn toll(game: &AnyGame, at: Pos) -> u64 {
    match game.cell(at) {
        Some(Cell::Food(_)) => 1,
        _ => 1 + u64::from(game.hazard(at)),
    }
}

/// The move that ends nearest to a food as the crow flies, for food that is out of range.
fn bearing(game: &AnyGame, head: Walker, moves: &[Direction]) -> Option<(Direction, u32)> {
    let food = game.foods().min_by_key(|food| crate::distance(head.at, food.at))?;
    let ends = moves.iter().filter_map(|&turn| head.step(game, turn));
    ends.map(|end| (end.facing, 1 + crate::distance(end.at, food.at)))
        .min_by_key(|&(_, ticks)| ticks)
}
