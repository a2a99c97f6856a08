use super::{edit::StoredEdit, mode::StoredMode, snapshot::StoredGame};
use crate::stored::{
    record::record,
    refusal::Refusal,
    versioned::{LATEST, Nested},
    word::Word,
};
use crate::{
    Replay,
    replay::{CHECKPOINT_INTERVAL, Log, Tape, TimedEdit},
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
        ticks_inside_turns: Vec<u64> = Vec::new(),
        edits_opening_turns: Vec<u64> = Vec::new(),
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
        let Replay { start, mode, speed_percent, log, final_checksum } = replay;
        let Log { ticks, tape, edits, checkpoints, ticks_inside_turns, edits_opening_turns } =
            log.clone();
        let recording = RecordingRecord {
            speed_percent: *speed_percent,
            ticks,
            directions: tape.directions,
            holds: tape.holds,
            edits: store_edits(edits),
            checkpoints: checkpoints.into_iter().map(Word).collect(),
            final_checksum: Word(*final_checksum),
            ticks_inside_turns,
            edits_opening_turns,
        };
        let mode = mode.clone().map(|mode| Nested(mode.into()));
        Self { version: LATEST, mode, start: Nested(start.into()), recording }
    }
}

impl<R> StoredReplay<R> {
    pub fn restore(self) -> Result<Replay<R>, Refusal> {
        let Self { version: _, mode, start, recording } = self;
        recording.check().map_err(Refusal::Inconsistent)?;
        let log = Log {
            ticks: recording.ticks,
            tape: Tape { directions: recording.directions, holds: recording.holds },
            edits: restore_edits(recording.edits),
            checkpoints: recording.checkpoints.into_iter().map(|word| word.0).collect(),
            ticks_inside_turns: recording.ticks_inside_turns,
            edits_opening_turns: recording.edits_opening_turns,
        };
        Ok(Replay {
            mode: mode.map(|Nested(mode)| mode.restore()).transpose()?,
            speed_percent: recording.speed_percent,
            start: start.0.restore()?,
            log,
            final_checksum: recording.final_checksum.0,
        })
    }
}

pub(in crate::stored) fn store_edits(edits: Vec<TimedEdit>) -> Vec<(u64, StoredEdit)> {
    edits.into_iter().map(|TimedEdit { after, edit }| (after, StoredEdit(edit))).collect()
}

pub(in crate::stored) fn restore_edits(edits: Vec<(u64, StoredEdit)>) -> Vec<TimedEdit> {
    edits.into_iter().map(|(after, StoredEdit(edit))| TimedEdit { after, edit }).collect()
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
        if !self.has_sound_turns() {
            return Err("the replay's turns do not match its ticks and edits");
        }
        Ok(())
    }

    fn has_sound_turns(&self) -> bool {
        let rises_below = |numbers: &[u64], end: u64| {
            numbers.iter().chain([&end]).is_sorted_by(|earlier, later| earlier < later)
        };
        if !rises_below(&self.ticks_inside_turns, self.ticks)
            || !rises_below(&self.edits_opening_turns, self.edits.len() as u64)
        {
            return false;
        }
        // The first tick can be inside a turn only if an edit before it has opened one.
        let first_opening =
            self.edits_opening_turns.first().map(|&edit| &self.edits[edit as usize]);
        let is_opened_at_once = first_opening.is_some_and(|&(after, _)| after == 0);
        self.ticks_inside_turns.first() != Some(&0) || is_opened_at_once
    }
}
