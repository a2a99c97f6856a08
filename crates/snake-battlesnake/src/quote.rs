//! Other people's text, made fit for one line of a terminal or a log.

use snake_core::shortened;

/// The most characters of a name, an id or a shout that are shown.
const MOST_QUOTED: usize = 64;

/// The text as the inside of a string in double quotes, with at most `most` of its characters.
pub(crate) fn escaped(text: &str, most: usize) -> String {
    shortened(text, most).escape_debug().to_string().replace("\\'", "'")
}

/// A name, an id or a shout, in quotes.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", escaped(text, MOST_QUOTED))
}
