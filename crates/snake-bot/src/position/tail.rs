//! When a body makes way in a race.

use super::grid::CellId;
use super::layout::Layout;
use super::snake::SnakeState;

/// The end of a body, as it draws back.
#[derive(Clone, Copy, Default)]
pub(super) struct Tail {
    pub cell: CellId,
    /// The ticks for which owed growth holds it still.
    waits: u8,
    /// The last tick on which it leaves a cell.
    last_tick: u8,
}

impl Tail {
    /// A living snake's tail, as a race starts.
    #[inline(always)]
    pub fn of(snake: &SnakeState, layout: Layout) -> Self {
        // The body stops drawing back after one crossing of the board. By then its snake may have
        // eaten, or have come back to cover the same cells.
        let horizon = (layout.width + layout.height) as u32;
        let cells_behind_head = u32::from(snake.cells) - 1;
        let last_tick = snake.owed.saturating_add(cells_behind_head).min(horizon);
        Self { cell: snake.tail, waits: snake.owed.min(horizon) as u8, last_tick: last_tick as u8 }
    }

    /// Whether it leaves a cell on this tick of the race. The first tick is 1.
    #[inline(always)]
    pub fn moves_on(&self, tick: u32) -> bool {
        tick <= self.last_tick.into() && tick > self.waits.into()
    }
}
