//! Flood fills of one position, in which a body's cell opens once its tail will have passed.

mod forage;
mod marks;
mod terrain;

pub(crate) use forage::{Craving, Way, nearest_food, poison_at, worth};

use marks::Marks;
use snake_core::{AnyGame, Edges, Pos, Snake};
use terrain::{Terrain, Walker};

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

/// Memory that surveys reuse.
#[derive(Default)]
pub(crate) struct Scratch {
    pub terrain: Terrain,
    /// Cells handled so far, by which a look-ahead limits itself.
    pub work: usize,
    free_at: Marks<u32>,
    /// When each cell was first reached, and a bit for each start that got there then.
    seen: Marks<(u32, u8)>,
    queue: Vec<Walker>,
}

impl Scratch {
    fn begin(&mut self, starts: &[Walker]) -> &mut Self {
        self.seen.clear(self.terrain.area);
        self.queue.clear();
        for (number, &start) in starts.iter().enumerate() {
            self.seen.set(start.at, (start.ticks, 1 << number));
            self.queue.push(start);
        }
        self
    }
}

pub(crate) struct Survey<'a> {
    game: &'a AnyGame,
    scratch: &'a mut Scratch,
}

impl<'a> Survey<'a> {
    pub fn new(game: &'a AnyGame, scratch: &'a mut Scratch) -> Self {
        scratch.free_at.clear(scratch.terrain.area);
        for snake in game.snakes() {
            for (ticks, cell) in (1..).zip(snake.body().rev()) {
                scratch
                    .free_at
                    .set(scratch.terrain.number(cell), snake.owed().saturating_add(ticks));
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
        let Scratch { terrain, work, free_at, seen, queue } = self.scratch.begin(&[start]);
        // If nothing else opens, the way in does, once the whole body has come through.
        let mut first_opening = u32::try_from(length + 1).unwrap_or(u32::MAX);
        let (mut done, mut has_loops) = (0, false);
        while let Some(&walker) = queue.get(done) {
            done += 1;
            *work += 1;
            for next in terrain.onward(self.game, walker) {
                match free_at.get(next.at) {
                    Some(ticks) if ticks <= next.ticks => return Room::Open,
                    Some(ticks) => first_opening = first_opening.min(ticks),
                    None if seen.get(next.at).is_some() => has_loops = true,
                    None => {
                        seen.set(next.at, (next.ticks, 1));
                        queue.push(next);
                    }
                }
            }
            if queue.len() >= sight {
                return Room::Open;
            }
        }
        // A winding path seldom takes in every cell, so count on two thirds of them.
        let cells = done as u32;
        if has_loops && cells * 2 / 3 >= first_opening {
            Room::Cramped
        } else {
            Room::Closed(cells)
        }
    }

    /// How many cells each of two heads reaches before the other does. The count stops once the
    /// second has `enough`.
    pub fn territory(&mut self, heads: [Walker; 2], enough: i32) -> [i32; 2] {
        let Scratch { terrain, work, free_at, seen, queue } = self.scratch.begin(&heads);
        let (mut done, mut cells_by_owners) = (0, [0; 4]);
        while let Some(&walker) = queue.get(done).filter(|_| done < TERRITORY_RANGE) {
            done += 1;
            let (_, owners) = seen.get(walker.at).unwrap_or_default();
            cells_by_owners[usize::from(owners)] += 1;
            if cells_by_owners[0b10] >= enough {
                break;
            }
            for next in terrain.onward(self.game, walker) {
                match seen.get(next.at) {
                    Some((ticks, others)) if ticks == next.ticks => {
                        seen.set(next.at, (ticks, owners | others))
                    }
                    None if free_at.get(next.at).is_none_or(|ticks| ticks <= next.ticks) => {
                        seen.set(next.at, (next.ticks, owners));
                        queue.push(next);
                    }
                    _ => {}
                }
            }
        }
        *work += done;
        [cells_by_owners[0b01], cells_by_owners[0b10]]
    }
}

/// The steps between two cells, were nothing in the way.
#[inline]
pub(crate) fn distance(game: &AnyGame, from: Pos, to: Pos) -> u32 {
    let wraps = game.rules().edges == Edges::Wrap;
    let along = |steps: u32, side: i32| if wraps { steps.min(side as u32 - steps) } else { steps };
    along(from.x.abs_diff(to.x), game.width()) + along(from.y.abs_diff(to.y), game.height())
}

pub(crate) fn nearest_rival<'a>(game: &'a AnyGame, snake: Snake<'_>) -> Option<Snake<'a>> {
    let head = snake.head()?;
    let rivals = game.snakes().filter(|rival| rival.is_alive() && rival.id() != snake.id());
    rivals.min_by_key(|rival| rival.head().map(|other| distance(game, head, other)))
}
