//! What the player has chosen.

use super::{format::JsonForm, keys::Role, v1, v2, v3::Settings};
use crate::seats::MOST_PEOPLE;
use anyhow::{Result, ensure};

impl Settings {
    pub const FULL_VOLUME: u8 = 10;
}

impl JsonForm for Settings {
    const VERSION: u32 = 3;

    fn read_version(version: u32, json: &str) -> serde_json::Result<Self> {
        Ok(match version {
            ..2 => v2::Settings::from(serde_json::from_str::<v1::Settings>(json)?).into(),
            2 => serde_json::from_str::<v2::Settings>(json)?.into(),
            _ => serde_json::from_str(json)?,
        })
    }

    fn check(&self) -> Result<()> {
        let loudest = self.music_volume.max(self.effects_volume);
        ensure!(loudest <= Self::FULL_VOLUME, "a volume is above {}", Self::FULL_VOLUME);
        for players in self.players.values() {
            ensure!((1..=MOST_PEOPLE).contains(players), "players must be 1 to {MOST_PEOPLE}");
        }
        for role in Role::ALL {
            let key = self.keys.of(role);
            ensure!(self.keys.role(key) == Some(role), "the key {key:?} is bound twice");
        }
        self.online_custom.check()?;
        self.custom.check()
    }
}
