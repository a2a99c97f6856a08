//! The limits on a setup. `docs/formats.md` lists them for users.

pub(crate) const MAX_SIDE: i32 = 4096;
pub(crate) const MAX_SNAKES: usize = 255;
pub(super) const MAX_FOOD_KINDS: usize = 256;
/// The most foods that the rules may keep on the board, all kinds together.
pub(super) const MAX_KEPT_FOODS: u64 = 1 << 20;
/// The largest integer that JavaScript holds exactly. Every game ends on this tick at the latest.
pub(crate) const LAST_TICK: u64 = (1 << 53) - 1;
/// The most cells of a random start, which bounds the work of testing one place for it.
pub(super) const MAX_RANDOM_CELLS: u32 = 16;
