//! The quickest shape. Cells are numbered in reading order and dealt out to the words in turn, as
//! cards are. With rows of 5 cells and two words, A and B, the bits lie like this:
//!
//! ```text
//! A0 B0 A1 B1 A2
//! B2 A3 B3 A4 B4
//! A5 B5 A6 B6 A7
//! ```
//!
//! A *round* deals one cell to each word. A row is padded until it is some whole rounds and one cell
//! more: here, two rounds and a cell. Each row then starts one word later than the row above, so a
//! word holds whole diagonals.
//!
//! A step right or down leads to the next word, and a step left or up to the one before. No shift
//! has to carry bits from word to word, and each word is one colour of a checkerboard.

use super::shape::{Colour, Shape, Spot};
use crate::position::grid::Grid;
use crate::position::layout::Layout;
use snake_core::Pos;

/// `WRAPS` needs two words and odd sides, so that a step across an edge stays in its word.
#[derive(Clone)]
#[repr(align(16))]
pub(in crate::position) struct Diagonals<const WORDS: usize, const WRAPS: bool> {
    layout: Layout,
    /// The cells that are not in the first column. Each word is there twice, to fill a vector register.
    has_left: [[u64; 2]; WORDS],
    /// The cells that are not in the last column.
    has_right: [[u64; 2]; WORDS],
    /// The whole rounds of dealing in a row, which is 2 in the picture.
    row_shift: u32,
    /// The shift from the first row to the last, which is 5 in the picture: A0 to A5.
    height_shift: u32,
}

impl<const WORDS: usize, const WRAPS: bool> Diagonals<WORDS, WRAPS> {
    pub fn new(layout: Layout) -> Self {
        let all_but_column = |x: usize| {
            let mut cells = [!0; WORDS];
            for y in 0..layout.height {
                let spot = layout.dealt(Pos::new(x as i32, y as i32));
                cells[spot.word::<WORDS>()] &= !(1 << spot.bit);
            }
            cells.map(|word| [word; 2])
        };
        Self {
            layout,
            has_left: all_but_column(0),
            has_right: all_but_column(layout.width - 1),
            row_shift: (layout.padded_width() / WORDS) as u32,
            height_shift: (layout.padded_width() * (layout.height - 1) / WORDS) as u32,
        }
    }

    /// Spreads to every `STEP`th word from `FIRST` on. They are constants so that the loops unroll.
    #[inline(always)]
    fn spread_to<const FIRST: usize, const STEP: usize, const N: usize>(
        &self,
        sets: &mut [[u64; N]; WORDS],
        mut visit: impl FnMut(usize, &mut [u64; N], &[u64; N]),
    ) {
        let mut beside = [[0; N]; WORDS];
        for round in 0..WORDS / STEP {
            let word = FIRST + round * STEP;
            for source in 0..N {
                beside[word][source] = self.beside(word, source % 2, |word| sets[word][source]);
            }
        }
        for round in 0..WORDS / STEP {
            let word = FIRST + round * STEP;
            visit(word, &mut sets[word], &beside[word]);
        }
    }

    /// The cells of `word` that are beside any cell of a set. `set` gives that set's words by
    /// index, and `copy` says which of the two copies of each mask to use.
    ///
    /// In the picture, right of A3 is B3 (no shift) and below it is B5 (up by 2). From B3 the same
    /// steps begin a new round of dealing, so they shift by one more: to A4 and A6.
    #[inline(always)]
    fn beside(&self, word: usize, copy: usize, set: impl Fn(usize) -> u64) -> u64 {
        let before = (word + WORDS - 1) % WORDS;
        let right_or_down =
            (set(before) & self.has_right[before][copy]) | (set(before) << self.row_shift);
        let from_before = if word == 0 { right_or_down << 1 } else { right_or_down };

        let after = (word + 1) % WORDS;
        let left_or_up = (set(after) & self.has_left[after][copy]) | (set(after) >> self.row_shift);
        let from_after = if after == 0 { left_or_up >> 1 } else { left_or_up };

        let across_edges = if WRAPS { self.across_edges(word, copy, set(word)) } else { 0 };
        from_before | from_after | across_edges
    }

    /// In the picture, left of A0 is A2 (up by 2) and above it is A5 (up by 5). Shifted by 5, all
    /// the other rows fall off the board, so only the columns need masks.
    #[inline(always)]
    fn across_edges(&self, word: usize, copy: usize, cells: u64) -> u64 {
        let left = (cells & !self.has_left[word][copy]) << self.row_shift;
        let right = (cells & !self.has_right[word][copy]) >> self.row_shift;
        let up = cells << self.height_shift;
        let down = cells >> self.height_shift;
        // Opposite edges share no cell, so `^` is the same as `|`. It keeps the compiler from making
        // one chain of them all, which would be too long for it to vectorise.
        (left ^ right) | (up ^ down)
    }
}

impl<const WORDS: usize, const WRAPS: bool> Shape<WORDS> for Diagonals<WORDS, WRAPS> {
    type Word = u64;
    const HAS_COLOURS: bool = !WRAPS;
    const HAS_LONG_STEP: bool = WORDS > 2;

    #[inline(always)]
    fn words(&self) -> usize {
        WORDS
    }

    fn spot(&self, at: Pos) -> Spot {
        self.layout.dealt(at)
    }

    /// The layout has put the tiles in this order already.
    #[inline(always)]
    fn pack<const FLAG: u8, const CELLS: usize>(&self, grid: &Grid<CELLS>) -> [u64; WORDS] {
        let mut words = [0; WORDS];
        let (blocks, _) = words.as_chunks_mut();
        for (block, packed) in blocks.iter_mut().zip(grid.pack::<FLAG>(WORDS / 2)) {
            *block = packed;
        }
        words
    }

    #[inline(always)]
    fn spread<const N: usize>(
        &self,
        sets: &mut [[u64; N]; WORDS],
        colour: Colour,
        visit: impl FnMut(usize, &mut [u64; N], &[u64; N]),
    ) {
        match colour {
            _ if WRAPS => self.spread_to::<0, 1, N>(sets, visit),
            Colour::Light => self.spread_to::<0, 2, N>(sets, visit),
            Colour::Dark => self.spread_to::<1, 2, N>(sets, visit),
            Colour::Mixed => self.spread_to::<0, 1, N>(sets, visit),
        }
    }
}
