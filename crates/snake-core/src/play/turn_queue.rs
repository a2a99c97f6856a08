use crate::{Direction, Input};
use alloc::collections::VecDeque;

/// Holds one player's key presses, so that quick turns are each obeyed on a tick of their own.
///
/// ```
/// use snake_core::{Direction::*, Input, TurnQueue};
///
/// let mut turns = TurnQueue::new();
/// for key in [Up, Up, Down, Left] {
///     turns.push(key, Right);
/// }
/// assert_eq!([turns.pop(), turns.pop(), turns.pop()], [Input::Go(Up), Input::Go(Left), Input::KeepGoing]);
/// ```
#[doc(alias = "input_buffer")]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TurnQueue {
    pub(crate) turns: VecDeque<Direction>,
}

impl TurnQueue {
    /// More would steer the snake long after the player has changed their mind.
    pub(crate) const CAPACITY: usize = 3;

    /// An empty queue.
    pub fn new() -> Self {
        Self::default()
    }

    /// Queues a turn for a snake that now has this `facing`, and says whether it was kept.
    ///
    /// It drops a repeat or a reversal of the way that the snake will then face, and a fourth turn.
    pub fn push(&mut self, turn: Direction, facing: Direction) -> bool {
        let last = self.turns.back().copied().unwrap_or(facing);
        let kept = turn != last && turn != last.opposite() && self.turns.len() < Self::CAPACITY;
        if kept {
            self.turns.push_back(turn);
        }
        kept
    }

    /// The input for the next tick.
    pub fn pop(&mut self) -> Input {
        self.turns.pop_front().into()
    }

    /// Forgets all turns, as on a pause or a death.
    pub fn clear(&mut self) {
        self.turns.clear();
    }
}
