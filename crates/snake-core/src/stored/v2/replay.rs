use super::{
    edit::{NoEdit, StoredEdit},
    setup::{StoredMode, StoredSetup},
    snapshot::StoredGame,
};
use crate::stored::{
    frozen::Frozen,
    record::Record,
    refusal::Refusal,
    v1,
    v3::{self, RecordingRecord},
    versioned::Nested,
    word::Word,
};
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

/// `Mode` and `Game` are a mode and a snapshot: of this version when they are written, and of any
/// when they are read.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a replay")]
pub(in crate::stored) struct StoredReplay<Mode, Game> {
    version: u32,
    mode: Option<Mode>,
    speed_percent: u16,
    start: Game,
    ticks: u64,
    directions: Vec<u8>,
    holds: Vec<u8>,
    edits: Vec<(u64, StoredEdit<NoEdit>)>,
    checkpoints: Vec<Word>,
    final_checksum: Word,
}

/// The fields of a recording that this version holds.
const KEYS: [&str; 7] =
    ["speed_percent", "ticks", "directions", "holds", "edits", "checkpoints", "final_checksum"];

impl<'a, R> StoredReplay<StoredMode, StoredGame<StoredSetup, &'a R>> {
    /// `None` if this version cannot hold all of `replay`.
    pub fn freeze(replay: &v3::StoredReplay<&'a R>) -> Option<Self> {
        let v3::StoredReplay { version: _, mode, start, recording } = replay;
        if !recording.uses_only(&KEYS) {
            return None;
        }
        let mode = match mode {
            Some(Nested(mode)) => Some(Frozen::freeze(mode)?),
            None => None,
        };
        let mut edits = Vec::with_capacity(recording.edits.len());
        for (after, edit) in &recording.edits {
            edits.push((*after, Frozen::freeze(&edit.0)?));
        }
        Some(Self {
            version: 2,
            mode,
            speed_percent: recording.speed_percent,
            start: StoredGame::freeze(&start.0)?,
            ticks: recording.ticks,
            directions: recording.directions.clone(),
            holds: recording.holds.clone(),
            edits,
            checkpoints: recording.checkpoints.clone(),
            final_checksum: recording.final_checksum,
        })
    }
}

impl<R> StoredReplay<Nested<v3::StoredMode>, Nested<v3::StoredGame<R>>> {
    pub fn thaw(self) -> Result<v3::StoredReplay<R>, Refusal> {
        let mut recording = RecordingRecord {
            speed_percent: self.speed_percent,
            ticks: self.ticks,
            directions: self.directions,
            holds: self.holds,
            checkpoints: self.checkpoints,
            final_checksum: self.final_checksum,
            ..RecordingRecord::default()
        };
        for (after, edit) in self.edits {
            recording.edits.push((after, v3::StoredEdit(edit.thaw()?)));
        }
        Ok(v3::StoredReplay { version: v3::VERSION, mode: self.mode, start: self.start, recording })
    }
}

impl<Mode, Game> From<v1::StoredReplay<Mode, Game, StoredEdit<NoEdit>>>
    for StoredReplay<Mode, Game>
{
    fn from(old: v1::StoredReplay<Mode, Game, StoredEdit<NoEdit>>) -> Self {
        Self {
            version: 2,
            mode: old.mode,
            speed_percent: 100,
            start: old.start,
            ticks: old.ticks,
            directions: old.directions,
            holds: old.holds,
            edits: old.edits,
            checkpoints: old.checkpoints,
            final_checksum: old.final_checksum,
        }
    }
}
