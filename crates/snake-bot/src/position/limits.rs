//! The largest game that a position holds.

pub(super) const MAX_SNAKES: usize = 8;
/// A row of this many cells fits in a `u32`.
pub(super) const MAX_SIDE: usize = 32;
pub(super) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
