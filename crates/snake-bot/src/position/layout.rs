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
        let (width, height) = (game.width() as usize, game.height() as usize);
        let wraps = game.rules().edges == Edges::Wrap;
        let checkered = !wraps && (width | 1) * height <= BLOCK;
        Self { width, height, wraps, checkered, blocks: (width * height).div_ceil(BLOCK) }
    }

    /// The length of a row on a checkered board. It is odd, so that counting through the rows
    /// alternates light and dark.
    #[inline]
    pub fn odd_width(self) -> usize {
        self.width | 1
    }

    pub fn cell(self, at: Pos) -> CellId {
        let (x, y) = (at.x as usize, at.y as usize);
        CellId::from_bit(if self.checkered {
            let number = y * self.odd_width() + x;
            number % 2 * 64 + number / 2
        } else {
            y * self.width + x
        })
    }
}
