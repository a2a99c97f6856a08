//! Measuring the link, to know how far ahead of the room a client must play.
//!
//! An input must reach the room before its turn. So the client keeps a clock that reads what the
//! room's will when a message that is sent now arrives. Each pong gives that difference directly,
//! with no need for the two clocks to agree or for the two ways to take equally long.

use crate::protocol::{Millis, to_millis};
use std::{collections::VecDeque, time::Duration};

const PING_EVERY: Duration = Duration::from_millis(250);
const PONGS_KEPT: usize = 16;
/// With no pong for this long after a ping, the connection is taken for dead.
const PATIENCE: Duration = Duration::from_secs(5);
/// An input can be made up to a frame after its turn was due. In milliseconds, as are the next two.
const MARGIN: f64 = 20.0;
/// A ping that is slower than the quickest by more than this met a stall, and not mere jitter.
const MOST_JITTER: f64 = 150.0;
/// A larger correction of the lead is made at once.
const MOST_DRIFT: f64 = 250.0;
/// A smaller one makes the game run faster or slower by this share, which nobody notices.
const DRIFT_RATE: f64 = 0.05;

struct Pong {
    round_trip: Millis,
    /// The room's clock when the ping arrived, less the client's when it left.
    difference: f64,
}

#[derive(Default)]
pub struct Timing {
    pongs: VecDeque<Pong>,
    /// What to add to the client's clock, in milliseconds.
    lead: Option<f64>,
    lead_adjusted_at: Duration,
    next_ping_at: Duration,
    /// When the first ping since the latest pong was sent.
    waiting_since: Option<Duration>,
}

impl Timing {
    /// Says whether a ping is due, and if so counts it as sent.
    pub fn take_ping(&mut self, now: Duration) -> bool {
        let is_due = now >= self.next_ping_at;
        if is_due {
            self.next_ping_at = now + PING_EVERY;
            self.waiting_since.get_or_insert(now);
        }
        is_due
    }

    pub fn note_pong(&mut self, sent: Millis, arrived: Millis, now: Duration) {
        if self.pongs.len() == PONGS_KEPT {
            self.pongs.pop_front();
        }
        self.pongs.push_back(Pong {
            round_trip: to_millis(now).saturating_sub(sent),
            difference: arrived as f64 - sent as f64,
        });
        self.waiting_since = None;
    }

    pub fn is_link_dead(&self, now: Duration) -> bool {
        self.waiting_since.is_some_and(|since| now.saturating_sub(since) > PATIENCE)
    }

    /// The median round trip.
    pub fn ping(&self) -> Option<Duration> {
        let mut trips = Vec::from_iter(self.pongs.iter().map(|pong| pong.round_trip));
        trips.sort_unstable();
        trips.get(trips.len() / 2).copied().map(Duration::from_millis)
    }

    /// What the room's clock will read, at the latest, when an input that is made now arrives.
    pub fn arrival_time(&mut self, now: Duration) -> Option<Millis> {
        let wanted = self.wanted_lead()?;
        let elapsed = to_millis(now.saturating_sub(self.lead_adjusted_at)) as f64;
        let most_change = DRIFT_RATE * elapsed;
        let lead = match self.lead {
            Some(lead) if (wanted - lead).abs() <= MOST_DRIFT => {
                wanted.clamp(lead - most_change, lead + most_change)
            }
            _ => wanted,
        };
        self.lead = Some(lead);
        self.lead_adjusted_at = now;
        Some((to_millis(now) as f64 + lead) as Millis)
    }

    /// Enough for the slowest of the recent pings, stalls aside.
    fn wanted_lead(&self) -> Option<f64> {
        let differences = || self.pongs.iter().map(|pong| pong.difference);
        let quickest = differences().reduce(f64::min)?;
        let usual = differences().filter(|&difference| difference <= quickest + MOST_JITTER);
        Some(usual.fold(quickest, f64::max) + MARGIN)
    }
}
