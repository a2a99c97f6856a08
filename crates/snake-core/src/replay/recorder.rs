use super::{
    CHECKPOINT_INTERVAL, Replay, ReplayError, Tape, TimedEdit,
    cursor::{Cursor, count_meals},
};
use crate::{Edit, EditError, Event, Game, Input, RandomSource, SeededRng};
use alloc::vec::Vec;

/// A game that records what is done to it.
#[derive(Clone, Debug)]
pub struct Recorder<R = SeededRng> {
    game: Game<R>,
    /// Complete but for its final checksum.
    replay: Replay<R>,
    inputs_written: usize,
    foods_eaten: u64,
}

impl<R: RandomSource + Clone> Recorder<R> {
    /// Starts recording, at any point of a game.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Recorder, Setup};
    /// let mut game = Game::new(&Setup::classic(), 0)?;
    /// game.step(Up);
    /// let replay = Recorder::new(game).to_replay();
    /// assert_eq!(replay.start().tick(), 1);
    /// assert_eq!(replay.ticks(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(game: Game<R>) -> Self {
        let replay = Replay {
            start: game.clone(),
            mode: None,
            speed_percent: 100,
            ticks: 0,
            tape: Tape::default(),
            edits: Vec::new(),
            checkpoints: Vec::new(),
            final_checksum: 0,
        };
        Self { game, replay, inputs_written: 0, foods_eaten: 0 }
    }

    /// Goes on recording where a replay ends, so that a replay can serve as a saved game.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Recorder, Setup};
    /// let mut recorder = Recorder::new(Game::new(&Setup::classic(), 0)?);
    /// recorder.step(Up);
    /// let mut resumed = Recorder::resume(recorder.to_replay())?;
    /// resumed.step(Left);
    /// assert_eq!(resumed.to_replay().ticks(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Replay::verify`].
    pub fn resume(mut replay: Replay<R>) -> Result<Self, ReplayError> {
        let Cursor { game, inputs_read, foods_eaten, .. } = Cursor::at_end(&replay)?;
        replay.tape.truncate(inputs_read);
        Ok(Self { game, replay, inputs_written: inputs_read, foods_eaten })
    }

    /// The game as it is now.
    pub fn game(&self) -> &Game<R> {
        &self.game
    }

    /// The foods that all snakes have eaten since recording began, for [`Pace`](crate::Pace).
    pub fn foods_eaten(&self) -> u64 {
        self.foods_eaten
    }

    /// Records and plays [`Game::step`].
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Pos, Recorder, Setup};
    /// let mut recorder = Recorder::new(Game::new(&Setup::classic(), 0)?);
    /// recorder.step(Up);
    /// assert_eq!(recorder.game().first_snake().head(), Some(Pos::new(15, 9)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step(&mut self, input: impl Into<Input>) -> &[Event] {
        self.step_all(&[input.into()])
    }

    /// Records and plays [`Game::step_all`]. Steps after the end are not recorded.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Input, Mode, Recorder};
    /// let mut recorder = Recorder::new(Game::new(&Mode::named("duel").unwrap().setup, 0)?);
    /// for _ in 0..100 {
    ///     recorder.step_all(&[Input::Go(Up), Input::Hold]);
    /// }
    /// assert_eq!(recorder.to_replay().ticks(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step_all(&mut self, inputs: &[Input]) -> &[Event] {
        if self.game.is_over() {
            return self.game.step_all(inputs);
        }
        for snake in self.game.snakes() {
            let input = inputs.get(snake.id().index()).copied().unwrap_or_default();
            self.replay.tape.write(self.inputs_written, input, snake.facing());
            self.inputs_written += 1;
        }
        let events = self.game.step_all(inputs);
        self.foods_eaten += count_meals(events);
        self.replay.ticks += 1;
        if self.replay.ticks.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.replay.checkpoints.push(self.game.checksum());
        }
        self.game.events()
    }

    /// Records and makes an edit.
    ///
    /// ```
    /// # use snake_core::{Cell, Edit, Game, Pos, Recorder, Setup};
    /// let mut recorder = Recorder::new(Game::new(&Setup::classic(), 0)?);
    /// recorder.apply(Edit::PlaceWall { at: Pos::new(3, 3) })?;
    /// assert_eq!(recorder.to_replay().verify()?.cell((3, 3)), Some(Cell::Wall));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Game::apply`]. A refused edit is not recorded.
    pub fn apply(&mut self, edit: Edit) -> Result<&[Event], EditError> {
        let events = self.game.apply(edit.clone())?;
        self.replay.edits.push(TimedEdit { after: self.replay.ticks, edit });
        Ok(events)
    }

    /// All that has been recorded so far.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Playback, Recorder, Setup};
    /// let mut recorder = Recorder::new(Game::new(&Setup::classic(), 0)?);
    /// recorder.step(Up);
    /// let mut playback = Playback::new(recorder.to_replay())?;
    /// playback.seek(1);
    /// assert_eq!(playback.game(), recorder.game());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_replay(&self) -> Replay<R> {
        Replay { final_checksum: self.game.checksum(), ..self.replay.clone() }
    }
}
