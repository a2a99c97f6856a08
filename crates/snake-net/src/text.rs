//! What people may type for others to read.

use crate::{CloseReason, limits::LONGEST_NAME};

/// Whether it is one line of at most so many characters, with none that is invisible or that
/// steers a terminal or the direction of writing.
pub fn is_plain_line(text: &str, most: usize) -> bool {
    // Rust escapes exactly those characters, and quotes and backslashes, which do no harm.
    let unquoted = text.replace(['"', '\'', '\\'], "");
    text.chars().count() <= most && unquoted.escape_debug().eq(unquoted.chars())
}

/// The name with single spaces between its words, and none around them.
pub fn tidy_name(name: &str) -> Result<String, CloseReason> {
    let name = Vec::from_iter(name.split_whitespace()).join(" ");
    if name.is_empty() || !is_plain_line(&name, LONGEST_NAME) {
        return Err(CloseReason::BadName);
    }
    Ok(name)
}
