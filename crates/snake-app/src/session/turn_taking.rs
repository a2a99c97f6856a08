//! The timing of a turn-based game: each key plays a turn, once the one before has been shown.

use snake_core::Input;
use std::{collections::VecDeque, time::Duration};

/// How long one move of one cell is shown.
const MOVE: Duration = Duration::from_millis(110);
/// Each further move in the same turn, such as a cell of a fall, is quicker.
const FURTHER_MOVE: Duration = Duration::from_millis(60);
const LONGEST_TURN: Duration = Duration::from_secs(1);
/// More would go on moving long after the player has stopped.
const MOST_WAITING: usize = 3;

/// A key that is still to be played.
#[derive(Clone, Copy)]
pub struct Order {
    pub snake: usize,
    pub input: Input,
}

#[derive(Default)]
pub struct TurnTaking {
    waiting: VecDeque<Order>,
    /// How long the latest turn is shown in all, and how much of that is left.
    length: Duration,
    left: Duration,
}

impl TurnTaking {
    pub fn push(&mut self, order: Order) {
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(order);
        }
    }

    /// The next order, once the latest turn has been shown.
    pub fn take_order(&mut self) -> Option<Order> {
        if self.is_showing_a_turn() { None } else { self.waiting.pop_front() }
    }

    pub fn drop_orders(&mut self) {
        self.waiting.clear();
    }

    /// Begins to show a turn in which this many moves follow one another.
    pub fn show_turn(&mut self, moves: usize) {
        let further_moves = u32::try_from(moves.saturating_sub(1)).unwrap_or(u32::MAX);
        self.length = (MOVE + FURTHER_MOVE * further_moves).min(LONGEST_TURN);
        self.left = self.length;
    }

    /// The picture hurries while keys wait, so that it never falls far behind the player.
    pub fn advance(&mut self, elapsed: Duration) {
        let haste = 1 + self.waiting.len() as u32;
        self.left = self.left.saturating_sub(elapsed.saturating_mul(haste));
    }

    pub fn is_showing_a_turn(&self) -> bool {
        !self.left.is_zero()
    }

    /// The part of the latest turn that has been shown, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.is_showing_a_turn() { 1.0 - self.left.div_duration_f32(self.length) } else { 1.0 }
    }
}
