//! What each cell holds, in a byte, and how those bytes become bitboards.

use super::limits::MAX_CELLS;
use snake_core::Direction;
use std::ops::{Index, IndexMut};

/// The cells in a block, which packs into one `u128`.
pub(super) const BLOCK: usize = 128;
/// The cells in a run, whose tiles fill one vector register.
const RUN: usize = 16;

/// A cell's place in a [`Grid`].
///
/// Each block is stored transposed, as 8 *runs* of 16 tiles. Run 0 has the cells that pack into bits
/// 0, 8, 16 and so on, and run 1 those for bits 1, 9 and 17. So [`Grid::pack`] handles a whole run
/// with each vector instruction.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct CellId(pub u16);

impl CellId {
    /// The cell that packs into this bit.
    #[inline]
    pub const fn from_bit(bit: usize) -> Self {
        let block = bit / BLOCK;
        let run = bit % 8;
        let within_run = bit % BLOCK / 8;
        Self((block * BLOCK + run * RUN + within_run) as u16)
    }

    /// An index into a table with room for `CELLS`. The remainder changes no id that fits, and
    /// spares a bounds check.
    #[inline]
    pub fn index<const CELLS: usize>(self) -> usize {
        usize::from(self.0) % const { CELLS.next_power_of_two() } % MAX_CELLS
    }
}

/// What a cell holds: flags, and for a body the direction toward its head in the low two bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Tile(u8);

impl Tile {
    /// A flood can cross: the cell is empty, a food, or a tail about to leave that is no head.
    pub const OPEN_FLAG: u8 = 1 << 7;
    pub const FOOD_FLAG: u8 = 1 << 6;
    /// A head can enter on the next tick: the cell is empty, a food, or any tail about to leave.
    pub const SAFE_FLAG: u8 = 1 << 5;
    const HEAD_FLAG: u8 = 1 << 4;
    /// The cell is empty or a food.
    const VACANT_FLAG: u8 = 1 << 3;
    const WALL_FLAG: u8 = 1 << 2;
    const DIRECTION_BITS: u8 = 0b11;

    pub const EMPTY: Self = Self(Self::VACANT_FLAG | Self::OPEN_FLAG | Self::SAFE_FLAG);
    pub const FOOD: Self = Self(Self::EMPTY.0 | Self::FOOD_FLAG);
    pub const HEAD: Self = Self(Self::HEAD_FLAG);
    /// A wall also fills the bytes that are no cell of the board.
    pub const WALL: Self = Self(Self::WALL_FLAG);

    #[inline]
    pub fn body(toward_head: Direction) -> Self {
        Self(toward_head as u8)
    }

    #[inline]
    pub fn toward_head(self) -> Direction {
        match self.0 & Self::DIRECTION_BITS {
            0 => Direction::Up,
            1 => Direction::Right,
            2 => Direction::Down,
            _ => Direction::Left,
        }
    }

    /// A bit for each of four tiles that has `FLAG`. If the first and last have it, that is `0b1001`.
    #[inline]
    pub fn flags<const FLAG: u8>(tiles: [Self; 4]) -> u8 {
        let word = u32::from_le_bytes([tiles[0].0, tiles[1].0, tiles[2].0, tiles[3].0]);
        let flags = word & u32::from_ne_bytes([FLAG; 4]);
        // One multiplication adds four shifted copies of the flags. Were they at bits 7, 15, 23 and
        // 31, shifts of 21, 14, 7 and 0 would bring them to bits 28, 29, 30 and 31.
        let shifts: u32 = (1 << 21) | (1 << 14) | (1 << 7) | 1;
        let gathered = flags.wrapping_mul(shifts << FLAG.leading_zeros());
        (gathered >> 28) as u8
    }

    /// Whether it is empty or a food.
    #[inline]
    pub fn is_vacant(self) -> bool {
        self.0 & Self::VACANT_FLAG != 0
    }

    #[inline]
    pub fn is_head(self) -> bool {
        self.0 & Self::HEAD_FLAG != 0
    }

    /// Whether it is a wall, or any part of a snake but its head.
    #[inline]
    pub fn is_solid(self) -> bool {
        self.0 & (Self::HEAD_FLAG | Self::VACANT_FLAG) == 0
    }

    /// Marks the tail of a snake of this many cells as about to leave.
    #[inline]
    pub fn mark_leaving(&mut self, cells: u16) {
        self.0 |= if cells == 1 { Self::SAFE_FLAG } else { Self::SAFE_FLAG | Self::OPEN_FLAG };
    }

    /// Takes that mark away.
    #[inline]
    pub fn mark_staying(&mut self) {
        self.0 &= !(Self::SAFE_FLAG | Self::OPEN_FLAG);
    }
}

/// A tile for each cell.
#[derive(Clone, Copy)]
pub(super) struct Grid<const CELLS: usize>([Tile; CELLS]);

impl<const CELLS: usize> Grid<CELLS> {
    pub const WALLS: Self = Self([Tile::WALL; CELLS]);

    /// The first `blocks` blocks in a grid of another size, if they fit.
    pub fn resized<const ROOM: usize>(&self, blocks: usize) -> Option<Grid<ROOM>> {
        let used = ..blocks * BLOCK;
        let mut grid = Grid::WALLS;
        grid.0.get_mut(used)?.copy_from_slice(&self.0[used]);
        Some(grid)
    }

    /// The first `count` blocks.
    #[inline]
    pub fn blocks(&self, count: usize) -> impl Iterator<Item = &[Tile; BLOCK]> {
        let (blocks, _) = self.0.as_chunks();
        blocks.iter().take(count)
    }

    /// A bitboard of the cells that have `FLAG`, for each of the first `count` blocks.
    ///
    /// Each run's flags enter at the top bit of every byte, and push the earlier runs' down by one.
    /// After all eight, run 0's are at the bottom of their bytes and run 7's at the top.
    #[inline]
    pub fn pack<const FLAG: u8>(&self, count: usize) -> impl Iterator<Item = [u64; 2]> {
        self.blocks(count).map(|block| {
            let mut packed = [0; 2];
            for run in runs(block) {
                for (packed, word) in packed.iter_mut().zip(run) {
                    let flags_at_top = word << FLAG.leading_zeros();
                    let top_bits = flags_at_top & u64::from_ne_bytes([0b1000_0000; 8]);
                    *packed = (*packed >> 1) | top_bits;
                }
            }
            packed
        })
    }
}

/// A block's runs of 16 tiles, each as two words.
#[inline]
pub(super) fn runs(block: &[Tile; BLOCK]) -> impl Iterator<Item = [u64; 2]> {
    let word = |tiles: [Tile; 8]| u64::from_le_bytes(tiles.map(|tile| tile.0));
    let (words, _) = block.as_chunks::<8>();
    let (runs, _) = words.as_chunks::<2>();
    runs.iter().map(move |&[low, high]| [word(low), word(high)])
}

impl<const CELLS: usize> Index<CellId> for Grid<CELLS> {
    type Output = Tile;

    #[inline]
    fn index(&self, cell: CellId) -> &Tile {
        &self.0[cell.index::<CELLS>()]
    }
}

impl<const CELLS: usize> IndexMut<CellId> for Grid<CELLS> {
    #[inline]
    fn index_mut(&mut self, cell: CellId) -> &mut Tile {
        &mut self.0[cell.index::<CELLS>()]
    }
}
