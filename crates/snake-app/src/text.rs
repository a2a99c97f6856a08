//! Small helpers for putting names and counts into words.

/// The first `most` characters.
pub fn truncated(text: &str, most: usize) -> String {
    text.chars().take(most).collect()
}

/// A title as a part of a file's name, in plain letters, digits and hyphens.
pub fn file_stem(title: &str) -> String {
    let title = truncated(&title.to_lowercase(), 40);
    let words = title.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "snake".into() } else { words.join("-") }
}

/// The names of a series of files: `stem` for number 1, and then `stem-2`, `stem-3` and so on.
pub fn numbered(stem: &str, number: usize) -> String {
    if number == 1 { stem.into() } else { format!("{stem}-{number}") }
}

/// Such as `1 day` or `2 days`.
pub fn counted(count: impl Into<u64>, thing: &str) -> String {
    match count.into() {
        1 => format!("1 {thing}"),
        count => format!("{count} {thing}s"),
    }
}
