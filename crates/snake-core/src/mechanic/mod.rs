//! Rules of the host's own, played one turn at a time.

mod turn;

pub(crate) use turn::Change;
pub use turn::Turn;

use crate::{EditError, Event, Game, Input, RandomSource};
use alloc::vec::Vec;

/// Your own rules: one function from a game and this turn's inputs to steps and edits.
///
/// A mechanic keeps no state. What it must remember goes in the game, as [`Piece`](crate::Piece)s
/// and [`Counter`](crate::Counter)s, and its luck comes from [`Turn::roll`]. So saving, undo,
/// rollback, replays and network play need no code from you.
///
/// Any function with the signature of [`turn`](Self::turn) is a mechanic. Implement the trait for
/// one that has settings. [`Game::play`] and [`Recorder::play`](crate::Recorder::play) run it.
///
/// ```
/// use snake_core::{Cause, Direction, Edit, EditError, Event, Game, Input, Piece, Setup, Turn};
///
/// const MINE: Piece = Piece::flat('m');
///
/// /// A mine kills, and every meal lays another.
/// fn mines(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
///     for event in turn.step_all(inputs) {
///         match event {
///             Event::Entered { snake, at, .. } if turn.piece(at) == Some(MINE) => {
///                 turn.apply(Edit::Crash { snake, hit: at })?;
///             }
///             Event::Ate { .. } => turn.apply(Edit::PlacePieceAtRandom { piece: MINE })?,
///             _ => {}
///         }
///     }
///     Ok(())
/// }
///
/// let mut game = Game::new(&Setup::classic().piece((15, 9), MINE), 0)?;
/// game.play(&mines, &[Direction::Up.into()])?;
/// assert_eq!(game.remains().next().unwrap().cause, Cause::Crashed);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("custom_rules", "plugin", "hook"))]
pub trait Mechanic {
    /// Plays one turn, which may have any number of ticks and edits, or none.
    ///
    /// `inputs` has one input for each snake, in the order of [`Game::snakes`].
    ///
    /// # Errors
    ///
    /// An error takes the whole turn back. The exception is [`EditError::GameOver`], which only
    /// ends the turn early, so an edit after a step needs no test of whether the game is over.
    fn turn(&self, turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError>;
}

impl<F: Fn(&mut Turn<'_>, &[Input]) -> Result<(), EditError>> Mechanic for F {
    fn turn(&self, turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
        self(turn, inputs)
    }
}

impl<R: RandomSource + Clone + 'static> Game<R> {
    /// Plays one turn of a [`Mechanic`], and reports the events of all its ticks and edits.
    ///
    /// A snake with no input keeps going, and spare inputs are ignored. After the end of the game
    /// it changes nothing. A turn works on a copy of the game, so it takes time in proportion to
    /// the board.
    ///
    /// # Errors
    ///
    /// Gives the mechanic's error, and changes nothing.
    pub fn play(
        &mut self,
        mechanic: &(impl Mechanic + ?Sized),
        inputs: &[Input],
    ) -> Result<&[Event], EditError> {
        *self = self.after_turn(mechanic, inputs, None)?;
        Ok(self.events())
    }

    /// The game as a turn would leave it. What the turn does is added to `changes`.
    pub(crate) fn after_turn(
        &self,
        mechanic: &(impl Mechanic + ?Sized),
        inputs: &[Input],
        changes: Option<&mut Vec<Change>>,
    ) -> Result<Self, EditError> {
        let mut game = self.clone();
        if game.is_over() {
            game.state.world.events.clear();
            return Ok(game);
        }
        let input_of = |snake: usize| inputs.get(snake).copied().unwrap_or_default();
        let inputs = Vec::from_iter((0..game.snakes().len()).map(input_of));

        let mut turn = Turn::begin(&mut game, changes);
        match mechanic.turn(&mut turn, &inputs) {
            Ok(()) => {}
            Err(EditError::GameOver) if turn.is_over() => {}
            Err(error) => return Err(error),
        }
        turn.finish();
        Ok(game)
    }
}
