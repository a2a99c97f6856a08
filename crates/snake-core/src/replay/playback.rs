use super::{Replay, ReplayError, cursor::Cursor};
use crate::{Event, Game, RandomSource, SeededRng};
use alloc::vec::Vec;

/// Plays a [`Replay`] turn by turn, and seeks in it.
///
/// A [turn](Replay::turns) is one tick with the edits after it, unless a mechanic made it otherwise.
#[derive(Clone, Debug)]
pub struct Playback<R = SeededRng> {
    replay: Replay<R>,
    cursor: Cursor<R>,
    /// What [`step`](Self::step) lends.
    events: Vec<Event>,
}

impl<R: RandomSource + Clone> Playback<R> {
    /// Opens a replay at its start. It is verified first, so that playing it cannot fail.
    ///
    /// # Errors
    ///
    /// As [`Replay::verify`].
    pub fn new(replay: Replay<R>) -> Result<Self, ReplayError> {
        replay.verify()?;
        let cursor = Cursor::at_start(&replay.start, &replay.log)?;
        Ok(Self { cursor, replay, events: Vec::new() })
    }

    /// What is being played.
    pub fn replay(&self) -> &Replay<R> {
        &self.replay
    }

    /// The game at the present position, with the edits made at that position.
    pub fn game(&self) -> &Game<R> {
        &self.cursor.game
    }

    /// The number of turns played, from 0 to [`Replay::turns`].
    pub fn position(&self) -> u64 {
        self.cursor.place.turns
    }

    /// The foods that all snakes have eaten up to here, for [`Pace`](crate::Pace).
    pub fn foods_eaten(&self) -> u64 {
        self.cursor.place.foods_eaten
    }

    /// Plays the next turn, and gives the events of all its ticks and edits. `None` at the end.
    pub fn step(&mut self) -> Option<&[Event]> {
        let mut events = core::mem::take(&mut self.events);
        events.clear();
        let stepped = self.step_with(|game| events.extend_from_slice(game.events()));
        self.events = events;
        stepped.then_some(&self.events)
    }

    /// As [`step`](Self::step), but shows the game after each tick and each edit, and keeps
    /// no events. So its memory follows the board, however many edits a stranger's replay makes.
    /// It gives `false` at the end.
    ///
    /// ```
    /// # use snake_core::{Direction, Edit, Game, Playback, Recorder, Setup};
    /// let mut recorder = Recorder::new(Game::new(&Setup::classic(), 0)?);
    /// recorder.step(Direction::Up);
    /// recorder.apply(Edit::PlaceWall { at: (0, 0).into() })?;
    ///
    /// let mut events = Vec::new();
    /// Playback::new(recorder.to_replay())?.step_with(|game| events.push(game.events().len()));
    /// assert_eq!(events, [2, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step_with(&mut self, on_change: impl FnMut(&Game<R>)) -> bool {
        if self.position() >= self.replay.turns() {
            return false;
        }
        self.cursor.play_turn(&self.replay.log, on_change).is_ok()
    }

    /// Goes to a position, or to the end if it is past that. Going back plays from the start again.
    pub fn seek(&mut self, position: u64) {
        if position < self.position()
            && let Ok(start) = Cursor::at_start(&self.replay.start, &self.replay.log)
        {
            self.cursor = start;
        }
        while self.position() < position {
            let stepped = self.step_with(|_| {});
            if !stepped {
                break;
            }
        }
    }
}
