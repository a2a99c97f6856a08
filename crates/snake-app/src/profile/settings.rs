//! What the player has chosen.

use super::{Settings, format::JsonForm, v1};
use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

impl Settings {
    pub const FULL_VOLUME: u8 = 10;
}

impl JsonForm for Settings {
    const VERSION: u32 = 2;

    fn read_version(version: u32, json: &str) -> serde_json::Result<Self> {
        match version {
            ..2 => serde_json::from_str::<v1::Settings>(json).map(Self::from),
            _ => serde_json::from_str(json),
        }
    }

    fn check(&self) -> Result<()> {
        let loudest = self.music_volume.max(self.effects_volume);
        ensure!(loudest <= Self::FULL_VOLUME, "a volume is above {}", Self::FULL_VOLUME);
        ensure!(self.players.values().all(|n| (1..=2).contains(n)), "players must be 1 or 2");
        for role in Role::ALL {
            let key = self.keys.of(role);
            ensure!(self.keys.role(key) == Some(role), "the key {key:?} is bound twice");
        }
        self.custom.check()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    Night,
    Day,
    HighContrast,
}

impl ThemeName {
    pub const ALL: [Self; 3] = [Self::Night, Self::Day, Self::HighContrast];

    pub fn name(self) -> &'static str {
        ["night", "day", "high contrast"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SnakeColour {
    Green,
    Blue,
    Orange,
    Violet,
    Silver,
    Rose,
    Indigo,
    Brown,
}

impl SnakeColour {
    pub const ALL: [Self; 8] = {
        use SnakeColour::*;
        [Green, Blue, Orange, Violet, Silver, Rose, Indigo, Brown]
    };

    pub fn name(self) -> &'static str {
        ["green", "blue", "orange", "violet", "silver", "rose", "indigo", "brown"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Frantic,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Frantic];

    /// Of a mode's pace.
    pub fn percent(self) -> u16 {
        [70, 100, 140, 200][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["slow", "normal", "fast", "frantic"][self as usize]
    }
}

/// How well the computer plays. The stored form is ours, so that `snake-bot` may add strengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    Easy,
    Medium,
    Hard,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// What a letter key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Up,
    Left,
    Down,
    Right,
    Pause,
    Mute,
}

impl Role {
    pub const ALL: [Self; 6] =
        [Self::Up, Self::Left, Self::Down, Self::Right, Self::Pause, Self::Mute];

    pub fn name(self) -> &'static str {
        ["up", "left", "down", "right", "pause", "mute"][self as usize]
    }
}

/// A key for each role, in the order of [`Role::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys([char; 6]);

impl Default for Keys {
    fn default() -> Self {
        Self(['w', 'a', 's', 'd', 'p', 'm'])
    }
}

impl Keys {
    /// The key as it is printed on a keyboard.
    pub fn of(self, role: Role) -> char {
        self.0[role as usize].to_ascii_uppercase()
    }

    pub fn role(self, key: char) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.of(role).eq_ignore_ascii_case(&key))
    }

    /// A role that had this key takes the other's old one, so that none is left without.
    pub fn bind(&mut self, role: Role, key: char) {
        match self.role(key) {
            Some(holder) => self.0.swap(holder as usize, role as usize),
            None => self.0[role as usize] = key,
        }
    }

    /// The four that steer, such as `WASD`.
    pub fn steering(self) -> String {
        Role::ALL[..4].iter().map(|&role| self.of(role)).collect()
    }
}
