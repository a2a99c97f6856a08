//! The limits on a game. `docs/reference/formats.md` lists them for users.

pub(crate) const MAX_SIDE: i32 = 4096;
pub(crate) const MAX_SNAKES: usize = 255;
pub(crate) const MAX_FOOD_KINDS: usize = 256;
/// The most foods that the rules may keep on the board, all kinds together.
pub(super) const MAX_KEPT_FOODS: u64 = 1 << 20;
/// The largest integer that JavaScript holds exactly. Every game ends on this tick at the latest.
pub(crate) const LAST_TICK: u64 = (1 << 53) - 1;
/// The most cells of a random start, which bounds the work of testing one place for it.
pub(super) const MAX_RANDOM_CELLS: u32 = 16;
/// Pieces are kept in a sorted list, so this bounds the work of one edit.
pub(crate) const MAX_PIECES: usize = 1 << 16;
/// The most counters that are not 0.
pub(crate) const MAX_COUNTERS: usize = 4096;
/// Stops a mechanic that never ends its turn, before it takes all memory.
pub(crate) const MAX_EDITS_A_TURN: usize = 100_000;
