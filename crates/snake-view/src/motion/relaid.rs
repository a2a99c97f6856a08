//! Tells a glide from a jump, where an edit has laid a snake out afresh.

use crate::points::{is_plain_step, step_between};
use snake_core::{AnyGame, Direction, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relaid {
    /// It is on the cells that it had.
    Unmoved,
    /// Every cell has taken this step.
    Shifted(Direction),
    /// The head has taken a step, and the body has followed it.
    Forward,
    /// The tail has taken a step, and the body has followed it.
    Backward,
}

impl Relaid {
    /// How a body got from `old` to `new`, or `None` if it jumped. Both go from tail to head, and
    /// have the same length.
    pub fn between(game: &AnyGame, old: &[Pos], new: &[Pos]) -> Option<Self> {
        let last = old.len() - 1;
        let all_step =
            |way| old.iter().zip(new).all(|(&from, &to)| game.neighbour(from, way) == Some(to));
        // On a wrapped board two cells wide, two steps lead to the same cell.
        let plain = Direction::ALL.into_iter().filter(|&way| is_plain_step(old[0], way, new[0]));
        if old == new {
            Some(Self::Unmoved)
        } else if let Some(way) = plain.chain(Direction::ALL).find(|&way| all_step(way)) {
            Some(Self::Shifted(way))
        } else if old[1..] == new[..last] && step_between(game, old[last], new[last]).is_some() {
            Some(Self::Forward)
        } else if old[..last] == new[1..] && step_between(game, new[0], old[0]).is_some() {
            Some(Self::Backward)
        } else {
            None
        }
    }
}
