//! One player's inputs, each meant for a certain turn.
//!
//! The room and the client each keep such a queue, and take from it in the same way. So the client
//! foresees on which turn an input will be played, even if it is late.

use serde::{Deserialize, Serialize};
use snake_core::Input;
use std::collections::VecDeque;

/// An input that is later than this many turns was meant for a board that has gone.
const MOST_TURNS_LATE: u32 = 5;
/// A client has under one input for each turn that it predicts, so only a flood fills this.
const CAPACITY: usize = 32;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TimedInput {
    /// A client numbers its inputs from 1, so that the room can say how far it has got.
    pub number: u32,
    /// The first turn of a round is 1.
    pub turn: u32,
    pub input: Input,
}

#[derive(Clone, Debug, Default)]
pub struct InputQueue {
    waiting: VecDeque<TimedInput>,
    /// The number of the latest input that has been played or dropped.
    done: u32,
}

impl InputQueue {
    pub fn push(&mut self, input: TimedInput) {
        if self.waiting.len() < CAPACITY {
            self.waiting.push_back(input);
        }
    }

    /// The input for this turn. Each turn takes one at most, so two late inputs both count.
    pub fn take(&mut self, turn: u32) -> Input {
        while let Some(next) = self.waiting.pop_front_if(|next| next.turn <= turn) {
            self.done = next.number;
            if turn - next.turn <= MOST_TURNS_LATE {
                return next.input;
            }
        }
        Input::KeepGoing
    }

    pub fn done(&self) -> u32 {
        self.done
    }

    /// Drops the inputs that the room is done with.
    pub fn forget_through(&mut self, number: u32) {
        self.waiting.retain(|waiting| waiting.number > number);
    }

    /// The inputs that are meant for turns after this one.
    pub fn after(&self, turn: u32) -> impl Iterator<Item = TimedInput> {
        self.waiting.iter().copied().filter(move |waiting| waiting.turn > turn)
    }
}
