//! Which bit stands for which cell. The order is chosen to suit the flood.

use super::bitboard::Spot;
use super::grid::{BLOCK, CellId};
use snake_core::{AnyGame, Edges, Pos};

/// A board's size, and the numbering of its cells.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub width: usize,
    pub height: usize,
    pub wraps: bool,
    /// Whether the cells are dealt out to the words by diagonals. Otherwise they are in reading order.
    pub is_dealt: bool,
    /// The blocks that the board takes up.
    pub blocks: usize,
}

impl Layout {
    pub fn of(game: &AnyGame) -> Self {
        let width = game.width() as usize;
        let height = game.height() as usize;
        let wraps = game.rules().edges == Edges::Wrap;
        let blocks = (width * height).div_ceil(BLOCK);
        let layout = Self { width, height, wraps, is_dealt: false, blocks };
        Self { is_dealt: layout.can_be_dealt(), ..layout }
    }

    /// The compiler makes a separate flood for each number of blocks that is dealt. So only the
    /// commonest are: 1 block as for 11×11, 3 as for 19×19, and 5 as for 30×20.
    fn can_be_dealt(self) -> bool {
        let fits = self.padded_width() * self.height <= self.blocks * BLOCK;
        let sides_are_odd = self.width % 2 == 1 && self.height % 2 == 1;
        match self.blocks {
            1 => fits && (!self.wraps || sides_are_odd),
            3 | 5 => fits && !self.wraps,
            _ => false,
        }
    }

    fn words(self) -> usize {
        2 * self.blocks
    }

    /// The length of a row where cells are dealt: one more than a multiple of the words. With two
    /// words, widths of 10 and 11 both give 11.
    pub fn padded_width(self) -> usize {
        (self.width - 1).next_multiple_of(self.words()) + 1
    }

    /// Where a cell lands if the cells are dealt.
    pub fn dealt(self, at: Pos) -> Spot {
        let number = at.y as usize * self.padded_width() + at.x as usize;
        Spot::new((number % self.words()) as u8, (number / self.words()) as u8)
    }

    pub fn cell(self, at: Pos) -> CellId {
        if self.is_dealt {
            let spot = self.dealt(at);
            CellId::from_bit(64 * usize::from(spot.word) + usize::from(spot.bit))
        } else {
            CellId::from_bit(at.y as usize * self.width + at.x as usize)
        }
    }
}
