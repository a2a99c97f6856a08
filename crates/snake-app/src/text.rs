//! Small helpers for putting names and counts into words.

use std::time::Duration;

/// The first `most` characters.
pub fn truncated(text: &str, most: usize) -> String {
    text.chars().take(most).collect()
}

/// A title as a part of a file's name, in letters of any script, digits and hyphens.
pub fn file_stem(title: &str) -> String {
    let title = truncated(&title.to_lowercase(), 40);
    let words = title.split(|symbol: char| !symbol.is_alphanumeric());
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

/// A file's name up to its last full stop.
pub fn without_extension(file_name: &str) -> &str {
    file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem)
}

/// A time as a stopwatch shows it, such as `1:04.3`.
pub fn clock_time(time: Duration) -> String {
    let tenths = time.as_millis() / 100;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// Such as `3 days ago`.
pub fn ago(seconds: u64) -> String {
    const UNITS: [(&str, u64); 4] =
        [("year", 31_557_600), ("day", 86_400), ("hour", 3600), ("min", 60)];
    for (unit, length) in UNITS {
        if seconds >= length {
            return format!("{} ago", counted(seconds / length, unit));
        }
    }
    "just now".into()
}
