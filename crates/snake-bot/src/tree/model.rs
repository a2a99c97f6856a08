//! What the search is asked, and what it needs of a way to play ahead.

use snake_core::{AnyGame, Direction, MoveSet, Pos, SnakeId};

/// What is to be decided.
pub(crate) struct Root<'a> {
    pub game: &'a AnyGame,
    pub me: SnakeId,
    /// The moves to choose from, with the most wanted first.
    pub moves: &'a [Direction],
    pub urgency: Urgency,
}

/// How much the snake wants the first of its moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Urgency {
    /// The move leads to nothing.
    Idle,
    /// It leads to food.
    Hungry,
    /// It is wanted for a reason that the search cannot see, such as ending a stand-off.
    Insistent,
    /// It leads to food, and health is running out.
    Starving,
}

/// How a line of play ends for the snake that searches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Won,
    Drawn,
    Lost,
    /// The snake is alive, and the game is over with no winner.
    Survived,
}

/// A way to play ahead, and to judge where that leads. Snakes go by their index.
pub(super) trait Model {
    type State;

    fn after(&mut self, state: &Self::State, moves: &[Direction]) -> Self::State;
    /// Takes back a state that is no longer needed.
    fn recycle(&mut self, _state: Self::State) {}
    /// The work so far. A flood on the game takes one unit for each cell.
    fn work(&self) -> u64;

    fn head(&self, state: &Self::State, snake: usize) -> Option<Pos>;
    fn safe_moves(&self, state: &Self::State, snake: usize) -> MoveSet;
    /// The move that a snake makes while it is not trying to harm us.
    fn usual_move(&self, state: &Self::State, snake: usize) -> Direction;
    fn hash(&self, state: &Self::State) -> u64;

    fn ending(&self, state: &Self::State) -> Option<Ending>;
    fn evaluate(&mut self, state: &Self::State) -> i32;
    fn scale(&self) -> Scale;

    /// The moves that are worth trying. A trapped snake still needs one.
    fn options(&self, state: &Self::State, snake: usize) -> MoveSet {
        let safe = self.safe_moves(state, snake);
        if safe.is_empty() { MoveSet::from_iter([Direction::Up]) } else { safe }
    }
}

/// The landmarks among a model's values, and how deep it can usefully look.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// The value of a draw.
    pub drawn: i32,
    /// A value that is good enough, so that the first move to reach it will do.
    pub enough: i32,
    /// How much worse than the best the most wanted move may be, and still be chosen.
    pub preference: i32,
    /// Below this value the snake is trapped, and its preferences count for nothing.
    pub trapped: i32,
    /// The most ticks to look ahead.
    pub deepest: u32,
}
