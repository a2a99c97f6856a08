use crate::quote::{escaped, quoted};
use crate::{MAX_REQUEST_BYTES, MAX_SIDE};
use serde::Deserialize;
use std::fmt;

/// A cell as Battlesnake gives it, with the origin bottom left.
#[doc(alias = "Coord")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(expecting = "an object with x and y")]
pub struct Point {
    /// The column, from the left.
    pub x: i32,
    /// The row, from the bottom.
    pub y: i32,
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// Why a request is no position. A `snake` is an index into `board.snakes`.
///
/// It displays as one short line, with any control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "a variant's text explains its fields")]
pub enum RequestError {
    /// It is longer than [`MAX_REQUEST_BYTES`].
    #[error("the request is longer than {MAX_REQUEST_BYTES} bytes")]
    TooLong,
    /// It is not JSON, or a field that is needed is missing or of the wrong type.
    #[error("{}", short_line(.0))]
    Json(String),
    /// A side is below 2 or above [`MAX_SIDE`].
    #[error("the board is {width}x{height}, and each side must be 2 to {MAX_SIDE}")]
    #[non_exhaustive]
    Size { width: i64, height: i64 },
    /// There are more than 255 snakes, `you` included.
    #[error("there are {0} snakes, and may be at most 255")]
    Snakes(usize),
    /// Two snakes have this id.
    #[error("board.snakes has the id {} twice", quoted(.0))]
    SameId(String),
    /// A health is not from 1 to 100.
    #[error("board.snakes[{snake}].health is {health}, and must be 1 to 100")]
    #[non_exhaustive]
    Health { snake: usize, health: i64 },
    /// A body has no cells.
    #[error("board.snakes[{snake}].body is empty")]
    #[non_exhaustive]
    EmptyBody { snake: usize },
    /// A cell of a body is not a step from the one before, and no repeat of the last.
    #[error("board.snakes[{snake}].body[{index}] is {at}, which is not one step from {previous}")]
    #[non_exhaustive]
    BrokenBody { snake: usize, index: usize, at: Point, previous: Point },
    /// A food or a cell of a body is off the board. `field` is its path in the request.
    #[error("{field} is {at}, which is off the board")]
    #[non_exhaustive]
    OffBoard { field: String, at: Point },
    /// A food or a cell of a body lies on a snake. `field` is its path in the request.
    #[error("{field} is {at}, which board.snakes[{snake}] already covers")]
    #[non_exhaustive]
    Overlap { field: String, at: Point, snake: usize },
}

/// A parser's message, which can quote any amount of the request.
pub(crate) fn short_line(message: &str) -> String {
    const MOST_CHARACTERS: usize = 240;
    // The message is not put in quotes, so its own need no escape.
    escaped(message, MOST_CHARACTERS).replace("\\\"", "\"")
}
