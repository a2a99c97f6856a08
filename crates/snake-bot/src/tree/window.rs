//! The values of a search, and which of them still matter.

use super::tables::{Bound, Entry};

/// The value of a win. It is 1 less for each tick, so that a snake wins sooner and loses later.
pub(super) const WON: i32 = 1_000_000;
/// Values beyond this are wins and losses.
pub(super) const DECIDED: i32 = WON - 1_000;
pub(super) const INFINITY: i32 = 2 * WON;

/// Where in the search a position is, and which of its values still matter.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// Ticks from the root.
    pub ply: u32,
    /// Ticks still to play.
    pub depth: u32,
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    #[inline]
    pub fn one_tick_on(self) -> Self {
        Self { ply: self.ply + 1, depth: self.depth - 1, ..self }
    }

    /// Whether what an entry knows makes a search of this window needless.
    #[inline]
    pub fn is_settled_by(self, entry: &Entry) -> bool {
        let is_deep_enough = u32::from(entry.depth) >= self.depth;
        let is_exact_enough = match entry.bound {
            Bound::Exact => true,
            Bound::AtLeast => entry.value >= self.beta,
            Bound::AtMost => entry.value <= self.alpha,
        };
        is_deep_enough && is_exact_enough
    }
}
