//! One way of a connection, which delays its messages and keeps them in order, as TCP does.

use super::dice::Dice;
use std::{collections::VecDeque, time::Duration};

/// How good a connection is. Each way takes half the round trip, give or take the whole jitter.
#[derive(Clone, Copy)]
pub struct Quality {
    pub round_trip_ms: u32,
    pub jitter_ms: u32,
}

impl Quality {
    pub const LOCAL: Self = Self { round_trip_ms: 4, jitter_ms: 1 };
    pub const FAR: Self = Self { round_trip_ms: 150, jitter_ms: 30 };

    pub fn delay(self, dice: &mut Dice) -> Duration {
        let least = self.round_trip_ms / 2 - self.jitter_ms;
        Duration::from_millis((least + dice.below(2 * self.jitter_ms + 1)).into())
    }
}

pub enum Packet {
    Message(Vec<u8>),
    Close,
}

#[derive(Default)]
pub struct Wire(VecDeque<(Duration, Packet)>);

impl Wire {
    pub fn send(&mut self, packet: Packet, arrival: Duration) {
        self.0.push_back((arrival, packet));
    }

    /// A packet waits for all those before it.
    pub fn receive(&mut self, now: Duration) -> Option<Packet> {
        self.0.pop_front_if(|(arrival, _)| *arrival <= now).map(|(_, packet)| packet)
    }
}
