//! Version 3 of the settings, the progress and a saved game's first line, each with its way up from
//! version 2. Once released, nothing here may change.

use super::{
    choices::{SnakeColour, Speed, SteeringStyle, ThemeName},
    keys::Keys,
    v2::{self, Records, Rounds},
};
use crate::{daily::Date, recipe::Recipe, stopwatch::Splits};
use chrono::Days;
use serde::{Deserialize, Serialize};
use snake_bot::Strength;
use std::collections::BTreeMap;

const VERSION: u32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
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
    pub steering: SteeringStyle,
    pub vibration: bool,
    /// In pixels, once the player has changed it.
    pub window: Option<(u32, u32)>,
    pub custom: Recipe,
    /// What others see online. It is empty until the player has chosen one.
    pub name: String,
    /// The address of the server on which the desktop game plays online.
    pub server: String,
    /// The custom game of the online rooms that the player leads.
    pub online_custom: Recipe,
}

impl From<v2::Settings> for Settings {
    fn from(old: v2::Settings) -> Self {
        Self {
            version: VERSION,
            mode: old.mode,
            speed: old.speed,
            music_volume: old.music_volume,
            effects_volume: old.effects_volume,
            muted: old.muted,
            theme: old.theme,
            snake_colour: old.snake_colour,
            grid_lines: old.grid_lines,
            ghost: old.ghost,
            strength: old.strength,
            players: old.players,
            keys: old.keys,
            steering: SteeringStyle::FourWays,
            vibration: true,
            window: old.window,
            custom: old.custom,
            name: String::new(),
            server: "http://127.0.0.1:8080/".into(),
            online_custom: Recipe { width: 32, height: 22, computers: 3, ..Recipe::default() },
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        v2::Settings::default().into()
    }
}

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
    /// The best time of each split, by the name of a score table and by speed.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) splits: BTreeMap<String, BTreeMap<Speed, Splits>>,
    /// How many people played the last game that had several snakes. A replay does not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub players_of_last_game: Option<usize>,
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
            splits: BTreeMap::new(),
            players_of_last_game: None,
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
    /// The replay file of a link's game that this one races, in Base64.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ghost: Option<String>,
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
            ghost: None,
        }
    }
}
