//! A game's pickle, which holds it as a replay file.

use super::{Game, played::Played};
use crate::errors::value_error;
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};
use snake_core::{Edit, Recorder, Replay, SnakeId};
use std::sync::Arc;

/// It is stored with postcard, so a released variant never changes, and a new one goes last.
#[derive(Serialize, Deserialize)]
enum Stored {
    V1 { replay: Vec<u8>, records: bool, restocking: Option<Vec<Edit>>, you: usize },
}

pub fn write(game: &Game) -> PyResult<Vec<u8>> {
    let recorder = game.played.recorder();
    let replay = match recorder {
        Some(recorder) => recorder.to_replay(),
        None => Recorder::new(game.now().clone()).to_replay(),
    };
    let stored = Stored::V1 {
        replay: replay.with_mode((*game.mode).clone()).to_bytes().map_err(value_error)?,
        records: recorder.is_some(),
        restocking: game.played.restocking.as_deref().map(Vec::from),
        you: game.you.index(),
    };
    postcard::to_allocvec(&stored).map_err(value_error)
}

pub fn read(bytes: &[u8]) -> PyResult<Game> {
    let damaged = || value_error("the pickled game is damaged, or from a later release");
    let Stored::V1 { replay, records, restocking, you } =
        postcard::from_bytes(bytes).map_err(|_| damaged())?;
    let replay: Replay = Replay::from_bytes(&replay).map_err(value_error)?;
    let mode = replay.mode().cloned().ok_or_else(damaged)?;
    let mut played = if records {
        Played::resume(Recorder::resume(replay).map_err(value_error)?)
    } else {
        Played::new(replay.start().clone(), false)
    };
    let kinds = played.game().rules().food_kinds.len();
    let has_wrong_kinds = restocking.as_ref().is_some_and(|edits| edits.len() != kinds);
    if has_wrong_kinds || you >= played.game().snakes().len() {
        return Err(damaged());
    }
    played.restocking = restocking.map(Arc::from);
    Ok(Game { played, mode: Arc::new(mode), you: SnakeId::from_index(you), solver: None })
}
