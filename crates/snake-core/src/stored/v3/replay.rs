use super::{edit::StoredEdit, mode::StoredMode, snapshot::StoredGame};
use crate::stored::{
    record::record,
    refusal::Refusal,
    versioned::{LATEST, Nested},
    word::Word,
};
use crate::{
    Replay,
    replay::{CHECKPOINT_INTERVAL, Tape, TimedEdit},
};
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

record! {
    /// What was done to a game after its start.
    struct RecordingRecord, expecting "a recording" {
        speed_percent: u16 = 100,
        ticks: u64 = 0,
        directions: Vec<u8> = Vec::new(),
        holds: Vec<u8> = Vec::new(),
        /// Each edit, after the number of ticks before it.
        edits: Vec<(u64, StoredEdit)> = Vec::new(),
        checkpoints: Vec<Word> = Vec::new(),
        final_checksum: Word = Word(0),
        // A new key goes here, last.
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a replay")]
pub(in crate::stored) struct StoredReplay<R> {
    pub version: u32,
    pub mode: Option<Nested<StoredMode>>,
    pub start: Nested<StoredGame<R>>,
    pub recording: RecordingRecord,
}

impl<'a, R> From<&'a Replay<R>> for StoredReplay<&'a R> {
    fn from(replay: &'a Replay<R>) -> Self {
        let Replay { start, mode, speed_percent, ticks, tape, edits, checkpoints, final_checksum } =
            replay;
        let Tape { directions, holds } = tape.clone();
        let store_edit = |TimedEdit { after, edit }| (after, StoredEdit(edit));
        let recording = RecordingRecord {
            speed_percent: *speed_percent,
            ticks: *ticks,
            directions,
            holds,
            edits: edits.iter().cloned().map(store_edit).collect(),
            checkpoints: checkpoints.iter().copied().map(Word).collect(),
            final_checksum: Word(*final_checksum),
        };
        let mode = mode.clone().map(|mode| Nested(mode.into()));
        Self { version: LATEST, mode, start: Nested(start.into()), recording }
    }
}

impl<R> StoredReplay<R> {
    pub fn restore(self) -> Result<Replay<R>, Refusal> {
        let Self { version: _, mode, start, recording } = self;
        recording.check().map_err(Refusal::Inconsistent)?;
        let restore_edit = |(after, StoredEdit(edit))| TimedEdit { after, edit };
        Ok(Replay {
            mode: mode.map(|Nested(mode)| mode.restore()).transpose()?,
            speed_percent: recording.speed_percent,
            start: start.0.restore()?,
            ticks: recording.ticks,
            tape: Tape { directions: recording.directions, holds: recording.holds },
            edits: recording.edits.into_iter().map(restore_edit).collect(),
            checkpoints: recording.checkpoints.into_iter().map(|word| word.0).collect(),
            final_checksum: recording.final_checksum.0,
        })
    }
}

impl RecordingRecord {
    /// Finds a contradiction that shows without playing it.
    fn check(&self) -> Result<(), &'static str> {
        // Every tick takes room, so the size of a replay bounds the ticks that it can ask for.
        let least_bytes = self.ticks.div_ceil(Tape::DIRECTIONS_PER_BYTE as u64);
        if least_bytes > self.directions.len() as u64 {
            return Err("the replay claims more ticks than it has inputs for");
        }
        if self.ticks / CHECKPOINT_INTERVAL != self.checkpoints.len() as u64 {
            return Err("the replay's checkpoints do not match its ticks");
        }
        let edit_times = self.edits.iter().map(|&(after, _)| after);
        if !edit_times.chain([self.ticks]).is_sorted() {
            return Err("the replay's edits are out of order, or after its end");
        }
        if self.speed_percent == 0 {
            return Err("the replay's speed is 0");
        }
        Ok(())
    }
}
