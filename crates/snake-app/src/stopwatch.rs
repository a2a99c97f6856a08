//! The clock of a lone snake. It adds up the time that each move has at the game's pace, and never
//! looks at the real time. So a pause, a slow frame or a hurry changes nothing, and a replay gives
//! the same times.

use crate::text::clock_time;
use serde::{Deserialize, Serialize};
use snake_core::{AnyGame, Outcome, Pace, Playback};
use std::{collections::BTreeMap, time::Duration};

/// A point of a game at which the time is taken. They are stored by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Split {
    #[serde(rename = "25")]
    Foods25,
    #[serde(rename = "50")]
    Foods50,
    #[serde(rename = "100")]
    Foods100,
    #[serde(rename = "full")]
    FullBoard,
}

/// The time of each split that has been reached, in milliseconds.
pub type Splits = BTreeMap<Split, u64>;

impl Split {
    const ALL: [Self; 4] = [Self::Foods25, Self::Foods50, Self::Foods100, Self::FullBoard];

    /// Such as `25 foods 0:41.3`.
    pub fn with_time(self, millis: u64) -> String {
        let name = match self {
            Self::Foods25 => "25 foods",
            Self::Foods50 => "50 foods",
            Self::Foods100 => "100 foods",
            Self::FullBoard => "full board",
        };
        format!("{name} {}", clock_time(Duration::from_millis(millis)))
    }

    /// As [`with_time`](Self::with_time), and then the seconds against any best: `(-1.2)` is sooner.
    pub fn against_best(self, millis: u64, best: &Splits) -> String {
        let words = self.with_time(millis);
        match best.get(&self) {
            Some(&best) => format!("{words} ({:+.1})", (millis as f64 - best as f64) / 1000.0),
            None => words,
        }
    }

    fn is_reached(self, game: &AnyGame, foods_eaten: u64) -> bool {
        match self {
            Self::Foods25 => foods_eaten >= 25,
            Self::Foods50 => foods_eaten >= 50,
            Self::Foods100 => foods_eaten >= 100,
            Self::FullBoard => matches!(game.outcome(), Some(Outcome::BoardFull(_))),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Stopwatch {
    pub splits: Splits,
    pace: Pace,
    speed_percent: u16,
    /// The time of all moves at normal speed. The speed is applied to this sum, to round only once.
    at_normal_speed: Duration,
    /// Before the next move. In some modes the pace follows it.
    foods_eaten: u64,
}

impl Stopwatch {
    pub fn new(pace: Pace, speed_percent: u16) -> Self {
        let at_normal_speed = Duration::ZERO;
        Self { splits: Splits::new(), pace, speed_percent, at_normal_speed, foods_eaten: 0 }
    }

    /// Times a whole replay, at the pace and the speed that it states.
    pub fn of_replay(mut playback: Playback) -> Self {
        let replay = playback.replay();
        let pace = replay.mode().map(|mode| mode.pace).unwrap_or_default();
        let mut stopwatch = Self::new(pace, replay.speed_percent());
        playback.seek(0);
        while playback.step_with(|_| {}) {
            stopwatch.count_move(playback.game(), playback.foods_eaten());
        }
        stopwatch
    }

    /// Counts a move, given the game and its foods after that move.
    pub fn count_move(&mut self, game: &AnyGame, foods_eaten: u64) {
        let period = self.pace.period(self.foods_eaten);
        self.at_normal_speed = self.at_normal_speed.saturating_add(period);
        self.foods_eaten = foods_eaten;
        for split in Split::ALL {
            if split.is_reached(game, foods_eaten) && !self.splits.contains_key(&split) {
                self.splits.insert(split, self.time().as_millis() as u64);
            }
        }
    }

    pub fn time(&self) -> Duration {
        let exact = self.at_normal_speed.saturating_mul(100) / u32::from(self.speed_percent.max(1));
        // A pace of 9 a second has a period that is rounded down, and nine moves must still take 1.0.
        Duration::from_millis((exact.as_secs_f64() * 1000.0).round() as u64)
    }

    /// The split that was reached last, against its `best`.
    pub fn latest_split(&self, best: &Splits) -> Option<String> {
        let (split, &millis) = self.splits.last_key_value()?;
        Some(split.against_best(millis, best))
    }
}
