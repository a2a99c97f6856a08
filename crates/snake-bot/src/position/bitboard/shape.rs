//! What a flood needs to know of how a board's cells lie in words.

use super::word::Word;
use crate::position::grid::Grid;
use snake_core::Pos;

/// Where a cell is in a bitboard.
#[derive(Clone, Copy, Default)]
#[repr(C, align(4))]
pub(in crate::position) struct Spot {
    pub word: u8,
    pub bit: u8,
    /// Whether its hazard would kill a snake at full health, so that no flood enters it.
    pub is_deadly: bool,
}

impl Spot {
    pub fn new(word: u8, bit: u8) -> Self {
        Self { word, bit, is_deadly: false }
    }

    /// The index of its word, among so many. The remainder changes nothing, and where `WORDS` is a
    /// power of two it spares a bounds check.
    #[inline(always)]
    pub fn word<const WORDS: usize>(&self) -> usize {
        usize::from(self.word) % const { WORDS.next_power_of_two() }
    }
}

/// The colour of some cells on a checkerboard. Between solid edges every step changes colour, so a
/// flood from one colour can skip half of the cells in each step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::position) enum Colour {
    Light,
    Dark,
    Mixed,
}

impl Colour {
    /// The colour of the cells that are a step from these.
    #[inline(always)]
    pub fn after_a_step(self) -> Self {
        match self {
            Self::Light => Self::Dark,
            Self::Dark => Self::Light,
            Self::Mixed => Self::Mixed,
        }
    }
}

/// A way to lay a board's cells out in at most `WORDS` words.
pub(in crate::position) trait Shape<const WORDS: usize> {
    type Word: Word;
    /// Whether each word has cells of only one colour, and each step changes colour.
    const HAS_COLOURS: bool;
    /// Whether a step of several sources is too long for the compiler to vectorise inside a loop.
    /// Such a step gets a function of its own, at the price of passing the sets through memory.
    const HAS_LONG_STEP: bool;

    /// The words that are in use.
    fn words(&self) -> usize;

    fn spot(&self, at: Pos) -> Spot;

    /// The colour of a cell's word. Where words have colours, the even ones are light.
    #[inline(always)]
    fn colour(&self, at: &Spot) -> Colour {
        match at.word % 2 {
            _ if !Self::HAS_COLOURS => Colour::Mixed,
            0 => Colour::Light,
            _ => Colour::Dark,
        }
    }

    /// The cells whose tiles have `FLAG`, and perhaps bits that are off the board.
    fn pack<const FLAG: u8, const CELLS: usize>(&self, grid: &Grid<CELLS>) -> [Self::Word; WORDS];

    /// Calls `visit` for each word that has cells of this `colour`.
    ///
    /// It is given the word's index, that word of every set, and the cells in that word which were
    /// beside each set before the first visit. Those may include bits that are off the board.
    fn spread<const N: usize>(
        &self,
        sets: &mut [[Self::Word; N]; WORDS],
        colour: Colour,
        visit: impl FnMut(usize, &mut [Self::Word; N], &[Self::Word; N]),
    );
}
