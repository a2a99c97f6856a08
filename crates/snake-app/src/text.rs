//! Text that comes from files.

use anyhow::{Result, ensure};

/// Reads UTF-8, or UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    ensure!(!malformed, "this is not UTF-8 text, or UTF-16 with a byte-order mark");
    // A tool that takes the mark for text adds another when it saves.
    Ok(text.trim_start_matches('\u{feff}').into())
}

/// Escapes what a terminal would obey, and leaves out the middle of more than `most` characters.
pub fn printable(text: &str, most: usize) -> String {
    let cut = most / 2..text.chars().count().saturating_sub(most / 2);
    let mut line = String::new();
    for (index, symbol) in text.chars().enumerate() {
        match symbol {
            _ if cut.contains(&index) => line.extend((index == cut.start).then_some('…')),
            '"' | '\'' | '\\' => line.push(symbol),
            _ => line.extend(symbol.escape_debug()),
        }
    }
    line
}

/// A title as a part of a file's name, in plain letters, digits and hyphens.
pub fn file_stem(title: &str) -> String {
    let title: String = title.to_lowercase().chars().take(40).collect();
    let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    match Vec::from_iter(words).join("-") {
        stem if stem.is_empty() => "snake".into(),
        stem => stem,
    }
}

/// Such as `1 day` or `2 days`.
pub fn counted(count: impl Into<u64>, thing: &str) -> String {
    match count.into() {
        1 => format!("1 {thing}"),
        count => format!("{count} {thing}s"),
    }
}
