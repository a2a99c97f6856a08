//! A board's shape, and the cells that a flood may cross while nothing is on them.

use super::diagonals::Diagonals;
use super::rows::{MAX_WORDS, Rows};
use super::shape::{Shape, Spot};
use super::word::Word;
use crate::position::grid::{CellId, Grid};
use crate::position::layout::Layout;
use crate::position::limits::MAX_CELLS;
use snake_core::Pos;

/// Each shape is a type of its own, so that the compiler makes a flood for it with no branches.
#[derive(Clone)]
pub(in crate::position) enum AnyGround {
    Small(Ground<Diagonals<2, false>, 2>),
    SmallWrapped(Ground<Diagonals<2, true>, 2>),
    Medium(Ground<Diagonals<6, false>, 6>),
    Large(Ground<Diagonals<10, false>, 10>),
    Other(Ground<Rows<false>, MAX_WORDS>),
    OtherWrapped(Ground<Rows<true>, MAX_WORDS>),
}

/// Evaluates an expression with the [`Ground`] in an [`AnyGround`], whichever type that has.
macro_rules! with_ground {
    ($any:expr, |$ground:ident| $body:expr) => {{
        use $crate::position::bitboard::AnyGround;
        match $any {
            AnyGround::Small($ground) => $body,
            AnyGround::SmallWrapped($ground) => $body,
            AnyGround::Medium($ground) => $body,
            AnyGround::Large($ground) => $body,
            AnyGround::Other($ground) => $body,
            AnyGround::OtherWrapped($ground) => $body,
        }
    }};
}
pub(in crate::position) use with_ground;

impl AnyGround {
    /// Ground that has no cells yet.
    pub fn new(layout: Layout) -> Self {
        match (layout.is_dealt, layout.wraps, layout.blocks) {
            (true, false, 1) => Self::Small(Ground::new(Diagonals::new(layout))),
            (true, true, _) => Self::SmallWrapped(Ground::new(Diagonals::new(layout))),
            (true, false, 3) => Self::Medium(Ground::new(Diagonals::new(layout))),
            (true, false, _) => Self::Large(Ground::new(Diagonals::new(layout))),
            (false, false, _) => Self::Other(Ground::new(Rows::new(layout))),
            (false, true, _) => Self::OtherWrapped(Ground::new(Rows::new(layout))),
        }
    }
}

#[derive(Clone)]
pub(in crate::position) struct Ground<S: Shape<WORDS>, const WORDS: usize> {
    pub shape: S,
    cells: [S::Word; WORDS],
    /// Those of the cells that have a hazard, if any does.
    pub hazards: Option<[S::Word; WORDS]>,
    spots: [Spot; MAX_CELLS],
}

impl<S: Shape<WORDS>, const WORDS: usize> Ground<S, WORDS> {
    const NO_CELLS: [S::Word; WORDS] = [S::Word::EMPTY; WORDS];

    fn new(shape: S) -> Self {
        Self { shape, cells: Self::NO_CELLS, hazards: None, spots: [Spot::default(); MAX_CELLS] }
    }

    /// Adds a cell of the floor, and its hazard if it has one.
    pub fn add(&mut self, cell: CellId, at: Pos, hazard: Hazard) {
        let spot = Spot { is_deadly: hazard == Hazard::Deadly, ..self.shape.spot(at) };
        self.spots[cell.index::<MAX_CELLS>()] = spot;
        if hazard != Hazard::Deadly {
            self.cells[spot.word::<WORDS>()].insert(spot.bit);
        }
        if hazard == Hazard::Survivable {
            self.hazards.get_or_insert(Self::NO_CELLS)[spot.word::<WORDS>()].insert(spot.bit);
        }
    }

    /// Where a cell is in a bitboard. `CELLS` is the room of the position that asks, which spares a
    /// bounds check.
    #[inline(always)]
    pub fn spot<const CELLS: usize>(&self, cell: CellId) -> &Spot {
        &self.spots[cell.index::<CELLS>()]
    }

    /// The cells of the ground whose tiles have `FLAG`.
    #[inline(always)]
    pub fn cells_with<const FLAG: u8, const CELLS: usize>(
        &self,
        grid: &Grid<CELLS>,
    ) -> [S::Word; WORDS] {
        let mut cells = self.shape.pack::<FLAG, CELLS>(grid);
        for word in 0..self.shape.words() {
            cells[word] = cells[word] & self.cells[word];
        }
        cells
    }
}

/// What lies under a cell, as a snake at full health finds it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::position) enum Hazard {
    None,
    Survivable,
    Deadly,
}
