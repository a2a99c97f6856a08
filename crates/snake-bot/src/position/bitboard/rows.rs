//! A shape for any board, in which a word is four rows.
//!
//! The board is cut into four horizontal *bands*, and a word has one row from each. With 12 rows,
//! word 0 is rows 0, 3, 6 and 9, and word 1 is rows 1, 4, 7 and 10. So the rows above and below a
//! word's are the words before and after it.

use super::shape::{Colour, Shape, Spot};
use super::word::{FourRows, Word};
use crate::position::grid::{BLOCK, Grid};
use crate::position::layout::Layout;
use crate::position::limits::{MAX_CELLS, MAX_SIDE};
use snake_core::Pos;
use std::array::from_fn;

const BANDS: usize = 4;
const TALLEST_BAND: usize = MAX_SIDE / BANDS;
/// A spare word after a board's last holds the rows below that.
pub(in crate::position) const MAX_WORDS: usize = TALLEST_BAND + 1;

#[derive(Clone)]
pub(in crate::position) struct Rows<const WRAPS: bool> {
    layout: Layout,
    /// Where the last row begins.
    bottom: Spot,
}

impl<const WRAPS: bool> Rows<WRAPS> {
    pub fn new(layout: Layout) -> Self {
        let mut rows = Self { layout, bottom: Spot::default() };
        rows.bottom = rows.spot(Pos::new(0, layout.height as i32 - 1));
        rows
    }

    /// Fills in a set's rows below the last word, and gives its rows above the first.
    ///
    /// Below a band's last row is the next band's first, so each is the other word moved by a band.
    #[inline(always)]
    fn join_bands<const N: usize>(
        &self,
        sets: &mut [[FourRows; N]; MAX_WORDS],
        source: usize,
    ) -> FourRows {
        let words = self.words();
        let first = sets[0][source].0;
        let last = sets[words - 1][source].0;
        let over_top =
            if WRAPS { sets[self.bottom_word()][source].0[self.bottom_band()] } else { 0 };
        sets[words][source].0 = [first[1], first[2], first[3], 0];
        if WRAPS {
            *self.row_below_bottom(sets, source) = first[0];
        }
        FourRows([over_top, last[0], last[1], last[2]])
    }

    #[inline(always)]
    fn bottom_word(&self) -> usize {
        self.bottom.word::<TALLEST_BAND>()
    }

    #[inline(always)]
    fn bottom_band(&self) -> usize {
        usize::from(self.bottom.bit / 32) % BANDS
    }

    /// Where a wrapped board puts a copy of its top row during a step.
    #[inline(always)]
    fn row_below_bottom<'s, const N: usize>(
        &self,
        sets: &'s mut [[FourRows; N]; MAX_WORDS],
        source: usize,
    ) -> &'s mut u32 {
        &mut sets[self.bottom_word() + 1][source].0[self.bottom_band()]
    }

    /// With 4 columns, `0b0001` has `0b0010` beside it, and `0b1000` across a wrapped edge.
    #[inline(always)]
    fn sideways(&self, rows: FourRows) -> FourRows {
        let last_column = (self.layout.width - 1) % MAX_SIDE;
        let within = (rows << 1) | (rows >> 1);
        if WRAPS { within | (rows << last_column) | (rows >> last_column) } else { within }
    }
}

impl<const WRAPS: bool> Shape<MAX_WORDS> for Rows<WRAPS> {
    type Word = FourRows;
    const HAS_COLOURS: bool = false;
    const HAS_LONG_STEP: bool = false;

    /// There is a word for each row of a band.
    #[inline(always)]
    fn words(&self) -> usize {
        // The remainder changes nothing, and spares bounds checks.
        (self.layout.height - 1) / BANDS % TALLEST_BAND + 1
    }

    fn spot(&self, at: Pos) -> Spot {
        let words = self.words() as u8;
        let y = at.y as u8;
        let band = y / words;
        Spot::new(y % words, 32 * band + at.x as u8)
    }

    #[inline(always)]
    fn pack<const FLAG: u8, const CELLS: usize>(
        &self,
        grid: &Grid<CELLS>,
    ) -> [FourRows; MAX_WORDS] {
        // The flags, in reading order. Eight spare bytes let the last row be read as a whole word.
        let mut bytes = [0; MAX_CELLS / 8 + 8];
        let (byte_blocks, _) = bytes.as_chunks_mut::<{ BLOCK / 8 }>();
        for (bytes, words) in byte_blocks.iter_mut().zip(grid.pack::<FLAG>(self.layout.blocks)) {
            bytes.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
        }
        // With 11 columns, row 2 begins at bit 22, which is bit 6 of byte 2. What is read from there
        // also has the start of the next rows, which lies off the board.
        let row = |y: usize| {
            let first_bit = y * self.layout.width % MAX_CELLS;
            let from_its_byte = bytes[first_bit / 8..].first_chunk();
            let bits = from_its_byte.map_or(0, |&bytes| u64::from_le_bytes(bytes));
            (bits >> (first_bit % 8)) as u32
        };
        let mut words = [FourRows::EMPTY; MAX_WORDS];
        for word in 0..self.words() {
            words[word].0 = from_fn(|band| row(band * self.words() + word));
        }
        words
    }

    #[inline(always)]
    fn spread<const N: usize>(
        &self,
        sets: &mut [[FourRows; N]; MAX_WORDS],
        _colour: Colour,
        mut visit: impl FnMut(usize, &mut [FourRows; N], &[FourRows; N]),
    ) {
        let mut above = [FourRows::EMPTY; N];
        for source in 0..N {
            above[source] = self.join_bands(sets, source);
        }
        for word in 0..self.words() {
            let mut beside = [FourRows::EMPTY; N];
            for source in 0..N {
                let own = sets[word][source];
                let below = sets[word + 1][source];
                beside[source] = above[source] | below | self.sideways(own);
                above[source] = own;
            }
            visit(word, &mut sets[word], &beside);
        }
        if WRAPS {
            // The copy of the top row is off the board, and must not be counted.
            for source in 0..N {
                *self.row_below_bottom(sets, source) = 0;
            }
        }
    }
}
