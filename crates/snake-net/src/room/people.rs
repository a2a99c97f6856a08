//! The people in a room: who they are, how they are connected, and whether they are away.

use crate::{Member, allowance::Allowance, input_queue::InputQueue, limits::SEAT_KEPT_FOR};
use std::time::Duration;

/// A client pings four times a second, so it is stalled or hidden after this much silence.
const AWAY_AFTER: Duration = Duration::from_millis(1500);
/// 40 messages a second. That is more than a turn on every tick at the fastest pace, with pings.
const MESSAGES: Allowance = Allowance::new(100, Duration::from_millis(25));

/// Whoever shows it gets the seat. It also identifies a person within the room.
pub type Token = u128;

pub struct Person {
    pub token: Token,
    /// What everybody is told of them.
    pub member: Member,
    pub connection: Option<u64>,
    /// When they last sent a message or, if they have no connection, when it dropped.
    pub last_seen: Duration,
    /// The number of the latest round in which they had a snake, or 0.
    pub last_round: u32,
    pub inputs: InputQueue,
    pub messages: Allowance,
}

/// In the order in which they came.
#[derive(Default)]
pub struct People(pub Vec<Person>);

impl Person {
    pub fn is_silent(&self, now: Duration) -> bool {
        self.connection.is_none() || now.saturating_sub(self.last_seen) > AWAY_AFTER
    }

    pub fn has_lost_seat(&self, now: Duration) -> bool {
        self.connection.is_none() && now.saturating_sub(self.last_seen) > SEAT_KEPT_FOR
    }
}

impl People {
    /// Adds somebody with no connection yet, and gives their place.
    pub fn add(&mut self, name: &str, token: Token, now: Duration) -> usize {
        self.0.push(Person {
            token,
            member: Member { name: self.free_name(name), wins: 0, is_away: false },
            connection: None,
            last_seen: now,
            last_round: 0,
            inputs: InputQueue::default(),
            messages: MESSAGES,
        });
        self.0.len() - 1
    }

    pub fn place_of_token(&self, token: Token) -> Option<usize> {
        self.0.iter().position(|person| person.token == token)
    }

    pub fn place_of_connection(&self, connection: u64) -> Option<usize> {
        self.0.iter().position(|person| person.connection == Some(connection))
    }

    pub fn with_token(&mut self, token: Token) -> Option<&mut Person> {
        self.0.iter_mut().find(|person| person.token == token)
    }

    /// Those who have a connection, each with it.
    pub fn connected(&self) -> impl Iterator<Item = (u64, &Person)> {
        self.0.iter().filter_map(|person| Some((person.connection?, person)))
    }

    /// The place of the earliest who is not away, so that nobody waits for one who is.
    pub fn leader(&self) -> usize {
        self.0.iter().position(|person| !person.member.is_away).unwrap_or(0)
    }

    /// The places of those who get a snake, in the order in which they came. If there are too few
    /// snakes, those who are present go first, and then those who have waited longest.
    pub fn next_players(&self, snakes: usize) -> Vec<usize> {
        let mut places = Vec::from_iter(0..self.0.len());
        places.sort_by_key(|&place| (self.0[place].member.is_away, self.0[place].last_round));
        places.truncate(snakes);
        places.sort_unstable();
        places
    }

    /// The name itself, or else with the lowest number after it that nobody has.
    fn free_name(&self, name: &str) -> String {
        let is_taken = |name: &str| self.0.iter().any(|person| person.member.name == name);
        let mut free = name.to_owned();
        let mut number = 1;
        while is_taken(&free) {
            number += 1;
            free = format!("{name} {number}");
        }
        free
    }
}
