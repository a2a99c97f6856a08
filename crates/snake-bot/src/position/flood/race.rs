//! One snake's race against all the others for the board, in which tails make way as time passes.

use super::Ground;
use super::rows::{BANDS, Group, MAX_GROUPS, Rows, advance, groups, locate};
use crate::position::grid::{CellId, Tile};
use crate::position::{Board, MAX_CELLS, MAX_SNAKES, Position};
use snake_core::Pos;
use std::array::from_fn;
use std::cmp::Ordering;

/// What one side reaches first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Share {
    pub cells: u32,
    /// Those of the cells that have a hazard.
    pub hazards: u32,
    /// Those that a body has yet to leave.
    pub covered: u32,
    pub foods: u32,
    /// To the nearest food that it gets to no later than the other side.
    pub food_steps: Option<u32>,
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
    /// It leaves a cell on each tick after `waits`, through `gone`.
    waits: u32,
    gone: u32,
}

/// What all races on one board share.
pub(crate) struct Racetrack<'a> {
    board: &'a Board,
    ground: Rows,
    hazards: Rows,
    /// By cell.
    slots: [Slot; MAX_CELLS],
    /// The last tick on which a tail makes way. Too much can happen in more.
    horizon: u32,
}

impl<'a> Racetrack<'a> {
    /// `board` is from [`Board::for_racing`].
    pub fn new(board: &'a Board) -> Self {
        let layout = board.layout;
        let Ground::Rows(ground) = board.ground else { unreachable!("not a board for racing") };
        let (mut hazards, mut slots) = (Rows::EMPTY, [Slot::default(); MAX_CELLS]);
        for y in 0..layout.height as i32 {
            let (group, band) = locate(layout, y as u8);
            for x in 0..layout.width as i32 {
                let (cell, bit) = (layout.cell(Pos::new(x, y)), 1 << x);
                let slot = Slot { group: group as u8, band: band as u8, bit };
                slots[cell.index::<MAX_CELLS>()] = slot;
            }
        }
        board.hazards.iter().for_each(|&at| hazards.add(layout, at));
        Self { board, ground, hazards, slots, horizon: (layout.width + layout.height) as u32 }
    }

    /// The shares of snake `me` and of its rivals, and the work that it took. `ties` is how `me`
    /// fares in a cell that both reach at once.
    pub fn race(&self, position: &Position<'_>, me: usize, ties: Ordering) -> ([Share; 2], u64) {
        let open = self.ground.cells_with::<{ Tile::OPEN_FLAG }, MAX_CELLS>(position);
        let mut foods = Rows::EMPTY;
        for &cell in self.board.foods.iter().filter(|&&cell| position.grid[cell] == Tile::FOOD) {
            self.add(&mut foods, cell, &open);
        }
        let mut shares = [Share::default(); 2];
        let (reached, ticks) = if self.board.layout.wraps {
            self.flood::<true>(position, me, [&open, &foods], &mut shares)
        } else {
            self.flood::<false>(position, me, [&open, &foods], &mut shares)
        };

        let groups = groups(self.board.layout);
        for (side, share) in shares.iter_mut().enumerate() {
            let wins_ties = ties == [Ordering::Greater, Ordering::Less][side];
            let mut won = reached[side];
            for (ours, theirs) in won.0[..groups].iter_mut().zip(&reached[1 - side].0) {
                *ours = from_fn(|band| ours[band] & if wins_ties { !0 } else { !theirs[band] });
            }
            let among = |cells: &Rows| {
                count(groups, |group, band| won.0[group][band] & cells.0[group][band])
            };
            share.cells = count(groups, |group, band| won.0[group][band]);
            share.covered = share.cells - among(&open);
            share.foods = among(&foods);
            if !self.board.hazards.is_empty() {
                share.hazards = among(&self.hazards);
            }
        }
        (shares, u64::from((ticks + 4) * (groups as u32 + 3)) / 3)
    }

    /// Gives what each side reached, and the ticks that it took.
    fn flood<const WRAPS: bool>(
        &self,
        position: &Position<'_>,
        me: usize,
        [open, foods]: [&Rows; 2],
        shares: &mut [Share; 2],
    ) -> ([Rows; 2], u32) {
        let layout = self.board.layout;
        let (mut frontiers, mut unreached) = ([Rows::EMPTY; 2], *open);
        let (mut tails, mut snakes) = ([Tail::default(); MAX_SNAKES], 0);
        for (index, snake) in position.snakes().iter().enumerate().filter(|(_, s)| s.is_alive()) {
            self.add(&mut frontiers[usize::from(index != me)], snake.head, &Rows::FULL);
            let gone = snake.owed.saturating_add(u32::from(snake.cells) - 1).min(self.horizon);
            tails[snakes] = Tail { cell: snake.tail, waits: snake.owed, gone };
            snakes += 1;
        }

        let (mut reached, mut tick) = ([Rows::EMPTY; 2], 0);
        loop {
            tick += 1;
            for tail in tails[..snakes].iter_mut().filter(|t| t.waits < tick && tick <= t.gone) {
                self.add(&mut unreached, tail.cell, &self.ground);
                let onward = position.grid[tail.cell].toward_head();
                tail.cell = self.board.exits.get::<MAX_CELLS>(tail.cell, onward).to;
            }
            // Only the newest cells spread, since a snake cannot wait for a tail to pass.
            let mut meals = [[0; BANDS]; 2];
            let move_on = |side: usize, group: usize, _, new: Group| {
                reached[side].0[group] = from_fn(|band| reached[side].0[group][band] | new[band]);
                meals[side] = from_fn(|band| meals[side][band] | new[band] & foods.0[group][band]);
                new
            };
            if !advance::<WRAPS, 2>(layout, &mut frontiers, &mut unreached, move_on) {
                return (reached, tick);
            }
            for (share, meals) in shares.iter_mut().zip(meals) {
                if share.food_steps.is_none() && meals != [0; BANDS] {
                    share.food_steps = Some(tick);
                }
            }
        }
    }

    /// Adds a cell to `cells`, if it is among `allowed`.
    #[inline(always)]
    fn add(&self, cells: &mut Rows, cell: CellId, allowed: &Rows) {
        let Slot { group, band, bit } = self.slots[cell.index::<MAX_CELLS>()];
        let (group, band) = (usize::from(group) % MAX_GROUPS, usize::from(band) % BANDS);
        cells.0[group][band] |= bit & allowed.0[group][band];
    }
}

/// The cells in the rows that `row` gives by group and band.
#[inline(always)]
fn count(groups: usize, row: impl Fn(usize, usize) -> u32) -> u32 {
    let mut counts = [0; BANDS];
    for group in 0..groups {
        counts = from_fn(|band| counts[band] + row(group, band).count_ones());
    }
    counts.iter().sum()
}
