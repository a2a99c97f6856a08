//! One snake's race against all the others for the board, in which tails make way as time passes.
//!
//! It is a Voronoi partition between two *sides*: the snake, and its rivals together.

use super::bitboard::Ground;
use super::bitboard::rows::{BANDS, Group, MAX_GROUPS, RowIndex, Rows, advance, group_count};
use super::board::Board;
use super::grid::{CellId, Tile};
use super::limits::{MAX_CELLS, MAX_SNAKES};
use super::state::Position;
use snake_core::Pos;
use std::array::from_fn;
use std::cmp::Ordering;

// The indexes of the two sides.
const OURS: usize = 0;
const THEIRS: usize = 1;

/// What one side reaches first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Share {
    pub cells: u32,
    /// Those of the cells that have a hazard.
    pub hazards: u32,
    /// Those that a body has yet to leave.
    pub covered: u32,
    pub foods: u32,
    /// The steps to the nearest food that it gets to no later than the other side.
    pub food_steps: Option<u32>,
}

pub(crate) struct RaceResult {
    pub ours: Share,
    pub theirs: Share,
    /// What the race took, in cells that a flood on the game would handle in the same time.
    pub work: u64,
}

/// The cells that matter at the start of a race.
struct Field {
    open: Rows,
    foods: Rows,
}

/// How far each side got, with tied cells counted for both.
struct Progress {
    reached: [Rows; 2],
    food_steps: [Option<u32>; 2],
    ticks: u32,
}

/// A cell's place in [`Rows`].
#[derive(Clone, Copy, Default)]
struct Slot {
    group: u8,
    band: u8,
    bit: u32,
}

/// The end of a body, as it draws back.
#[derive(Clone, Copy, Default)]
struct Tail {
    cell: CellId,
    /// The ticks for which owed growth holds it still.
    waits: u32,
    /// The last tick on which it leaves a cell.
    last_tick: u32,
}

impl Tail {
    fn moves_on(&self, tick: u32) -> bool {
        self.waits < tick && tick <= self.last_tick
    }
}

/// What all races on one board share.
pub(crate) struct Racetrack<'a> {
    board: &'a Board,
    ground: Rows,
    hazards: Rows,
    /// Each cell's slot.
    slots: [Slot; MAX_CELLS],
    /// The last tick on which a tail makes way. Beyond it, too much can have happened.
    horizon: u32,
}

impl<'a> Racetrack<'a> {
    /// `board` is from [`Board::for_racing`].
    pub fn new(board: &'a Board) -> Self {
        let layout = board.layout;
        let Ground::Rows(ground) = board.ground else { unreachable!("not a board for racing") };
        let mut slots = [Slot::default(); MAX_CELLS];
        for y in 0..layout.height as i32 {
            let row = RowIndex::of(layout, y as u8);
            for x in 0..layout.width as i32 {
                let cell = layout.cell(Pos::new(x, y));
                slots[cell.index::<MAX_CELLS>()] =
                    Slot { group: row.group as u8, band: row.band as u8, bit: 1 << x };
            }
        }
        let mut hazards = Rows::EMPTY;
        for &at in &board.hazards {
            hazards.add(layout, at);
        }
        Self { board, ground, hazards, slots, horizon: (layout.width + layout.height) as u32 }
    }

    /// Races snake `me` against its rivals. `ties` is how `me` fares in a cell that both reach at once.
    pub fn race(&self, position: &Position<'_>, me: usize, ties: Ordering) -> RaceResult {
        let layout = self.board.layout;
        let field = self.field(position);
        let progress = if layout.wraps {
            self.flood::<true>(position, me, &field)
        } else {
            self.flood::<false>(position, me, &field)
        };
        // A tick's time grows with the groups, and setting up takes as long as about four ticks.
        let work = (progress.ticks + 4) * (group_count(layout) as u32 + 3) / 3;
        RaceResult {
            ours: self.share(&field, &progress, OURS, ties.is_gt()),
            theirs: self.share(&field, &progress, THEIRS, ties.is_lt()),
            work: work.into(),
        }
    }

    #[inline(always)]
    fn field(&self, position: &Position<'_>) -> Field {
        let layout = self.board.layout;
        let open = self.ground.cells_with::<{ Tile::OPEN_FLAG }, MAX_CELLS>(layout, &position.grid);
        let mut foods = Rows::EMPTY;
        for &cell in &self.board.foods {
            if position.grid[cell] == Tile::FOOD {
                self.add(&mut foods, cell, &open);
            }
        }
        Field { open, foods }
    }

    fn flood<const WRAPS: bool>(
        &self,
        position: &Position<'_>,
        me: usize,
        field: &Field,
    ) -> Progress {
        let mut frontiers = [Rows::EMPTY; 2];
        let mut tails = [Tail::default(); MAX_SNAKES];
        let mut living = 0;
        for (index, snake) in position.snakes().iter().enumerate() {
            if !snake.is_alive() {
                continue;
            }
            let side = if index == me { OURS } else { THEIRS };
            self.add(&mut frontiers[side], snake.head, &Rows::FULL);
            let cells_behind_head = u32::from(snake.cells) - 1;
            let last_tick = snake.owed.saturating_add(cells_behind_head).min(self.horizon);
            tails[living] = Tail { cell: snake.tail, waits: snake.owed, last_tick };
            living += 1;
        }

        let mut unreached = field.open;
        let mut progress = Progress { reached: [Rows::EMPTY; 2], food_steps: [None; 2], ticks: 0 };
        loop {
            progress.ticks += 1;
            for tail in &mut tails[..living] {
                if tail.moves_on(progress.ticks) {
                    self.add(&mut unreached, tail.cell, &self.ground);
                    let onward = position.grid[tail.cell].toward_head();
                    tail.cell = self.board.exits.get::<MAX_CELLS>(tail.cell, onward).to;
                }
            }

            let mut meals = [[0; BANDS]; 2];
            // Only the newest cells spread, since a snake cannot wait for a tail to pass.
            let keep_newest = |side: usize, group: usize, _, new: Group| {
                let reached = &mut progress.reached[side].0[group];
                let foods = field.foods.0[group];
                *reached = from_fn(|band| reached[band] | new[band]);
                meals[side] = from_fn(|band| meals[side][band] | (new[band] & foods[band]));
                new
            };
            let layout = self.board.layout;
            let took_any = advance::<WRAPS, 2>(layout, &mut frontiers, &mut unreached, keep_newest);
            if !took_any {
                return progress;
            }
            for (food_steps, meals) in progress.food_steps.iter_mut().zip(meals) {
                if food_steps.is_none() && meals != [0; BANDS] {
                    *food_steps = Some(progress.ticks);
                }
            }
        }
    }

    /// Counts what one side has won.
    #[inline(always)]
    fn share(&self, field: &Field, progress: &Progress, side: usize, wins_ties: bool) -> Share {
        let groups = group_count(self.board.layout);
        let mut won = progress.reached[side];
        if !wins_ties {
            let other_side = &progress.reached[1 - side];
            for (own, others) in won.0[..groups].iter_mut().zip(&other_side.0) {
                *own = from_fn(|band| own[band] & !others[band]);
            }
        }
        let won_among =
            |cells: &Rows| count(groups, |group, band| won.0[group][band] & cells.0[group][band]);
        let cells = count(groups, |group, band| won.0[group][band]);
        Share {
            cells,
            hazards: if self.board.hazards.is_empty() { 0 } else { won_among(&self.hazards) },
            covered: cells - won_among(&field.open),
            foods: won_among(&field.foods),
            food_steps: progress.food_steps[side],
        }
    }

    /// Adds a cell to `cells`, if it is among `allowed`.
    #[inline(always)]
    fn add(&self, cells: &mut Rows, cell: CellId, allowed: &Rows) {
        let slot = self.slots[cell.index::<MAX_CELLS>()];
        // The remainders change nothing, and spare bounds checks.
        let group = usize::from(slot.group) % MAX_GROUPS;
        let band = usize::from(slot.band) % BANDS;
        cells.0[group][band] |= slot.bit & allowed.0[group][band];
    }
}

/// Counts the cells in the rows that `row` gives by group and band.
#[inline(always)]
fn count(groups: usize, row: impl Fn(usize, usize) -> u32) -> u32 {
    let mut counts = [0; BANDS];
    for group in 0..groups {
        counts = from_fn(|band| counts[band] + row(group, band).count_ones());
    }
    counts.iter().sum()
}
