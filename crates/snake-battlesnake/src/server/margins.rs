//! How much of a request's timeout to leave for the network.
//!
//! Each request states the round trip of the answer before it. That, less the time that the server
//! took over it, is the delay of the link. Nothing here reads a clock.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

/// The most snakes that are remembered. The one that was asked for longest ago makes way.
const MOST_SNAKES: usize = 4_096;
/// What is left on top of a link's delay, for its jitter.
const SLACK: Duration = Duration::from_millis(30);
/// A late answer hides how slow the link is, so the next is this many times as quick, to find out.
const HURRY: u32 = 8;
/// When a link gets quicker, this many turns close about two thirds of the gap.
const TURNS_TO_TRUST: u32 = 4;

/// What a request tells of time.
#[derive(Clone, Copy)]
pub(super) struct Asked<'a> {
    pub game_id: &'a str,
    pub snake_id: &'a str,
    pub timeout: Duration,
    pub latency: Option<Duration>,
}

pub(super) struct Margins {
    /// The margin of a first turn, and of a quick link.
    least: Duration,
    /// By a hash of the game's and the snake's ids, which may be of any length.
    links: HashMap<u64, Link>,
    hasher: RandomState,
    requests: u64,
}

struct Link {
    /// The time that a request and its answer spend on the way.
    delay: Duration,
    /// The time that the server took over the last answer.
    took: Duration,
    /// The number of the last request.
    last_asked: u64,
}

impl Margins {
    pub fn new(least: Duration) -> Self {
        Self { least, links: HashMap::new(), hasher: RandomState::new(), requests: 0 }
    }

    /// Learns from a request, and gives its margin.
    pub fn choose(&mut self, asked: Asked<'_>) -> Duration {
        let key = self.key(asked);
        let mut delay = Duration::ZERO;
        let mut margin = self.least;
        if let Some(link) = self.links.remove(&key) {
            delay = link.delay_after(asked);
            margin = margin.max(delay + SLACK);
            if was_late(asked) {
                margin = margin.max(asked.timeout.saturating_sub(link.took / HURRY));
            }
        }
        self.make_room();
        self.requests += 1;
        // This stands if the engine hangs up before the answer, so that `answered` is not called.
        let took = asked.timeout.saturating_sub(margin);
        self.links.insert(key, Link { delay, took, last_asked: self.requests });
        margin
    }

    /// Notes how long the server took over a request.
    pub fn answered(&mut self, asked: Asked<'_>, took: Duration) {
        let key = self.key(asked);
        if let Some(link) = self.links.get_mut(&key) {
            link.took = took;
        }
    }

    fn key(&self, asked: Asked<'_>) -> u64 {
        self.hasher.hash_one((asked.game_id, asked.snake_id))
    }

    fn make_room(&mut self) {
        if self.links.len() < MOST_SNAKES {
            return;
        }
        if let Some((&oldest, _)) = self.links.iter().min_by_key(|(_, link)| link.last_asked) {
            self.links.remove(&oldest);
        }
    }
}

/// The engine gives the timeout as the latency of an answer that did not come in time.
fn was_late(asked: Asked<'_>) -> bool {
    asked.latency.is_some_and(|latency| latency >= asked.timeout)
}

impl Link {
    /// The delay to expect from now on. It rises at once, and falls over several turns.
    fn delay_after(&self, asked: Asked<'_>) -> Duration {
        let Some(latency) = asked.latency else { return self.delay };
        let measured = latency.min(asked.timeout).saturating_sub(self.took);
        if measured >= self.delay || was_late(asked) {
            return measured.max(self.delay);
        }
        self.delay - (self.delay - measured) / TURNS_TO_TRUST
    }
}

#[cfg(test)]
mod tests;
