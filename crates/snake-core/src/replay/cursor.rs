//! Playing a replay against its checksums.

use super::{CHECKPOINT_INTERVAL, Replay, ReplayError};
use crate::{Event, Game, Input, RandomSource};
use alloc::vec::Vec;

impl<R: RandomSource + Clone> Replay<R> {
    /// Plays the whole replay against its checksums, and gives the game as recording left it.
    ///
    /// # Errors
    ///
    /// Names the first fault.
    pub fn verify(&self) -> Result<Game<R>, ReplayError> {
        Ok(Cursor::at_end(self)?.game)
    }
}

/// A place in a replay, with the game there.
#[derive(Clone, Debug)]
pub(super) struct Cursor<R> {
    pub game: Game<R>,
    pub inputs_read: usize,
    pub foods_eaten: u64,
    /// The ticks played.
    pub position: u64,
    edits_made: usize,
    inputs: Vec<Input>,
}

impl<R: RandomSource + Clone> Cursor<R> {
    pub fn at_start(replay: &Replay<R>) -> Result<Self, ReplayError> {
        let mut cursor = Self {
            game: replay.start.clone(),
            inputs_read: 0,
            foods_eaten: 0,
            position: 0,
            edits_made: 0,
            inputs: Vec::new(),
        };
        cursor.make_edits(replay, |_| {})?;
        Ok(cursor)
    }

    pub fn at_end(replay: &Replay<R>) -> Result<Self, ReplayError> {
        let mut cursor = Self::at_start(replay)?;
        while cursor.position < replay.ticks {
            cursor.advance(replay, |_| {})?;
        }
        cursor.check(Some(&replay.final_checksum))?;
        Ok(cursor)
    }

    /// Plays one tick and the edits after it, and shows `on_change` the game after each.
    pub fn advance(
        &mut self,
        replay: &Replay<R>,
        mut on_change: impl FnMut(&Game<R>),
    ) -> Result<(), ReplayError> {
        let first = self.inputs_read;
        let snakes = self.game.snakes().len();
        self.inputs.clear();
        self.inputs.extend((first..first + snakes).map_while(|index| replay.tape.read(index)));
        if self.game.is_over() || self.inputs.len() < snakes {
            return Err(ReplayError::Overrun(self.game.tick()));
        }
        let events = self.game.step_all(&self.inputs);
        self.foods_eaten += count_meals(events);
        on_change(&self.game);
        self.inputs_read += snakes;
        self.position += 1;
        if self.position.is_multiple_of(CHECKPOINT_INTERVAL) {
            let checkpoint = (self.position / CHECKPOINT_INTERVAL - 1) as usize;
            self.check(replay.checkpoints.get(checkpoint))?;
        }
        self.make_edits(replay, on_change)
    }

    fn make_edits(
        &mut self,
        replay: &Replay<R>,
        mut on_change: impl FnMut(&Game<R>),
    ) -> Result<(), ReplayError> {
        while let Some(next) = replay.edits.get(self.edits_made)
            && next.after == self.position
        {
            let tick = self.game.tick();
            self.game.apply(next.edit.clone()).map_err(|error| ReplayError::Edit(tick, error))?;
            on_change(&self.game);
            self.edits_made += 1;
        }
        Ok(())
    }

    fn check(&self, recorded: Option<&u64>) -> Result<(), ReplayError> {
        if recorded == Some(&self.game.checksum()) {
            Ok(())
        } else {
            Err(ReplayError::Mismatch(self.game.tick()))
        }
    }
}

pub(super) fn count_meals(events: &[Event]) -> u64 {
    events.iter().filter(|event| matches!(event, Event::Ate { .. })).count() as u64
}
