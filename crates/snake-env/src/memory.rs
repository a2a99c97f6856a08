//! Finding out that memory is short before it runs out.
//!
//! A game allocates in the ordinary way, and Rust aborts the process when that fails. So a batch
//! first reserves an estimate of what it is about to use, in a way that can fail, and frees it
//! again. It never writes to that memory, so this is quick however much it asks for.

use crate::{Error, Task, task};
use snake_core::{Cell, Game, Mode};
use std::hint::black_box;

const MIB: usize = 1 << 20;
const CELLS_OF_THE_LARGEST_BOARD: usize = 4_096 * 4_096;

/// The most that a game takes for a cell: its tile, its hazard, a food's index and a padded byte.
const BYTES_A_CELL: usize = 12;
/// The most that it takes for a food, a wall or a snake's cell, in lists that grow by doubling.
const BYTES_AN_ITEM: usize = 128;
/// The lists of events, collisions and deaths, which a game allocates when it first needs them.
const LISTS_A_GAME: usize = 512;
const LISTS_A_SNAKE: usize = 256;
/// A game allocates its hazards when it gets the first.
const HAZARD_BYTES_A_CELL: usize = size_of::<u32>();
/// The computer player's flood fills.
const COMPUTER_BYTES_A_CELL: usize = 32;
/// A thread's stack, and the address space that glibc reserves for its allocations.
const BYTES_A_THREAD: usize = 130 * MIB;

/// One check makes room for this much of new games.
const BYTES_A_CHECK: usize = 8 * MIB;
/// Less than this is not checked, since that would slow the step of a small batch.
const SMALL: usize = 2 * MIB;

/// Estimates of the memory that one task's games need, in bytes.
#[derive(Clone)]
pub(crate) struct Needs {
    /// The most that making one game takes.
    new_game: usize,
    /// What one game may add in a step.
    growth: usize,
    /// What one thread works in.
    workspace: usize,
}

impl Needs {
    /// `start` is a game of the task that has just begun.
    pub fn of(task: &Task, start: &Game) -> Self {
        let cells = task.cell_count();
        let snakes = start.snakes().len();
        let items = start.cells().filter(|&(_, cell)| cell != Cell::Empty).count();

        let lists = LISTS_A_GAME + snakes * LISTS_A_SNAKE;
        let hazards = if start.rules().storm.is_some() { cells * HAZARD_BYTES_A_CELL } else { 0 };
        let has_computer = snakes > task.agents;
        // Without the computer, a thread needs only one copy of the board's bytes.
        let workspace = if has_computer { cells * COMPUTER_BYTES_A_CELL } else { cells };
        Self { new_game: game_bytes(cells, items) + lists, growth: lists + hazards, workspace }
    }

    /// The larger of each estimate, which is enough for a game of either level.
    pub fn max(&self, other: &Self) -> Self {
        Self {
            new_game: self.new_game.max(other.new_game),
            growth: self.growth.max(other.growth),
            workspace: self.workspace.max(other.workspace),
        }
    }

    /// Call it before making each game of a batch, with the number made so far.
    pub fn check_new_game(&self, made: usize) -> Result<(), Error> {
        let games_a_check = BYTES_A_CHECK.div_ceil(self.new_game);
        if made.is_multiple_of(games_a_check) {
            reserve(games_a_check * self.new_game)?;
        }
        Ok(())
    }

    /// Checks that this thread has room to write observations.
    pub fn check_workspace(&self) -> Result<(), Error> {
        check(self.workspace)
    }

    /// How many of the `wanted` threads have room for a step, counting the calling one.
    pub fn threads_for_step(&self, games: usize, wanted: usize) -> Result<usize, Error> {
        let own_bytes = games.saturating_mul(self.growth).saturating_add(self.workspace);
        if wanted == 1 {
            check(own_bytes)?;
            return Ok(1);
        }
        // All are held until the end, since the threads need their memory at the same time.
        let mut reservations = Vec::with_capacity(wanted);
        reservations.push(reserve(own_bytes)?);
        while reservations.len() < wanted {
            let Ok(reservation) = reserve(BYTES_A_THREAD + self.workspace) else { break };
            reservations.push(reservation);
        }
        Ok(reservations.len())
    }
}

/// The bytes that making one game may take, as far as a mode's settings tell.
pub(crate) fn one_game(mode: &Mode) -> usize {
    // A side that is too long must be refused by name, and not for lack of memory.
    let cells = task::cell_count(mode).min(CELLS_OF_THE_LARGEST_BOARD);
    let food_kinds = &mode.setup.rules().food_kinds;
    let kept_foods: u64 = food_kinds.iter().map(|kind| u64::from(kind.keep)).sum();
    game_bytes(cells, kept_foods.min(cells as u64) as usize)
}

/// Checks that a computer player has room for a game of this task.
pub(crate) fn check_room_to_think(task: &Task) -> Result<(), Error> {
    check(task.cell_count() * COMPUTER_BYTES_A_CELL)
}

/// An empty list with room for `length` values.
pub(crate) fn list<T>(length: usize) -> Result<Vec<T>, Error> {
    let mut list = Vec::new();
    list.try_reserve_exact(length).map_err(|_| Error::Memory)?;
    Ok(list)
}

fn game_bytes(cells: usize, items: usize) -> usize {
    cells.saturating_mul(BYTES_A_CELL).saturating_add(items.saturating_mul(BYTES_AN_ITEM))
}

/// Checks that this many bytes are free.
pub(crate) fn check(bytes: usize) -> Result<(), Error> {
    if bytes > SMALL {
        reserve(bytes)?;
    }
    Ok(())
}

/// `black_box` keeps the compiler from removing an allocation that is never used.
fn reserve(bytes: usize) -> Result<Vec<u8>, Error> {
    Ok(black_box(list(bytes)?))
}
