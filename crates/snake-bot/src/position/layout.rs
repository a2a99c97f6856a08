//! Which bit stands for which cell. The order is chosen to suit the flood.

use super::grid::{BLOCK, CellId};
use snake_core::{AnyGame, Edges, Pos};

/// A board's shape, and the numbering of its cells.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub width: usize,
    pub height: usize,
    pub wraps: bool,
    /// Whether the board is one block, with the light cells of a checkerboard in its first word
    /// and the dark cells in its second. Otherwise bits are in reading order.
    pub checkered: bool,
    /// The blocks that the board takes up.
    pub blocks: usize,
}

impl Layout {
    pub fn of(game: &AnyGame) -> Self {
        let width = game.width() as usize;
        let height = game.height() as usize;
        let wraps = game.rules().edges == Edges::Wrap;
        let checkered = !wraps && round_up_to_odd(width) * height <= BLOCK;
        Self { width, height, wraps, checkered, blocks: (width * height).div_ceil(BLOCK) }
    }

    /// The length of a row on a checkered board. It is odd, so that counting through the rows
    /// alternates light and dark.
    #[inline]
    pub fn odd_width(self) -> usize {
        round_up_to_odd(self.width)
    }

    pub fn cell(self, at: Pos) -> CellId {
        let x = at.x as usize;
        let y = at.y as usize;
        if !self.checkered {
            return CellId::from_bit(y * self.width + x);
        }
        let number = y * self.odd_width() + x;
        let colour = number % 2;
        CellId::from_bit(colour * 64 + number / 2)
    }
}

/// Sets the lowest bit, so that 10 and 11 both give 11.
#[inline]
fn round_up_to_odd(number: usize) -> usize {
    number | 1
}
