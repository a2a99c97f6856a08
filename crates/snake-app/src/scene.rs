//! What is drawn of a game: its board, and the words above it.

use crate::GameSpec;
use snake_core::{Game, Mode};
use snake_view::{Animation, Scene as Board};
use std::time::Duration;

/// One moment of a game, ready to draw.
pub struct Scene<'a> {
    pub board: Board<'a>,
    pub bar: Option<Bar>,
    /// Whether a line runs through the board, between the halves on which two people swipe.
    pub is_halved: bool,
}

impl<'a> Scene<'a> {
    pub fn new(board: Board<'a>, bar: Option<Bar>) -> Self {
        Self { board, bar, is_halved: false }
    }
}

/// The words beside the board.
#[derive(Default)]
pub struct Bar {
    pub title: String,
    pub detail: String,
    /// For each snake that is a player. Those come first among the snakes.
    pub names: Vec<String>,
    /// For each snake, as it was when last alive.
    pub lengths: Vec<u64>,
    /// The rounds that each snake has won, once any has been played.
    pub wins: Vec<u32>,
    pub best: Option<i32>,
    /// The ghost's score on this move.
    pub ghost: Option<i32>,
    pub race: Option<RaceToGoal>,
    /// The clock of a lone snake.
    pub time: Option<Duration>,
}

impl Bar {
    /// The most snakes that it has a line for.
    pub const MOST_LISTED: usize = 8;
}

/// How a lone snake is doing on its way to a goal, where fewer moves are better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceToGoal {
    pub moves: u64,
    /// The record, if the goal has ever been reached.
    pub fewest_moves: Option<u64>,
}

/// A game that stands still, as a picture on a menu.
pub struct Preview {
    game: Game,
    animation: Animation,
}

impl Preview {
    pub fn new(game: Game) -> Self {
        Self { animation: Animation::new(&game), game }
    }

    pub fn scene(&self, mode: &Mode) -> Board<'_> {
        Board::new(&self.game, &self.animation).with_mode(mode)
    }
}

/// Gives a board the looks of the developer's game that it belongs to, if any.
pub fn with_looks<'a>(mut board: Board<'a>, spec: Option<&'a GameSpec>) -> Board<'a> {
    if let Some(spec) = spec {
        board.looks = &spec.looks;
    }
    board
}
