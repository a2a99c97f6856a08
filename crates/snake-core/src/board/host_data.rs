use crate::{
    Counter, Piece, Pos,
    digest::{Digest, Tag},
};
use alloc::{sync::Arc, vec::Vec};

/// A piece on its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlacedPiece {
    pub at: Pos,
    pub piece: Piece,
}

impl PlacedPiece {
    /// Pieces are kept in reading order, with a flat one before the solid one on its cell.
    fn order(&self) -> (Pos, bool) {
        (self.at, self.piece.is_solid())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CounterValue {
    pub counter: Counter,
    pub value: i32,
}

/// The host's own pieces and counters.
///
/// Copies of a game share them until one changes them, and a game with none holds one null pointer.
#[derive(Clone, Default)]
pub(crate) struct HostData(Option<Arc<Lists>>);

#[derive(Clone, Default)]
struct Lists {
    /// In [order](PlacedPiece::order).
    pieces: Vec<PlacedPiece>,
    /// Sorted by counter. None of them is 0.
    counters: Vec<CounterValue>,
}

impl HostData {
    /// Takes checked pieces and counters in any order. A counter's last value holds.
    pub fn new(pieces: &[PlacedPiece], counters: &[CounterValue]) -> Self {
        let mut data = Self::default();
        if !pieces.is_empty() {
            let sorted = &mut data.lists_mut().pieces;
            sorted.extend_from_slice(pieces);
            sorted.sort_unstable_by_key(PlacedPiece::order);
        }
        for entry in counters {
            data.set_counter(entry.counter, entry.value);
        }
        data
    }

    #[inline]
    pub fn copy_from(&mut self, source: &Self) {
        if self.0.is_some() || source.0.is_some() {
            crate::cold::cold_path();
            *self = source.clone();
        }
    }

    #[inline]
    pub fn pieces(&self) -> &[PlacedPiece] {
        self.0.as_ref().map_or(&[], |lists| &lists.pieces)
    }

    #[inline]
    pub fn counters(&self) -> &[CounterValue] {
        self.0.as_ref().map_or(&[], |lists| &lists.counters)
    }

    pub fn solid_piece(&self, at: Pos) -> Option<Piece> {
        self.find_piece(at, true).ok().map(|index| self.pieces()[index].piece)
    }

    #[inline]
    pub fn flat_piece(&self, at: Pos) -> Option<Piece> {
        self.0.as_ref()?;
        self.find_piece(at, false).ok().map(|index| self.pieces()[index].piece)
    }

    pub fn top_piece(&self, at: Pos) -> Option<Piece> {
        self.solid_piece(at).or_else(|| self.flat_piece(at))
    }

    /// The cell must have no piece of this sort, solid or flat.
    pub fn add_piece(&mut self, at: Pos, piece: Piece) {
        if let Err(index) = self.find_piece(at, piece.is_solid()) {
            self.lists_mut().pieces.insert(index, PlacedPiece { at, piece });
        }
    }

    pub fn remove_piece(&mut self, at: Pos, piece: Piece) {
        if let Ok(index) = self.find_piece(at, piece.is_solid()) {
            self.lists_mut().pieces.remove(index);
        }
    }

    pub fn counter(&self, counter: Counter) -> i32 {
        self.find_counter(counter).map_or(0, |index| self.counters()[index].value)
    }

    pub fn set_counter(&mut self, counter: Counter, value: i32) {
        match (self.find_counter(counter), value) {
            (Ok(index), 0) => drop(self.lists_mut().counters.remove(index)),
            (Ok(index), _) => self.lists_mut().counters[index].value = value,
            (Err(_), 0) => {}
            (Err(index), _) => {
                self.lists_mut().counters.insert(index, CounterValue { counter, value });
            }
        }
    }

    /// A part of every checksum. It adds nothing while there is no piece and no counter.
    #[inline]
    pub fn add_to(&self, digest: &mut Digest) {
        for PlacedPiece { at, piece } in self.pieces() {
            digest.add_tagged(Tag::Piece, Some(Digest::of([at.to_word(), piece.to_word()])));
        }
        for &CounterValue { counter, value } in self.counters() {
            let words = [counter.to_word(), u64::from(value as u32)];
            digest.add_tagged(Tag::Counter, Some(Digest::of(words)));
        }
    }

    fn find_piece(&self, at: Pos, is_solid: bool) -> Result<usize, usize> {
        self.pieces().binary_search_by_key(&(at, is_solid), PlacedPiece::order)
    }

    fn find_counter(&self, counter: Counter) -> Result<usize, usize> {
        self.counters().binary_search_by_key(&counter, |entry| entry.counter)
    }

    fn lists_mut(&mut self) -> &mut Lists {
        Arc::make_mut(self.0.get_or_insert_default())
    }
}
