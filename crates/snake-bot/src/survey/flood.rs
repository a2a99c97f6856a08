//! Flood fills that measure a snake's room and its territory.

use super::scratch::{Scratch, Visit};
use super::terrain::{Terrain, Walker};
use snake_core::AnyGame;

/// The most cells of room that are ever counted. It bounds the work on a large board.
pub(crate) const FULL_SIGHT: usize = 2_000;
/// The most cells that are shared out as territory.
const TERRITORY_RANGE: usize = 1_000;

/// What lies ahead of a head. More room compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Room {
    /// A dead end of so many cells.
    Closed(u32),
    /// Shut for now, but probably large enough to wind about in until it opens.
    Cramped,
    /// It leads to a tail that can be followed, or out of sight.
    Open,
}

/// How many cells each of two heads reaches before the other does.
#[derive(Clone, Copy, Default)]
pub(crate) struct Territory {
    pub first: i32,
    pub second: i32,
}

/// A position that is ready to be searched: it knows when each body will leave each cell.
pub(crate) struct Survey<'a> {
    pub(super) game: &'a AnyGame,
    pub(super) scratch: &'a mut Scratch,
}

impl<'a> Survey<'a> {
    pub fn new(game: &'a AnyGame, scratch: &'a mut Scratch) -> Self {
        scratch.free_at.clear(scratch.terrain.area);
        for snake in game.snakes() {
            for (from_tail, at) in (1..).zip(snake.body().rev()) {
                let cell = scratch.terrain.number(at);
                scratch.free_at.set(cell, snake.owed().saturating_add(from_tail));
            }
            scratch.work += snake.body().len();
        }
        Self { game, scratch }
    }

    pub fn terrain(&self) -> &Terrain {
        &self.scratch.terrain
    }

    /// Whether a snake of this `length` can get out from `start`, as far as `sight` cells tell.
    pub fn room(&mut self, start: Walker, length: u64, sight: usize) -> Room {
        let scratch = &mut *self.scratch;
        scratch.begin(&[start]);
        // If nothing else opens, the way in does, once the whole body has come through.
        let mut first_opening = u32::try_from(length + 1).unwrap_or(u32::MAX);
        let mut has_loops = false;
        let mut visited = 0;
        while let Some(&walker) = scratch.queue.get(visited) {
            visited += 1;
            scratch.work += 1;
            for next in scratch.terrain.onward(self.game, walker) {
                match scratch.free_at.get(next.at) {
                    Some(ticks) if ticks <= next.ticks => return Room::Open,
                    Some(ticks) => first_opening = first_opening.min(ticks),
                    None if scratch.seen.get(next.at).is_some() => has_loops = true,
                    None => {
                        scratch.seen.set(next.at, Visit::at(next.ticks));
                        scratch.queue.push(next);
                    }
                }
            }
            if scratch.queue.len() >= sight {
                return Room::Open;
            }
        }
        let cells = visited as u32;
        // A winding path seldom takes in every cell, so count on two thirds of them.
        let usable_cells = cells * 2 / 3;
        if has_loops && usable_cells >= first_opening { Room::Cramped } else { Room::Closed(cells) }
    }

    /// Shares the cells out between two heads. The count stops once the second has `enough`.
    pub fn territory(&mut self, first: Walker, second: Walker, enough: i32) -> Territory {
        const ONLY_FIRST: u8 = 0b01;
        const ONLY_SECOND: u8 = 0b10;

        let scratch = &mut *self.scratch;
        scratch.begin(&[first, second]);
        let mut territory = Territory::default();
        let mut visited = 0;
        while visited < scratch.queue.len().min(TERRITORY_RANGE) {
            let walker = scratch.queue[visited];
            visited += 1;
            let starts = scratch.seen.get(walker.at).unwrap_or_default().starts;
            match starts {
                ONLY_FIRST => territory.first += 1,
                ONLY_SECOND => territory.second += 1,
                _ => {}
            }
            if territory.second >= enough {
                break;
            }
            for next in scratch.terrain.onward(self.game, walker) {
                match scratch.seen.get(next.at) {
                    Some(mut tie) if tie.ticks == next.ticks => {
                        tie.starts |= starts;
                        scratch.seen.set(next.at, tie);
                    }
                    None if scratch.is_free(next) => {
                        scratch.seen.set(next.at, Visit { ticks: next.ticks, starts });
                        scratch.queue.push(next);
                    }
                    _ => {}
                }
            }
        }
        scratch.work += visited;
        territory
    }
}
