//! A second implementation of the rules, slow and obvious. It follows their text sentence by
//! sentence, and shares nothing with the engine but plain data types.

mod collide;
mod dice;
mod edit;
mod host_data;
mod position;
mod request;
mod restock;
mod start;
mod tick;
mod trace;
mod twists;

pub use host_data::CounterName;
pub use position::{Position, Snake, id};
pub use request::Request;
pub use start::{Arrival, Place, Role};
pub use tick::Mover;

use dice::Dice;
use snake_core::{Cause, Direction, Pos};
use trace::Trace;

#[derive(Clone)]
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
    pub owed: u32,
    pub hit: Option<Pos>,
    pub direction: Option<Direction>,
}

impl Model {
    pub fn new(now: Position, seed: u64) -> Self {
        Self { now, dead: Vec::new(), dice: Dice::new(seed), trace: Trace::default() }
    }

    /// Takes a snake off the board. `was` is the snake before its fatal move.
    fn bury(&mut self, snake: usize, was: &Snake, cause: Cause, blow: Blow) {
        let Snake { body, facing, owed, score, .. } = was.clone();
        let Blow { hit, direction } = blow;
        self.dead.push(Death { snake, cause, body, facing, owed, hit, direction });
        self.now.snakes[snake] = Snake::dead(score);
    }
}

/// What a snake hit as it died, and which way it went. One that died where it stood has neither.
#[derive(Default)]
struct Blow {
    hit: Option<Pos>,
    direction: Option<Direction>,
}
