use crate::copy::copy_vec;
use alloc::vec::Vec;

const WORD_BITS: usize = u64::BITS as usize;

/// A bitboard of cells, by their index in the grid. It takes no memory until a cell is inserted.
#[derive(Default)]
pub(crate) struct CellSet {
    /// Cell 67 is bit 3 of word 1. No cell past the last word is in the set.
    words: Vec<u64>,
}

impl CellSet {
    pub fn clear(&mut self) {
        self.words.clear();
    }

    #[inline]
    pub fn copy_from(&mut self, source: &Self) {
        if source.words.is_empty() {
            self.clear();
        } else {
            copy_vec(&mut self.words, &source.words);
        }
    }

    pub fn contains(&self, index: usize) -> bool {
        self.word(index / WORD_BITS) & bit(index) != 0
    }

    pub fn insert(&mut self, index: usize) {
        let word = index / WORD_BITS;
        if word >= self.words.len() {
            self.words.resize(word + 1, 0);
        }
        self.words[word] |= bit(index);
    }

    #[inline]
    pub fn remove(&mut self, index: usize) {
        if let Some(word) = self.words.get_mut(index / WORD_BITS) {
            *word &= !bit(index);
        }
    }

    /// The first index from `first` on that is not in the set. It skips 64 cells at a time.
    pub fn next_absent(&self, first: usize) -> usize {
        let mut word = first / WORD_BITS;
        // For bit 3, `bit - 1` is 0b0111, which hides the cells before it.
        let mut skipped = self.word(word) | (bit(first) - 1);
        while skipped == u64::MAX {
            word += 1;
            skipped = self.word(word);
        }
        word * WORD_BITS + skipped.trailing_ones() as usize
    }

    fn word(&self, word: usize) -> u64 {
        self.words.get(word).copied().unwrap_or(0)
    }
}

#[inline]
fn bit(index: usize) -> u64 {
    1 << (index % WORD_BITS)
}
