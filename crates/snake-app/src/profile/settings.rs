//! What the player has chosen, and how far they have come.

use super::{Progress, Settings, format::JsonForm};
use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

impl Settings {
    pub const FULL_VOLUME: u8 = 10;
}

impl JsonForm for Settings {
    const VERSION: u32 = 1;

    fn read_version(_: u32, json: &str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }

    fn check(&self) -> Result<()> {
        ensure!(self.volume <= Self::FULL_VOLUME, "the volume is above {}", Self::FULL_VOLUME);
        ensure!(self.players.values().all(|n| (1..=2).contains(n)), "players must be 1 or 2");
        for role in Role::ALL {
            let key = self.keys.of(role);
            ensure!(self.keys.role(key) == Some(role), "the key {key:?} is bound twice");
        }
        Ok(())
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Default for Progress {
    fn default() -> Self {
        Self { version: Self::VERSION, maze_levels_finished: 0 }
    }
}

impl JsonForm for Progress {
    const VERSION: u32 = 1;

    fn read_version(_: u32, json: &str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }
}
