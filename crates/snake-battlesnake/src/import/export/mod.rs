//! Imports a game as the site's engine exports it: one object, with a `game` and its `frames`.

mod json;
mod parts;

pub(super) use parts::Parts;

use super::log::LoggedTurn;
use super::retrace::Retrace;
use super::{Import, ImportError, Shortfall};
use crate::MAX_REQUEST_BYTES;
use crate::error::short_line;
use crate::frame::Frame;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

pub(super) fn import(parts: Parts<'_>) -> Result<Import, ImportError> {
    retrace(parts).map_err(|fault| ImportError::Export { fault })
}

fn retrace(parts: Parts<'_>) -> Result<Import, String> {
    if let Some(error) = parts.error {
        return Err(format!("the export is damaged: {}", short_line(&error.to_string())));
    }
    let game = parts.game.ok_or("the export has frames, but no `game` with the board's size")?;
    let game = parse(game).map_err(|fault| format!("game: {fault}"))?;

    let mut turns = parts.frames.into_iter().enumerate().map(|(index, frame)| {
        read_turn(&game, frame).map_err(|fault| format!("frames[{index}]: {fault}"))
    });
    let mut retrace = Retrace::new(turns.next().ok_or("the export has no whole frame")??);
    for next in turns {
        if retrace.is_board_full() {
            return Ok(retrace.finish(Some(Shortfall::BoardFull)));
        }
        play_turn(&mut retrace, next?)?;
    }
    // An export states no result, so it is whole if the game is over.
    let shortfall = retrace.winner().is_none().then_some(Shortfall::CutShort);
    Ok(retrace.finish(shortfall))
}

fn read_turn(game: &json::Game, exported: &RawValue) -> Result<LoggedTurn, String> {
    let exported: json::Frame = parse(exported)?;
    let request = exported.to_request(game)?;
    let frame = Frame::read(&request)
        .map_err(|error| format!("in a request with its living snakes, {error}"))?;
    Ok(LoggedTurn { request, frame, deaths: exported.deaths() })
}

fn play_turn(retrace: &mut Retrace, next: LoggedTurn) -> Result<(), String> {
    let turn = next.frame.turn;
    let previous = retrace.turn();
    if turn.checked_sub(1) != Some(previous) {
        return Err(format!("the frame of turn {turn} follows that of turn {previous}"));
    }
    retrace
        .play(next)
        .map_err(|difference| format!("turn {turn} differs from our rules: {difference}"))
}

/// An error names the field.
fn parse<T: DeserializeOwned>(part: &RawValue) -> Result<T, String> {
    if part.get().len() > MAX_REQUEST_BYTES {
        return Err(format!("it is longer than {MAX_REQUEST_BYTES} bytes"));
    }
    // Through a `Value`, an error has no line and column, which would be those within the part.
    let value: serde_json::Value =
        serde_json::from_str(part.get()).map_err(|error| short_line(&error.to_string()))?;
    serde_path_to_error::deserialize(value).map_err(|error| short_line(&error.to_string()))
}
