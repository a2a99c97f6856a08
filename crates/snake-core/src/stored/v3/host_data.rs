//! How the host's own pieces and counters are stored. Nothing here may change.

use crate::{
    Counter, Piece, Pos,
    board::{CounterValue, PlacedPiece},
};
use alloc::string::String;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a piece, with `at`, `letter` and `solid`")]
pub(in crate::stored) struct StoredPiece {
    at: Pos,
    letter: char,
    solid: bool,
}

impl From<PlacedPiece> for StoredPiece {
    fn from(PlacedPiece { at, piece }: PlacedPiece) -> Self {
        Self { at, letter: piece.letter, solid: piece.solid }
    }
}

impl From<StoredPiece> for PlacedPiece {
    fn from(StoredPiece { at, letter, solid }: StoredPiece) -> Self {
        Self { at, piece: Piece { letter, solid } }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a counter, with `name` and `value`")]
pub(in crate::stored) struct StoredCounter {
    name: Counter,
    value: i32,
}

impl From<CounterValue> for StoredCounter {
    fn from(CounterValue { counter, value }: CounterValue) -> Self {
        Self { name: counter, value }
    }
}

impl From<StoredCounter> for CounterValue {
    fn from(StoredCounter { name, value }: StoredCounter) -> Self {
        Self { counter: name, value }
    }
}

/// A counter is stored as it displays, such as `"shield[2]"`.
impl Serialize for Counter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// As with [`Counter::new`], a name that no counter may have is refused where it is used.
impl<'de> Deserialize<'de> for Counter {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        String::deserialize(source).map(|text| Self::parse(&text))
    }
}
