//! A game in progress: a line of JSON that says who plays it and how fast, and then its replay.

use super::{
    Speed, Strength,
    format::{Stored, Version, from_versioned_json},
};
use crate::app::Plan;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use snake_core::{Game, Recorder, Replay};

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub plan: Plan,
    pub recorder: Recorder,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    version: Version,
    speed: Speed,
    players: usize,
    strength: Strength,
}

impl Stored for SavedGame {
    fn decode(bytes: &[u8]) -> Result<Self> {
        let line = bytes.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        let Header { speed, players, strength, .. } = from_versioned_json(line)?;
        let replay = Replay::from_bytes(&bytes[line.len()..])?;
        let mode = replay.mode().context("the file is damaged: it names no mode")?.clone();
        Game::new(&mode.setup, 0).context("the file is damaged")?;
        let recorder = Recorder::resume(replay)?;
        let seats = recorder.game().snakes().len().min(2);
        ensure!((1..=seats).contains(&players), "the file is damaged: {players} cannot play");
        Ok(Self { plan: Plan { mode, speed, players, strength }, recorder })
    }

    fn encode(&self) -> Result<Vec<u8>> {
        let Plan { speed, players, strength, .. } = self.plan;
        let header = Header { version: Version::default(), speed, players, strength };
        let replay = self.recorder.to_replay().with_mode(self.plan.mode.clone());
        Ok([serde_json::to_vec(&header)?, b"\n".into(), replay.to_bytes()?].concat())
    }
}
