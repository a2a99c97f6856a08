//! serde for a turn queue and a clock, so that a host can save or roll back its whole loop. They
//! have no version, so nothing here may change.

use crate::{Clock, Direction, TurnQueue};
use alloc::collections::VecDeque;
use core::time::Duration;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// A list of its directions, the next one first.
impl Serialize for TurnQueue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.turns.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for TurnQueue {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let turns = VecDeque::<Direction>::deserialize(source)?;
        if turns.len() > Self::CAPACITY {
            return Err(D::Error::invalid_length(turns.len(), &"at most three turns"));
        }
        Ok(Self { turns })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a clock")]
struct StoredClock {
    period: Duration,
    since_tick: Duration,
}

/// Its `period` and its `since_tick`.
impl Serialize for Clock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredClock { period: self.period(), since_tick: self.since_tick() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Clock {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let StoredClock { period, since_tick } = StoredClock::deserialize(source)?;
        let mut clock = Self::new(period);
        clock.banked = since_tick;
        Ok(clock)
    }
}
