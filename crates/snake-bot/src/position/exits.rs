//! Where each step leads and what it costs, so that a tick knows nothing of edges or hazards.

use super::grid::CellId;
use super::layout::Layout;
use super::limits::MAX_CELLS;
use snake_core::Direction;

/// A step from one cell in one direction.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    /// The cell that the step leads to. At a solid edge, that is the cell which it starts from.
    pub to: CellId,
    /// The health that the step takes, unless it reaches a food.
    pub cost: u16,
}

impl Exit {
    /// The cost of a wall or a solid edge. No snake can afford it, so one comparison finds every
    /// death on the ground.
    pub const FATAL: u16 = u16::MAX;
}

/// An exit for each cell and direction.
#[derive(Clone)]
pub(super) struct Exits([Exit; 4 * MAX_CELLS]);

impl Exits {
    pub const NONE: Self = Self([Exit { to: CellId(0), cost: 0 }; 4 * MAX_CELLS]);

    /// Joins the cells up. `entries` has the step onto each cell, in reading order.
    pub fn join(&mut self, layout: Layout, entries: &[Exit]) {
        let Layout { width, height, wraps, .. } = layout;
        let row_at = |y: usize| &entries[y * width..][..width];
        for y in 0..height {
            let above = row_at((y + height - 1) % height);
            let below = row_at((y + 1) % height);
            let row = row_at(y);
            for (x, here) in row.iter().enumerate() {
                let edge =
                    |across| if wraps { across } else { Exit { cost: Exit::FATAL, ..*here } };
                let exits = [
                    if y > 0 { above[x] } else { edge(above[x]) },
                    if x + 1 < width { row[x + 1] } else { edge(row[0]) },
                    if y + 1 < height { below[x] } else { edge(below[x]) },
                    if x > 0 { row[x - 1] } else { edge(row[width - 1]) },
                ];
                let first = 4 * here.to.index::<MAX_CELLS>();
                self.0[first..first + 4].copy_from_slice(&exits);
            }
        }
    }

    /// The step from a cell. `CELLS` is that of the position which asks.
    #[inline]
    pub fn get<const CELLS: usize>(&self, from: CellId, direction: Direction) -> &Exit {
        &self.0[4 * from.index::<CELLS>() + direction as usize]
    }
}
