//! Playing ahead: one alpha-beta search, on the compact position where that applies and on copies
//! of the game elsewhere.

mod alpha_beta;
mod budget;
mod compact;
mod full;
mod memory;
mod weights;

pub(crate) use budget::Budget;
pub(crate) use memory::Memory;
pub(crate) use weights::Weights;

use crate::{Board, survey::Scratch};
use alpha_beta::AlphaBeta;
use compact::Compact;
use full::Full;
use snake_core::{AnyGame, Direction, MoveSet, Pos, SnakeId};

/// What is to be decided.
pub(crate) struct Root<'a> {
    pub game: &'a AnyGame,
    pub me: SnakeId,
    /// The most wanted first.
    pub moves: &'a [Direction],
    pub keenness: Keenness,
}

/// How much the snake wants its first move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keenness {
    /// It leads to nothing.
    Idle,
    /// It leads to food.
    Hungry,
    /// It is wanted for a reason that the search cannot see.
    Keen,
    /// It leads to food, and health is running out.
    Starving,
}

/// The best move, if the budget covers one tick.
pub(crate) fn best_move(
    root: &Root<'_>,
    weights: Weights,
    scratch: &mut Scratch,
    memory: &mut Memory,
    budget: &mut Budget<'_>,
) -> Option<Direction> {
    if let Some(board) = Compact::suits(root).then(|| Board::for_racing(root.game)).flatten() {
        let model = Compact::new(root, &board, weights);
        return AlphaBeta::new(root, model, memory, budget).deepen(&board.position());
    }
    let model = Full::new(root, scratch, budget)?;
    AlphaBeta::new(root, model, memory, budget).deepen(&root.game.copy_without_restocking())
}

/// How a line of play ends for the snake that searches.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Won,
    Drawn,
    Lost,
    /// It is alive, and the game is over with no winner.
    Open,
}

/// A way to play ahead, and to judge where that leads. Snakes go by their index.
trait Model {
    type State;

    fn after(&mut self, state: &Self::State, moves: &[Direction]) -> Self::State;
    /// Takes back a state that is no longer needed.
    fn recycle(&mut self, _state: Self::State) {}
    /// The work so far, in cells that a flood on the game would handle in the same time.
    fn work(&self) -> u64;

    fn head(&self, state: &Self::State, snake: usize) -> Option<Pos>;
    /// The moves that are worth trying. There is always one.
    fn options(&self, state: &Self::State, snake: usize) -> MoveSet;
    /// The option that a snake takes while it is not trying to harm us.
    fn usual_move(&self, state: &Self::State, snake: usize) -> Direction;
    fn hash(&self, state: &Self::State) -> u64;

    fn ending(&self, state: &Self::State) -> Option<Ending>;
    fn evaluate(&mut self, state: &Self::State) -> i32;
    fn scale(&self) -> Scale;
}

/// What a model's values come to.
#[derive(Clone, Copy)]
struct Scale {
    drawn: i32,
    /// A value that is good enough, so that the first way to it will do.
    enough: i32,
    /// What the most wanted move may be worse than the best by.
    appetite: i32,
    /// Below this the snake is trapped, and has no appetite.
    trapped: i32,
    /// The most ticks to look ahead.
    deepest: u32,
}
