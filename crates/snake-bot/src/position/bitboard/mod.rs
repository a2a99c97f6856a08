//! Bitboards, which are sets of cells with a bit for each. A flood fill on one advances its whole
//! frontier at once, with a few shifts.

mod checkered;
mod pair;
pub(super) mod rows;

use super::layout::Layout;
use checkered::Checkered;
use rows::Rows;
use snake_core::Pos;

/// The cells that a flood may cross while nothing is on them, in the form that suits the board.
#[derive(Clone)]
pub(super) enum Ground {
    Checkered(Checkered),
    Rows(Rows),
}

impl Ground {
    /// Ground that has no cells yet.
    pub fn new(layout: Layout) -> Self {
        if layout.checkered {
            Self::Checkered(Checkered::new(layout))
        } else {
            Self::Rows(Rows::EMPTY)
        }
    }

    pub fn add(&mut self, layout: Layout, at: Pos) {
        match self {
            Self::Checkered(ground) => ground.add(layout.cell(at)),
            Self::Rows(ground) => ground.add(layout, at),
        }
    }
}
