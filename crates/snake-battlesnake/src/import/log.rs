//! The lines of a log: the game's settings, a request for each turn, and the result.

use crate::RequestError;
use crate::frame::Frame;
use crate::request::Request;
use serde::{Deserialize, de::IgnoredAny};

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
    Ok(Line::Turn(Box::new(LoggedTurn { request, frame })))
}
