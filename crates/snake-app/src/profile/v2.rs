//! Version 2 of the settings, the progress and a saved game's first line, each with its way up from
//! version 1. It is released, so nothing here may change.

use super::{
    choices::{SnakeColour, Speed, ThemeName},
    keys::Keys,
    v1,
};
use crate::{daily::Date, recipe::Recipe};
use serde::{Deserialize, Serialize};
use snake_bot::Strength;
use std::collections::BTreeMap;

const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    version: u32,
    /// The mode that Start plays.
    pub mode: String,
    pub speed: Speed,
    pub music_volume: u8,
    pub effects_volume: u8,
    pub muted: bool,
    pub theme: ThemeName,
    pub snake_colour: SnakeColour,
    pub grid_lines: bool,
    /// Whether a maze or a daily game is a race against its best game.
    pub ghost: bool,
    pub strength: Strength,
    /// How many people play, in the modes where that has been chosen.
    pub players: BTreeMap<String, usize>,
    pub keys: Keys,
    /// In pixels, once the player has changed it.
    pub window: Option<(u32, u32)>,
    pub custom: Recipe,
}

impl From<v1::Settings> for Settings {
    fn from(old: v1::Settings) -> Self {
        Self {
            version: VERSION,
            mode: old.mode,
            speed: old.speed,
            music_volume: old.volume,
            effects_volume: old.volume,
            muted: old.muted,
            theme: ThemeName::Night,
            snake_colour: SnakeColour::Green,
            grid_lines: old.grid_lines,
            ghost: true,
            strength: old.strength,
            players: old.players,
            keys: old.keys,
            window: None,
            custom: Recipe::default(),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        v1::Settings::default().into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Progress {
    version: u32,
    pub maze_levels_finished: usize,
    pub(super) streak: Option<Streak>,
    /// By the name of a score table.
    pub(super) against_computer: BTreeMap<String, Records>,
}

/// Days in a row on which the daily game was played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Streak {
    pub last_day: Date,
    pub days: u32,
    pub longest: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Records {
    pub title: String,
    pub strengths: BTreeMap<Strength, Record>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

impl From<v1::Progress> for Progress {
    fn from(old: v1::Progress) -> Self {
        Self {
            version: VERSION,
            maze_levels_finished: old.maze_levels_finished,
            streak: None,
            against_computer: BTreeMap::new(),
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
}

/// The tally of games of several snakes that were played one after another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rounds {
    pub played: u32,
    /// For each snake.
    pub wins: Vec<u32>,
}

impl From<v1::SaveHeader> for SaveHeader {
    fn from(v1::SaveHeader { speed, players, strength, .. }: v1::SaveHeader) -> Self {
        Self { version: VERSION, speed, players, strength, rounds: Rounds::default(), begun_at: 0 }
    }
}
