//! The one flood fill on bitboards. Territories, distances and races differ only in what they do
//! between its steps.

use super::shape::{Colour, Shape, Spot};
use super::word::Word;

/// A flood from `N` sources at once. Those that get to a cell in the same step all have it.
#[repr(C, align(16))]
pub(in crate::position) struct Flood<W, const WORDS: usize, const N: usize> {
    /// For each word, the cells that each source spreads from.
    pub sets: [[W; N]; WORDS],
    /// For each word, the open cells that no source has yet.
    ///
    /// Where two sources share a vector register, each has its own copy of these. With a single
    /// copy, the compiler would not vectorise a step.
    unreached: [[W; 2]; WORDS],
    /// For each copy, the cells that the last step took, with all their words joined by `|`. It only
    /// tells whether there were any.
    newest: [W; 2],
}

impl<W: Word, const WORDS: usize, const N: usize> Flood<W, WORDS, N> {
    /// The copies of `unreached` that are kept up to date.
    const COPIES: usize = if N == 1 { 1 } else { W::IN_A_REGISTER };

    /// A flood of the `open` cells, whose sources are still empty.
    #[inline(always)]
    pub fn new(open: &[W; WORDS]) -> Self {
        let mut flood = Self {
            sets: [[W::EMPTY; N]; WORDS],
            unreached: [[W::EMPTY; 2]; WORDS],
            newest: [W::EMPTY; 2],
        };
        for word in 0..WORDS {
            flood.unreached[word][..W::IN_A_REGISTER].fill(open[word]);
        }
        flood
    }

    /// Adds a cell to a source.
    #[inline(always)]
    pub fn start(&mut self, source: usize, at: &Spot) {
        self.sets[at.word::<WORDS>()][source].insert(at.bit);
    }

    /// Lets the flood into one more cell.
    #[inline(always)]
    pub fn open(&mut self, at: &Spot) {
        for copy in 0..Self::COPIES {
            self.unreached[at.word::<WORDS>()][copy].insert(at.bit);
        }
    }

    /// Has each source take the unreached cells of this `colour` that are beside its own.
    ///
    /// `keep` is given a word's index, a source's, and the source's own and new cells in that word.
    /// It gives the cells that the source spreads from next.
    #[inline(always)]
    pub fn advance(
        &mut self,
        shape: &impl Shape<WORDS, Word = W>,
        colour: Colour,
        mut keep: impl FnMut(usize, usize, W, W) -> W,
    ) {
        let mut taken_anywhere = [W::EMPTY; 2];
        shape.spread(
            &mut self.sets,
            colour,
            #[inline(always)]
            |word, sets, beside| {
                let free = self.unreached[word];
                let mut taken = [W::EMPTY; 2];
                for source in 0..N {
                    let copy = source % Self::COPIES;
                    let new = beside[source] & free[copy];
                    sets[source] = keep(word, source, sets[source], new);
                    taken[copy] = taken[copy] | new;
                }
                // What any source took is lost to all, so each copy also drops what the other did.
                for copy in 0..Self::COPIES {
                    let still_free = free[copy] ^ taken[copy];
                    self.unreached[word][copy] = still_free & !taken[1 - copy];
                    taken_anywhere[copy] = taken_anywhere[copy] | taken[copy];
                }
            },
        );
        self.newest = taken_anywhere;
    }

    /// Whether the last step took any cell.
    ///
    /// A step only stores what this reads. Were it to compare too, it would often not be vectorised.
    #[inline(always)]
    pub fn has_advanced(&self) -> bool {
        self.newest != [W::EMPTY; 2]
    }
}
