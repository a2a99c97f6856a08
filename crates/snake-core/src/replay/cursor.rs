//! Playing a log against its checksums.

use super::{CHECKPOINT_INTERVAL, Log, Replay, ReplayError, log::Place};
use crate::{Event, Game, Input, RandomSource};
use alloc::vec::Vec;

impl<R: RandomSource + Clone> Replay<R> {
    /// Plays the whole replay against its checksums, and gives the game as recording left it.
    ///
    /// # Errors
    ///
    /// Names the first fault.
    pub fn verify(&self) -> Result<Game<R>, ReplayError> {
        Ok(Cursor::at_end(self, |_| {})?.game)
    }
}

/// A place in a log, with the game there.
#[derive(Clone, Debug)]
pub(super) struct Cursor<R> {
    pub game: Game<R>,
    pub place: Place,
    inputs: Vec<Input>,
}

impl<R> Cursor<R> {
    pub fn new(game: Game<R>) -> Self {
        Self { game, place: Place::default(), inputs: Vec::new() }
    }
}

impl<R: RandomSource + Clone> Cursor<R> {
    /// Before the first turn, and after any edits that belong to no turn.
    pub fn at_start(start: &Game<R>, log: &Log) -> Result<Self, ReplayError> {
        let mut cursor = Self::new(start.clone());
        cursor.finish_turn(log, |_| {})?;
        Ok(cursor)
    }

    /// Plays and checks all of a replay, and shows `before_turn` the cursor before each turn.
    pub fn at_end(
        replay: &Replay<R>,
        mut before_turn: impl FnMut(&Self),
    ) -> Result<Self, ReplayError> {
        let mut cursor = Self::at_start(&replay.start, &replay.log)?;
        for _ in 0..replay.log.turns() {
            before_turn(&cursor);
            cursor.play_turn(&replay.log, |_| {})?;
        }
        cursor.check(Some(&replay.final_checksum))?;
        Ok(cursor)
    }

    /// Plays the next turn, and shows `on_change` the game after each of its ticks and edits.
    pub fn play_turn(
        &mut self,
        log: &Log,
        mut on_change: impl FnMut(&Game<R>),
    ) -> Result<(), ReplayError> {
        self.place.turns += 1;
        self.play_next(log)?;
        on_change(&self.game);
        self.finish_turn(log, on_change)
    }

    /// Plays whatever is left of the latest turn.
    pub fn finish_turn(
        &mut self,
        log: &Log,
        mut on_change: impl FnMut(&Game<R>),
    ) -> Result<(), ReplayError> {
        while log.turn_goes_on(self.place) {
            self.play_next(log)?;
            on_change(&self.game);
        }
        Ok(())
    }

    /// Plays one tick, or makes one edit.
    fn play_next(&mut self, log: &Log) -> Result<(), ReplayError> {
        let Some(edit) = log.edit_at(self.place) else { return self.play_tick(log) };
        let tick = self.game.tick();
        self.game.apply(edit.clone()).map_err(|error| ReplayError::Edit(tick, error))?;
        self.place.edits += 1;
        Ok(())
    }

    fn play_tick(&mut self, log: &Log) -> Result<(), ReplayError> {
        let first = self.place.inputs;
        let snakes = self.game.snakes().len();
        self.inputs.clear();
        self.inputs.extend((first..first + snakes).map_while(|index| log.tape.read(index)));
        if self.game.is_over() || self.inputs.len() < snakes {
            return Err(ReplayError::Overrun(self.game.tick()));
        }
        let events = self.game.step_all(&self.inputs);
        self.place.foods_eaten += count_meals(events);
        self.place.inputs += snakes;
        self.place.ticks += 1;
        if self.place.ticks.is_multiple_of(CHECKPOINT_INTERVAL) {
            let checkpoint = (self.place.ticks / CHECKPOINT_INTERVAL - 1) as usize;
            self.check(log.checkpoints.get(checkpoint))?;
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
