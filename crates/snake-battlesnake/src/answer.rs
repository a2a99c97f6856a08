//! The answer to a `/move` request.

use serde_json::json;
use snake_core::Direction;

/// The protocol's limit on a shout, in characters.
const MOST_SHOUT: usize = 256;

/// The body of the answer to a `/move` request.
///
/// ```
/// assert_eq!(snake_battlesnake::answer(snake_core::Direction::Left), r#"{"move":"left"}"#);
/// ```
#[doc(alias = "MoveResponse")]
pub fn answer(direction: Direction) -> String {
    format!(r#"{{"move":"{direction}"}}"#)
}

/// As [`answer`], with a shout. That is cut to the protocol's 256 characters, and left out if it is
/// empty.
///
/// ```
/// let body = snake_battlesnake::answer_with_shout(snake_core::Direction::Up, "\"Hiss\"");
/// assert_eq!(body, r#"{"move":"up","shout":"\"Hiss\""}"#);
/// ```
pub fn answer_with_shout(direction: Direction, shout: &str) -> String {
    if shout.is_empty() {
        return answer(direction);
    }
    json!({ "move": direction.to_string(), "shout": within_limit(shout) }).to_string()
}

pub(crate) fn within_limit(shout: &str) -> String {
    shout.chars().take(MOST_SHOUT).collect()
}
