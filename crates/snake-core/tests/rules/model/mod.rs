//! A second implementation of the rules, slow and obvious. It follows their text sentence by
//! sentence, and shares nothing with the engine but plain data types.

mod dice;
mod edit;
mod position;
mod restock;
mod start;
mod tick;
mod trace;
mod twists;

pub use position::{Position, Snake, id};
pub use start::{Arrival, Role};
pub use tick::Mover;

use dice::Dice;
use snake_core::{Cause, Direction, Pos};
use trace::Trace;

pub struct Model {
    pub now: Position,
    /// The snakes that died in the latest tick, or in the edits since.
    pub dead: Vec<Death>,
    pub dice: Dice,
    pub trace: Trace,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Death {
    pub snake: usize,
    pub cause: Cause,
    pub body: Vec<Pos>,
    pub facing: Direction,
    pub hit: Option<Pos>,
}

impl Model {
    pub fn new(now: Position, seed: u64) -> Self {
        Self { now, dead: Vec::new(), dice: Dice::new(seed), trace: Trace::default() }
    }

    /// Takes a snake off the board. `was` is the snake before its fatal move.
    fn bury(&mut self, snake: usize, was: &Snake, cause: Cause, hit: Option<Pos>) {
        self.dead.push(Death { snake, cause, body: was.body.clone(), facing: was.facing, hit });
        self.now.snakes[snake] = Snake::dead(was.score);
    }
}
