//! How an update is sent. It has no version, since it goes only between copies of one release.

use super::{
    v3::{StoredEdit, restore_edits, store_edits},
    word::Word,
};
use crate::{
    Game, Update,
    replay::{Changes, Tape},
};
use alloc::{boxed::Box, vec::Vec};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an update of a game")]
struct SentUpdate {
    restart: Option<Box<Game>>,
    ticks: u64,
    directions: Vec<u8>,
    holds: Vec<u8>,
    edits: Vec<(u64, StoredEdit)>,
    words: Vec<Word>,
    check: u32,
}

impl Serialize for Update {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { restart, changes, check } = self.clone();
        let Changes { ticks, tape: Tape { directions, holds }, edits, words } = changes;
        let edits = store_edits(edits);
        let words = words.into_iter().map(Word).collect();
        SentUpdate { restart, ticks, directions, holds, edits, words, check }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Update {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let sent = SentUpdate::deserialize(source)?;
        let changes = Changes {
            ticks: sent.ticks,
            tape: Tape { directions: sent.directions, holds: sent.holds },
            edits: restore_edits(sent.edits),
            words: sent.words.into_iter().map(|word| word.0).collect(),
        };
        Ok(Self { restart: sent.restart, changes, check: sent.check })
    }
}
