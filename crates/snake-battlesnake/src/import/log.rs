//! The lines of a log: the game's settings, a request for each turn, and the result.

use crate::frame::Frame;
use crate::request::Request;
use crate::{Point, RequestError};
use serde::{Deserialize, de::IgnoredAny};
use snake_core::Cause;

pub(super) enum Line {
    Header,
    Turn(Box<LoggedTurn>),
    /// The winner's id, which is empty if there is none.
    Result {
        winner: String,
    },
}

pub(super) struct LoggedTurn {
    pub request: Request,
    pub frame: Frame,
    /// The snakes that have died so far. An export lists them, and a log does not.
    pub deaths: Vec<Death>,
}

pub(super) struct Death {
    pub id: String,
    /// Where the fatal move took its head.
    pub head: Option<Point>,
    /// `None` for one that our rules lack.
    pub cause: Option<Cause>,
}

/// The fields that tell the header and the result from a turn.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Marks {
    ruleset: Option<IgnoredAny>,
    winner_id: Option<String>,
}

/// Each line that is not blank, with its number. A last line that breaks off is left out.
pub(super) fn lines(log: &str) -> impl Iterator<Item = (usize, Result<Line, RequestError>)> {
    let numbered = (1..).zip(log.lines());
    let mut lines = numbered.filter(|(_, text)| !text.trim().is_empty()).peekable();
    std::iter::from_fn(move || {
        let (number, text) = lines.next()?;
        let is_last = lines.peek().is_none();
        let line = match serde_json::from_str(text) {
            Err(error) if error.is_eof() && is_last => return None,
            Ok(Marks { winner_id: Some(winner), .. }) => Ok(Line::Result { winner }),
            Ok(Marks { ruleset: Some(_), .. }) => Ok(Line::Header),
            _ => read_turn(text),
        };
        Some((number, line))
    })
}

fn read_turn(text: &str) -> Result<Line, RequestError> {
    let request = Request::parse(text.as_bytes())?;
    let frame = Frame::read(&request)?;
    Ok(Line::Turn(Box::new(LoggedTurn { request, frame, deaths: Vec::new() })))
}
