use crate::{
    AnyGame, Edit, EditError, Event, Game, Input, RandomSource,
    setup::MAX_EDITS_A_TURN,
    state::{Report, World},
};
use alloc::vec::Vec;
use core::{fmt, ops::Deref};

/// A game during one turn of a [`Mechanic`](crate::Mechanic), which can step it and edit it.
///
/// It dereferences to the game, so every method that reads a [`Game`] works on it.
pub struct Turn<'a> {
    game: &'a mut dyn Playable,
    report: Report,
    edits_made: usize,
    /// What has been done so far, if a recorder wants to know.
    changes: Option<&'a mut Vec<Change>>,
    /// The steps and edits that were asked for, even if they did nothing.
    calls: u64,
    /// Only a property test sets this.
    most_calls: Option<u64>,
}

/// One of the things that a turn did.
pub(crate) enum Change {
    Tick(Vec<Input>),
    Edit(Edit),
}

impl<'a> Turn<'a> {
    pub(super) fn begin<R: RandomSource + Clone + 'static>(
        game: &'a mut Game<R>,
        changes: Option<&'a mut Vec<Change>>,
    ) -> Self {
        let report = Report::begin(&mut game.state.world);
        Self { game, report, edits_made: 0, changes, calls: 0, most_calls: None }
    }

    /// Makes the turn panic after this many steps and edits, which is the only way out of a loop.
    #[cfg(feature = "proptest")]
    pub(crate) fn limit_calls(&mut self, most: u64) {
        self.most_calls = Some(most);
    }

    pub(super) fn finish(self) {
        self.report.finish(self.game.world_mut());
    }

    /// As [`step_all`](Self::step_all), with an input for the first snake alone.
    pub fn step(&mut self, input: impl Into<Input>) -> Vec<Event> {
        self.step_all(&[input.into()])
    }

    /// Plays one tick, as [`Game::step_all`] does. It gives a copy of that tick's events, so that
    /// you can edit the game while you go through them.
    pub fn step_all(&mut self, inputs: &[Input]) -> Vec<Event> {
        self.count_call();
        if self.is_over() {
            return Vec::new();
        }
        self.report.keep_deaths(self.game.world_mut());
        self.game.step_all(inputs);
        self.report.keep_events(self.game.world_mut());
        if let Some(changes) = &mut self.changes {
            changes.push(Change::Tick(inputs.to_vec()));
        }
        self.game.as_any().events().to_vec()
    }

    /// Makes an edit, as [`Game::apply`] does.
    ///
    /// # Errors
    ///
    /// Names why the edit cannot be made, and changes nothing. You may go on with the turn.
    /// After 100,000 edits in one turn, every edit is refused.
    pub fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        self.count_call();
        self.check_room_for(1)?;
        self.game.apply(edit.clone())?;
        self.note_edits([edit]);
        Ok(())
    }

    /// Makes several edits that succeed or fail together, as [`Game::apply_all`] does.
    ///
    /// # Errors
    ///
    /// As [`apply`](Self::apply).
    pub fn apply_all(&mut self, edits: impl IntoIterator<Item = Edit>) -> Result<(), EditError> {
        self.count_call();
        let edits = Vec::from_iter(edits.into_iter().take(MAX_EDITS_A_TURN + 1));
        self.check_room_for(edits.len())?;
        self.game.apply_all(&edits)?;
        self.note_edits(edits);
        Ok(())
    }

    /// Rolls a die with the game's generator, and gives a number from 0 to `sides - 1`.
    ///
    /// # Errors
    ///
    /// As [`apply`](Self::apply), since a roll is an [edit](Edit::Roll).
    pub fn roll(&mut self, sides: u32) -> Result<u32, EditError> {
        self.apply(Edit::Roll { sides })?;
        match self.events().last() {
            Some(&Event::Rolled { value }) => Ok(value),
            _ => unreachable!("a roll reports what it showed"),
        }
    }

    /// The events of all this turn's ticks and edits so far, in order.
    pub fn events(&self) -> &[Event] {
        &self.report.events
    }

    fn count_call(&mut self) {
        self.calls += 1;
        if let Some(most) = self.most_calls {
            assert!(
                self.calls <= most,
                "over {most} steps and edits in one turn: does it loop for ever?"
            );
        }
    }

    fn check_room_for(&self, edits: usize) -> Result<(), EditError> {
        if self.edits_made + edits > MAX_EDITS_A_TURN {
            Err(EditError::TurnTooLong)
        } else {
            Ok(())
        }
    }

    fn note_edits(&mut self, edits: impl IntoIterator<Item = Edit>) {
        self.report.keep_events(self.game.world_mut());
        for edit in edits {
            self.edits_made += 1;
            if let Some(changes) = &mut self.changes {
                changes.push(Change::Edit(edit));
            }
        }
    }
}

impl Deref for Turn<'_> {
    type Target = AnyGame;

    fn deref(&self) -> &AnyGame {
        self.game.as_any()
    }
}

/// The game as it is now.
impl fmt::Debug for Turn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game.as_any().fmt(f)
    }
}

/// Hides a game's generator, so that a mechanic needs no type parameter.
trait Playable {
    fn as_any(&self) -> &AnyGame;
    fn world_mut(&mut self) -> &mut World;
    fn step_all(&mut self, inputs: &[Input]);
    fn apply(&mut self, edit: Edit) -> Result<(), EditError>;
    fn apply_all(&mut self, edits: &[Edit]) -> Result<(), EditError>;
}

impl<R: RandomSource + Clone + 'static> Playable for Game<R> {
    fn as_any(&self) -> &AnyGame {
        self
    }

    fn world_mut(&mut self) -> &mut World {
        &mut self.state.world
    }

    fn step_all(&mut self, inputs: &[Input]) {
        Game::step_all(self, inputs);
    }

    fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        Game::apply(self, edit).map(drop)
    }

    fn apply_all(&mut self, edits: &[Edit]) -> Result<(), EditError> {
        Game::apply_all(self, edits.iter().cloned()).map(drop)
    }
}
