//! A game in progress: a line of JSON that says who plays it and how fast, and then its replay.

use super::{
    choices::Speed,
    format::JsonForm,
    v1,
    v2::{self, Rounds},
    v3::SaveHeader,
};
use crate::{
    seats::{MOST_PEOPLE, Seats},
    summary::Summary,
};
use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use snake_bot::Strength;
use snake_core::{FileError, Game, MAX_FILE_BYTES, Mode, Playback, Recorder, Replay};

/// All that is chosen before a game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameOptions {
    pub mode: Mode,
    pub speed: Speed,
    pub seats: Seats,
    /// How well the computer plays its snakes.
    pub strength: Strength,
    /// The rounds that were played before this game.
    pub rounds: Rounds,
    /// In Unix time. It tells apart two games of one seed and the same moves.
    pub begun_at: u64,
}

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub options: GameOptions,
    pub recorder: Recorder,
    pub summary: Summary,
    /// In Unix time. The game that was played last is offered first.
    pub played_at: u64,
    /// The game of the link that it races.
    pub ghost: Option<Replay>,
}

impl JsonForm for SaveHeader {
    const VERSION: u32 = 3;

    fn read_version(version: u32, json: &str) -> serde_json::Result<Self> {
        Ok(match version {
            ..2 => v2::SaveHeader::from(serde_json::from_str::<v1::SaveHeader>(json)?).into(),
            2 => serde_json::from_str::<v2::SaveHeader>(json)?.into(),
            _ => serde_json::from_str(json)?,
        })
    }
}

/// How many bytes of a saved game are its first line, with the line's end.
pub(super) fn header_length(bytes: &[u8]) -> usize {
    bytes.iter().position(|&byte| byte == b'\n').map_or(bytes.len(), |end| end + 1)
}

impl SavedGame {
    /// The highest score among its people.
    pub fn score(&self) -> i32 {
        self.summary.best_person(&self.options.seats).score
    }

    /// Whether `later` is this game, at this move or played on from it.
    pub(super) fn leads_to(&self, later: &Self) -> bool {
        if self.options != later.options || self.summary.moves > later.summary.moves {
            return false;
        }
        let Ok(mut playback) = Playback::new(later.recorder.to_replay()) else { return false };
        playback.seek(self.summary.moves);
        playback.game() == self.recorder.game()
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self> {
        let (header, replay) = bytes.split_at(header_length(bytes));
        let header = SaveHeader::decode(header)?;
        let replay = Replay::from_bytes(replay)?;
        let mode = replay.mode().context("the file is damaged: it names no mode")?.clone();
        Game::new(&mode.setup, 0).context("the file is damaged")?;
        let recorder = Recorder::resume(replay.clone())?;
        let summary = Summary::of_replay(&mut Playback::new(replay)?);

        let snakes = recorder.game().snakes().len();
        let seats = header.seats.unwrap_or(snakes);
        let players = header.players;
        let has_seats = seats <= snakes && (1..=seats.min(MOST_PEOPLE)).contains(&players);
        ensure!(has_seats, "the file is damaged: {players} cannot play");
        let options = GameOptions {
            mode,
            speed: header.speed,
            seats: Seats::new(players, seats),
            strength: header.strength,
            rounds: header.rounds,
            begun_at: header.begun_at,
        };
        let mut ghost = None;
        if let Some(base64) = header.ghost {
            let bytes = BASE64_STANDARD.decode(base64).context("the file is damaged")?;
            ghost = Some(Replay::from_bytes(&bytes)?);
        }
        Ok(Self { options, recorder, summary, played_at: header.played_at, ghost })
    }

    pub(super) fn encode(&self) -> Result<Vec<u8>> {
        let seats = self.options.seats.count();
        let ghost_file = self.ghost.as_ref().map(Replay::to_bytes).transpose()?;
        let header = SaveHeader {
            version: SaveHeader::VERSION,
            speed: self.options.speed,
            players: self.options.seats.people_count(),
            strength: self.options.strength,
            rounds: self.options.rounds.clone(),
            begun_at: self.options.begun_at,
            played_at: self.played_at,
            seats: (seats != self.recorder.game().snakes().len()).then_some(seats),
            ghost: ghost_file.map(|bytes| BASE64_STANDARD.encode(bytes)),
        };
        let replay = self.recorder.to_replay().with_mode(self.options.mode.clone());
        let mut bytes = serde_json::to_vec(&header)?;
        bytes.push(b'\n');
        bytes.extend(replay.to_bytes()?);
        // The header counts toward the size of a file that can be read again.
        ensure!(bytes.len() <= MAX_FILE_BYTES, FileError::TooLarge(MAX_FILE_BYTES));
        Ok(bytes)
    }
}
