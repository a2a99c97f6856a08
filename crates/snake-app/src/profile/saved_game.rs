//! A game in progress: a line of JSON that says who plays it and how fast, and then its replay.

use super::{Rounds, Speed, Strength, format::JsonForm, v1, v2::SaveHeader};
use crate::text::printable;
use anyhow::{Context, Result, ensure};
use snake_core::{FileError, Game, MAX_FILE_BYTES, Mode, Recorder, Replay};

/// All that is chosen before a game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameOptions {
    pub mode: Mode,
    pub speed: Speed,
    /// People take the first snakes, and the computer the rest.
    pub players: usize,
    pub strength: Strength,
    /// Those that were played before this game.
    pub rounds: Rounds,
    /// In Unix time. It tells apart two saved games of one seed and the same moves.
    pub begun_at: u64,
}

impl GameOptions {
    pub fn usual_players(snakes: usize) -> usize {
        if snakes == 2 { 2 } else { 1 }
    }
}

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub options: GameOptions,
    pub recorder: Recorder,
}

impl JsonForm for SaveHeader {
    const VERSION: u32 = 2;

    fn read_version(version: u32, json: &str) -> serde_json::Result<Self> {
        match version {
            ..2 => serde_json::from_str::<v1::SaveHeader>(json).map(Self::from),
            _ => serde_json::from_str(json),
        }
    }
}

impl SavedGame {
    pub fn summary(&self) -> String {
        let score = self.recorder.game().first_snake().score();
        format!("{}, score {score}", printable(&self.options.mode.name, 24))
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self> {
        let line = bytes.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        let SaveHeader { speed, players, strength, rounds, begun_at, .. } =
            SaveHeader::decode(line)?;
        let replay = Replay::from_bytes(&bytes[line.len()..])?;
        let mode = replay.mode().context("the file is damaged: it names no mode")?.clone();
        Game::new(&mode.setup, 0).context("the file is damaged")?;
        let recorder = Recorder::resume(replay)?;
        let seats = recorder.game().snakes().len().min(2);
        ensure!((1..=seats).contains(&players), "the file is damaged: {players} cannot play");
        Ok(Self {
            options: GameOptions { mode, speed, players, strength, rounds, begun_at },
            recorder,
        })
    }

    pub(super) fn encode(&self) -> Result<Vec<u8>> {
        let GameOptions { speed, players, strength, ref rounds, begun_at, .. } = self.options;
        let (version, rounds) = (SaveHeader::VERSION, rounds.clone());
        let header = SaveHeader { version, speed, players, strength, rounds, begun_at };
        let replay = self.recorder.to_replay().with_mode(self.options.mode.clone());
        let bytes = [serde_json::to_vec(&header)?, b"\n".into(), replay.to_bytes()?].concat();
        // The header counts toward what can be read again.
        ensure!(bytes.len() <= MAX_FILE_BYTES, FileError::TooLarge(MAX_FILE_BYTES));
        Ok(bytes)
    }
}
