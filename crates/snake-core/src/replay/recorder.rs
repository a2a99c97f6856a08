use super::{
    CHECKPOINT_INTERVAL, Log, Replay, ReplayError, TimedEdit,
    bookmarks::Bookmarks,
    cursor::{Cursor, count_meals},
    update::Sent,
};
use crate::{
    Edit, EditError, Event, Game, Input, Mechanic, RandomSource, SeededRng, mechanic::Change,
};
use alloc::vec::Vec;

/// A game that records what is done to it, for a replay, for undo, or for clients' updates.
#[derive(Clone, Debug)]
pub struct Recorder<R = SeededRng> {
    /// The game as it is now, at the end of the log.
    pub(super) now: Cursor<R>,
    /// Complete but for its final checksum.
    pub(super) replay: Replay<R>,
    bookmarks: Bookmarks<R>,
    /// Where the last update ended. `None` once that place has been rewound over.
    pub(super) sent: Option<Sent<R>>,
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
            log: Log::default(),
            final_checksum: 0,
        };
        let now = Cursor::new(game);
        Self { sent: Some(Sent::up_to(&now)), now, replay, bookmarks: Bookmarks::new() }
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
        let mut bookmarks = Bookmarks::new();
        let now = Cursor::at_end(&replay, |cursor| bookmarks.offer(cursor))?;
        replay.log.tape.truncate(now.place.inputs);
        Ok(Self { sent: Some(Sent::up_to(&now)), now, replay, bookmarks })
    }

    /// The game as it is now.
    pub fn game(&self) -> &Game<R> {
        &self.now.game
    }

    /// The foods that all snakes have eaten since recording began, for [`Pace`](crate::Pace).
    pub fn foods_eaten(&self) -> u64 {
        self.now.place.foods_eaten
    }

    /// The number of [turns](Replay::turns) recorded so far.
    pub fn turns(&self) -> u64 {
        self.now.place.turns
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
        if self.game().is_over() {
            return self.now.game.step_all(inputs);
        }
        self.begin_turn();
        self.record_tick(inputs);
        self.game().events()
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
        self.now.game.apply(edit.clone())?;
        self.log_edit(edit);
        Ok(self.game().events())
    }

    /// Records and makes several edits, as [`Game::apply_all`] does.
    ///
    /// # Errors
    ///
    /// As [`Game::apply_all`]. If one is refused, none is recorded.
    pub fn apply_all(
        &mut self,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Result<&[Event], EditError> {
        let edits = Vec::from_iter(edits);
        self.now.game.apply_all(edits.iter().cloned())?;
        for edit in edits {
            self.log_edit(edit);
        }
        Ok(self.game().events())
    }

    /// Records and plays one turn of a mechanic, as [`Game::play`] does.
    ///
    /// A turn with no tick and no edit, such as a move that a puzzle ignores, is not counted.
    ///
    /// # Errors
    ///
    /// As [`Game::play`]. Nothing of that turn is recorded.
    pub fn play(
        &mut self,
        mechanic: &(impl Mechanic + ?Sized),
        inputs: &[Input],
    ) -> Result<&[Event], EditError>
    where
        R: 'static,
    {
        let mut changes = Vec::new();
        let after = self.game().after_turn(mechanic, inputs, Some(&mut changes))?;
        if !changes.is_empty() {
            self.begin_turn();
        }
        // The turn has succeeded on a copy, so it is now played again for the record.
        for (index, change) in changes.into_iter().enumerate() {
            let opens_turn = index == 0;
            let log = &mut self.replay.log;
            match change {
                Change::Tick(inputs) => {
                    if !opens_turn {
                        log.ticks_inside_turns.push(log.ticks);
                    }
                    self.record_tick(&inputs);
                }
                Change::Edit(edit) => {
                    if opens_turn {
                        log.edits_opening_turns.push(log.edits.len() as u64);
                    }
                    self.apply(edit)?;
                }
            }
        }
        // The copy has the events and remains of the whole turn.
        self.now.game = after;
        Ok(self.game().events())
    }

    /// Goes back to when this many [turns](Self::turns) had been played, and forgets the later ones.
    /// With as many turns as there are, or more, it changes nothing.
    ///
    /// Its time follows the size of the board, and not the length of the game. Afterward the game
    /// has no events and no remains, as after loading.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Recorder, Setup};
    /// let mut recorder = Recorder::new(Game::new(&Setup::classic(), 0)?);
    /// recorder.step(Up);
    /// let before = recorder.game().clone();
    /// recorder.step(Left);
    ///
    /// recorder.rewind(recorder.turns() - 1); // Undo.
    /// assert_eq!(recorder.game(), &before);
    /// assert_eq!(recorder.to_replay().turns(), 1);
    /// # Ok::<(), snake_core::SetupError>(())
    /// ```
    #[doc(alias = "undo")]
    pub fn rewind(&mut self, turns: u64) {
        if turns >= self.turns() {
            return;
        }
        // Only a generator whose copies differ could fail to play as it was recorded.
        let Ok(mut cursor) = self.play_up_to(turns) else { return };
        cursor.game.state.world.events.clear();
        cursor.game.state.world.deaths.clear();
        self.replay.log.truncate(cursor.place);
        self.sent.take_if(|sent| sent.place.changes() > cursor.place.changes());
        self.now = cursor;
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
        Replay { final_checksum: self.game().checksum(), ..self.replay.clone() }
    }

    fn play_up_to(&mut self, turns: u64) -> Result<Cursor<R>, ReplayError> {
        let Replay { start, log, .. } = &self.replay;
        let mut cursor = match self.bookmarks.rewind(turns) {
            Some(bookmark) => bookmark,
            None => Cursor::new(start.clone()),
        };
        cursor.finish_turn(log, |_| {})?;
        while cursor.place.turns < turns {
            cursor.play_turn(log, |_| {})?;
        }
        Ok(cursor)
    }

    fn begin_turn(&mut self) {
        self.bookmarks.offer(&self.now);
        self.now.place.turns += 1;
    }

    fn record_tick(&mut self, inputs: &[Input]) {
        let Cursor { game, place, .. } = &mut self.now;
        let log = &mut self.replay.log;
        for snake in game.snakes() {
            let input = inputs.get(snake.id().index()).copied().unwrap_or_default();
            log.tape.write(place.inputs, input, snake.facing());
            place.inputs += 1;
        }
        place.foods_eaten += count_meals(game.step_all(inputs));
        place.ticks += 1;
        log.ticks += 1;
        if log.ticks.is_multiple_of(CHECKPOINT_INTERVAL) {
            log.checkpoints.push(game.checksum());
        }
    }

    fn log_edit(&mut self, edit: Edit) {
        let log = &mut self.replay.log;
        log.edits.push(TimedEdit { after: log.ticks, edit });
        self.now.place.edits += 1;
    }
}
