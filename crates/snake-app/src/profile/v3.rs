//! Version 3 of the progress and of a saved game's first line, each with its way up from version 2.
//! Once released, nothing here may change.

use super::{
    choices::Speed,
    v2::{self, Records, Rounds},
};
use crate::daily::Date;
use chrono::Days;
use serde::{Deserialize, Serialize};
use snake_bot::Strength;
use std::collections::BTreeMap;

const VERSION: u32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: u32,
    pub maze_levels_finished: usize,
    /// Every day whose daily game has counted. All are kept, so that a day which comes out of
    /// order, by a wrong clock or from a backup, spoils no streak.
    pub(super) streaks: Vec<Streak>,
    /// It can be longer than any of `streaks`, since version 2 kept only the latest of those.
    pub(super) longest_streak: u32,
    /// By the name of a score table.
    pub(super) against_computer: BTreeMap<String, Records>,
}

/// Days in a row on which the daily game was played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Streak {
    pub first_day: Date,
    pub last_day: Date,
}

impl From<v2::Progress> for Progress {
    fn from(old: v2::Progress) -> Self {
        let mut streaks = Vec::new();
        if let Some(v2::Streak { last_day, days: days @ 1.., .. }) = old.streak {
            let days_before = Days::new(u64::from(days) - 1);
            let first_day = last_day.checked_sub_days(days_before).unwrap_or(Date::MIN);
            streaks.push(Streak { first_day, last_day });
        }
        Self {
            version: VERSION,
            maze_levels_finished: old.maze_levels_finished,
            streaks,
            longest_streak: old.streak.map_or(0, |streak| streak.longest),
            against_computer: old.against_computer,
        }
    }
}

/// The first line of a saved game.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SaveHeader {
    pub version: u32,
    pub speed: Speed,
    pub players: usize,
    pub strength: Strength,
    pub rounds: Rounds,
    pub begun_at: u64,
    pub played_at: u64,
    /// How many snakes are players, if not all of them are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seats: Option<usize>,
}

impl From<v2::SaveHeader> for SaveHeader {
    fn from(old: v2::SaveHeader) -> Self {
        Self {
            version: VERSION,
            speed: old.speed,
            players: old.players,
            strength: old.strength,
            rounds: old.rounds,
            begun_at: old.begun_at,
            played_at: 0,
            seats: None,
        }
    }
}
