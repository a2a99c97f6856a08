//! Quoting text from a file or a network in a message.

use alloc::string::String;

/// Makes any text one short line that is safe to print to a terminal.
///
/// It is [`shortened`] to `most` characters. Then control characters, invisible characters and
/// combining marks are written as Rust's escapes. Quotes and backslashes stay as they are.
///
/// ```
/// use snake_core::printable;
///
/// assert_eq!(printable("\"two\"\nlines", 80), r#""two"\nlines"#);
/// assert_eq!(printable("abcdefghij", 4), "ab…ij");
/// ```
#[doc(alias("escape", "sanitize"))]
pub fn printable(text: &str, most: usize) -> String {
    let mut line = String::new();
    for symbol in shortened(text, most).chars() {
        match symbol {
            '"' | '\'' | '\\' => line.push(symbol),
            _ => line.extend(symbol.escape_debug()),
        }
    }
    line
}

/// Keeps `most / 2` characters at each end of `text`, and puts `…` in place of any between them.
///
/// It escapes nothing. Use it in place of [`printable`] where the text is escaped in another way,
/// such as a name inside quotes.
///
/// ```
/// use snake_core::shortened;
///
/// let name = shortened("\"Kaa\" the python", 10);
/// assert_eq!(name.escape_debug().to_string(), r#"\"Kaa\"…ython"#);
/// ```
pub fn shortened(text: &str, most: usize) -> String {
    let kept_at_each_end = most / 2;
    let length = text.chars().count();
    if length <= 2 * kept_at_each_end {
        return text.into();
    }
    let mut short: String = text.chars().take(kept_at_each_end).collect();
    short.push('…');
    short.extend(text.chars().skip(length - kept_at_each_end));
    short
}
