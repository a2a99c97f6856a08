//! Other people's text, made fit for one line of a terminal or a log.

/// Escapes what a terminal would obey, and leaves out the middle of more than `most` characters.
pub(crate) fn printable(text: &str, most: usize) -> String {
    let symbols = Vec::from_iter(text.chars());
    let (start, end) = (most / 2, symbols.len().saturating_sub(most / 2));
    let kept =
        if start < end { [&symbols[..start], &['…'], &symbols[end..]].concat() } else { symbols };
    String::from_iter(kept).escape_debug().to_string().replace("\\'", "'")
}

/// A name, an id or a shout, in quotes.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text, 64))
}
