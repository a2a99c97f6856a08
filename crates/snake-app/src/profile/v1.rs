//! Version 1 of each JSON form, as the first release wrote it. Nothing here may change: a new field
//! means a new version of its form, and a reader that brings this one up to date.

use super::{choices::Speed, keys::Keys};
use serde::{Deserialize, Serialize};
use snake_bot::Strength;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub(super) version: u32,
    /// The mode that Start plays.
    pub mode: String,
    pub speed: Speed,
    pub volume: u8,
    pub muted: bool,
    pub grid_lines: bool,
    pub strength: Strength,
    /// How many people play, in the modes where that has been chosen.
    pub players: BTreeMap<String, usize>,
    pub keys: Keys,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            mode: "classic".into(),
            speed: Speed::Normal,
            volume: 7,
            muted: false,
            grid_lines: false,
            strength: Strength::Medium,
            players: BTreeMap::new(),
            keys: Keys::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scores {
    pub(super) version: u32,
    pub(super) tables: BTreeMap<String, Lists>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lists {
    pub title: String,
    pub speeds: BTreeMap<Speed, Vec<Score>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub score: i32,
    pub length: u64,
    pub ticks: u64,
    pub unix_time: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub(super) version: u32,
    pub maze_levels_finished: usize,
}

/// The first line of a saved game.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SaveHeader {
    pub version: u32,
    pub speed: Speed,
    pub players: usize,
    pub strength: Strength,
}
