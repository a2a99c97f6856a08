//! The replays of the last game and of each table's best.

use super::{
    choices::Speed,
    files::{Files, Unreadable},
    storage::Writer,
    v1::Score,
};
use crate::summary::Summary;
use anyhow::Result;
use snake_core::{Playback, Replay};
use std::collections::BTreeMap;

pub const LAST_REPLAY: &str = "replays/last.replay";

pub fn best_replay(key: &str, speed: Speed) -> String {
    format!("replays/best-{key}-{}.replay", speed.name())
}

/// Whether [`best_replay`] could have given this name.
pub fn is_best_replay(name: &str) -> bool {
    let stem = name.strip_prefix("replays/best-").and_then(|rest| rest.strip_suffix(".replay"));
    stem.is_some_and(super::scores::is_plain_key)
}

/// Reads and verifies a replay file.
pub fn decode(bytes: &[u8]) -> Result<Playback> {
    Ok(Playback::new(Replay::from_bytes(bytes)?)?)
}

struct Unsaved {
    bytes: Vec<u8>,
    /// The score of a best game, which replaces only a worse one.
    best_score: Option<Score>,
}

/// Holds each replay until it can be written.
#[derive(Default)]
pub struct Replays {
    unsaved: BTreeMap<String, Unsaved>,
    /// How many snakes count toward a game's score, or `None` for all.
    pub players: Option<usize>,
}

impl Replays {
    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// The entry in a table that a replay earns.
    pub fn score_of(&self, playback: &mut Playback, unix_time: u64) -> Score {
        Score::of(&Summary::of_replay(playback), self.players.unwrap_or(usize::MAX), unix_time)
    }

    /// `best_score` is given for a table's best game, and not for the last game.
    pub fn keep(&mut self, files: &Files, name: &str, replay: &Replay, best_score: Option<Score>) {
        let waiting_score = self.unsaved.get(name).and_then(|waiting| waiting.best_score);
        if waiting_score.zip(best_score).is_some_and(|(waiting, new)| waiting.beats(&new)) {
            return;
        }
        match replay.to_bytes() {
            Ok(bytes) => {
                self.unsaved.insert(name.into(), Unsaved { bytes, best_score });
            }
            Err(error) => {
                files.note_write::<()>(name, Err(error.into()));
            }
        }
    }

    pub fn contains(&self, files: &Files, name: &str) -> bool {
        self.unsaved.contains_key(name) || files.storage.contains(name)
    }

    /// The names of the last game and of every best game, written or not.
    pub fn names(&self, files: &Files) -> Vec<String> {
        let mut names = files.storage.list("replays");
        names.retain(|name| name == LAST_REPLAY || is_best_replay(name));
        names.retain(|name| !self.unsaved.contains_key(name));
        names.extend(self.unsaved.keys().cloned());
        names
    }

    pub fn open(&self, files: &Files, name: &str) -> Option<Playback> {
        match self.unsaved.get(name) {
            Some(unsaved) => decode(&unsaved.bytes).ok(),
            None => files.read(name, decode).ok()?,
        }
    }

    /// Writes what waits. Best games go on waiting unless `with_best_games`.
    pub fn save(&mut self, files: &Files, writer: &dyn Writer, with_best_games: bool) {
        for (name, replay) in std::mem::take(&mut self.unsaved) {
            let must_wait = replay.best_score.is_some() && !with_best_games;
            let is_done = if must_wait { false } else { self.write(&replay, files, writer, &name) };
            if !is_done {
                self.unsaved.insert(name, replay);
            }
        }
    }

    /// Says whether it is done with: written, or found to be worse than the file.
    fn write(&self, replay: &Unsaved, files: &Files, writer: &dyn Writer, name: &str) -> bool {
        match self.should_replace(replay, files, name) {
            Ok(true) => files.write(writer, name, &replay.bytes),
            Ok(false) => true,
            Err(Unreadable) => false,
        }
    }

    fn should_replace(
        &self,
        replay: &Unsaved,
        files: &Files,
        name: &str,
    ) -> Result<bool, Unreadable> {
        let Some(new_score) = replay.best_score else {
            // The last game replaces any replay, but no file that cannot be read as one.
            files.read(name, |bytes| Ok(<Replay>::from_bytes(bytes)?))?;
            return Ok(true);
        };
        let Some(mut old) = files.read(name, decode)? else { return Ok(true) };
        Ok(new_score.beats(&self.score_of(&mut old, 0)))
    }
}
