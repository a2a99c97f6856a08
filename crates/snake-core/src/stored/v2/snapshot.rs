use super::setup::StoredSetup;
use crate::Outcome;
use crate::stored::{
    frozen::Frozen,
    record::Record,
    v1,
    v3::{self, StateRecord},
    versioned::Nested,
    word::Word,
};
use serde::{Deserialize, Serialize};

/// `Position` is a setup: of this version when it is written, and of any when it is read.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a snapshot of a game")]
pub(in crate::stored) struct StoredGame<Position, R> {
    version: u32,
    position: Position,
    over: bool,
    declared: Option<Outcome>,
    words_drawn: Word,
    rng: R,
    checksum: Word,
}

impl<'a, R> StoredGame<StoredSetup, &'a R> {
    /// `None` if this version cannot hold all of `game`.
    pub fn freeze(game: &v3::StoredGame<&'a R>) -> Option<Self> {
        let v3::StoredGame { version: _, position, state, rng, checksum } = game;
        if !state.uses_only(&["over", "declared", "words_drawn"]) {
            return None;
        }
        Some(Self {
            version: 2,
            position: Frozen::freeze(&position.0)?,
            over: state.over,
            declared: Frozen::freeze(&state.declared)?,
            words_drawn: state.words_drawn,
            rng,
            checksum: *checksum,
        })
    }
}

impl<R> StoredGame<Nested<v3::StoredSetup>, R> {
    pub fn thaw(self) -> v3::StoredGame<R> {
        let Self { version: _, position, over, declared, words_drawn, rng, checksum } = self;
        #[allow(clippy::needless_update, reason = "the record will gain fields")]
        let state = StateRecord { over, declared, words_drawn, ..StateRecord::default() };
        v3::StoredGame { version: v3::VERSION, position, state, rng, checksum }
    }
}

impl<Position, R> From<v1::StoredGame<Position, R>> for StoredGame<Position, R> {
    fn from(old: v1::StoredGame<Position, R>) -> Self {
        let v1::StoredGame { _version, position, over, words_drawn, rng, checksum } = old;
        Self { version: 2, position, over, declared: None, words_drawn, rng, checksum }
    }
}
