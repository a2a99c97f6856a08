use super::Tape;
use crate::Edit;
use alloc::vec::Vec;

/// The ticks between two checksums.
pub(crate) const CHECKPOINT_INTERVAL: u64 = 256;

/// All that was done to a game after its start: ticks and edits, grouped into turns.
///
/// A turn is usually one tick and the edits after it. Only a mechanic's turn can differ from that,
/// so the log lists the exceptions, and a game without any pays nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Log {
    pub ticks: u64,
    pub tape: Tape,
    /// In the order in which they were made.
    pub edits: Vec<TimedEdit>,
    /// Each taken straight after its tick, before any edit.
    pub checkpoints: Vec<u64>,
    /// The numbers, from 0 and in order, of the ticks that do not begin a turn.
    pub ticks_inside_turns: Vec<u64>,
    /// The numbers, from 0 and in order, of the edits that begin a turn.
    pub edits_opening_turns: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TimedEdit {
    /// The number of ticks that were recorded before it.
    pub after: u64,
    pub edit: Edit,
}

/// A place in a log, as how much of everything comes before it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub turns: u64,
    pub ticks: u64,
    pub edits: usize,
    pub inputs: usize,
    pub foods_eaten: u64,
}

impl Place {
    /// The ticks and edits before it. Of two places in one log, the later has more.
    pub fn changes(self) -> u64 {
        self.ticks + self.edits as u64
    }
}

impl Log {
    pub fn turns(&self) -> u64 {
        self.ticks - self.ticks_inside_turns.len() as u64 + self.edits_opening_turns.len() as u64
    }

    /// The edit that comes next, unless a tick does.
    pub(super) fn edit_at(&self, place: Place) -> Option<&Edit> {
        let next = self.edits.get(place.edits)?;
        (next.after == place.ticks).then_some(&next.edit)
    }

    /// Whether what comes next belongs to the turn before it.
    pub(super) fn turn_goes_on(&self, place: Place) -> bool {
        if self.edit_at(place).is_some() {
            self.edits_opening_turns.binary_search(&(place.edits as u64)).is_err()
        } else {
            self.ticks_inside_turns.binary_search(&place.ticks).is_ok()
        }
    }

    /// Forgets all that comes after `place`.
    pub(super) fn truncate(&mut self, place: Place) {
        let keep_below = |numbers: &mut Vec<u64>, end: u64| {
            numbers.truncate(numbers.partition_point(|&number| number < end));
        };
        self.ticks = place.ticks;
        self.tape.truncate(place.inputs);
        self.edits.truncate(place.edits);
        self.checkpoints.truncate((place.ticks / CHECKPOINT_INTERVAL) as usize);
        keep_below(&mut self.ticks_inside_turns, place.ticks);
        keep_below(&mut self.edits_opening_turns, place.edits as u64);
    }
}
