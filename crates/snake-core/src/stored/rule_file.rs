//! A mode as TOML that people type.

use super::{
    file::{FileError, check_size, check_version, malformed},
    frozen::Frozen,
    record::Record,
    refusal::{LATER_OR_MISSPELT, Refusal, names_something_unknown},
    v2,
    v3::StoredMode,
    versioned::{self, LATEST},
};
use crate::Mode;
use alloc::{format, string::String};
use serde::{Serialize, Serializer, ser::SerializeMap};
use toml::de::{DeTable, DeValue, Deserializer, Error};

/// A parsed document takes many times the memory of its text.
const MAX_RULE_FILE_BYTES: usize = 1 << 20;

/// The values that are the author's own text, and keep their letter case.
const FREE_TEXT: [&str; 4] = ["name", "description", "level_title", "letter"];

const GUIDE: &str = "\
# A Snake mode. A key that is left out takes its default. Keys that are off unless given:
#   here:            health, goal, tick_limit, bite_cost, corpse_food, lantern
#   [storm]:         every with damage
#   [pace]:          millis (for per_second), faster_every with most_per_second
#   [[food_kinds]]:  most, lifetime, flees_every
#   [[snakes]]:      random_margin (for body), score, health
";

impl Mode {
    /// Reads and checks a rule file of up to 1 MiB. Needs the `files` feature.
    ///
    /// Missing keys take defaults. Letter case matters only in the name, the description, the
    /// title and a piece's letter.
    ///
    /// ```
    /// # use snake_core::{Game, Mode};
    /// let mode = Mode::from_toml("width = 12\nedges = \"wrap\"")?;
    /// assert_eq!(Game::new(&mode.setup, 0)?.width(), 12);
    /// assert!(Mode::from_toml("widht = 12").unwrap_err().to_string().contains("widht"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names the line and the key that is wrong, or what no setup may state.
    pub fn from_toml(text: &str) -> Result<Self, FileError> {
        let mode = Self::from_toml_unchecked(text)?;
        mode.setup.check().map_err(|fault| fault.error())?;
        Ok(mode)
    }

    /// As [`from_toml`](Self::from_toml), but its setup is still to be checked.
    pub(crate) fn from_toml_unchecked(text: &str) -> Result<Self, FileError> {
        check_size(text.len(), MAX_RULE_FILE_BYTES)?;
        let lowered = lower_case(text);
        let mut table = DeTable::parse(&lowered).map_err(|error| locate(&error, text))?;
        let version = stated_version(table.get_ref());
        if let Some(version) = version {
            check_version(version)?;
        }
        restore_letter_case(table.get_mut(), text)?;
        // Versions only add keys, and a person may add a new key to an old file. So every file is
        // read as the latest version, unless it states 0, which is refused.
        let read_version = version.filter(|&version| version == 0);
        let fields = Deserializer::from(table);
        let stored: StoredMode = versioned::read_as(read_version, fields).map_err(|error| {
            let fault = locate(&error, text);
            if version == Some(LATEST) && names_something_unknown(error.message()) {
                malformed(format_args!("the file {LATER_OR_MISSPELT}: {fault}"))
            } else {
                fault
            }
        })?;
        stored.restore().map_err(Refusal::into_file_error)
    }

    /// The mode as a rule file to start from. Needs the `files` feature.
    ///
    /// # Errors
    ///
    /// If it would pass 1 MiB.
    pub fn to_toml(&self) -> Result<String, FileError> {
        let latest = StoredMode::from(self.clone());
        let keys = match v2::StoredMode::freeze(&latest) {
            Some(version_2) => toml::to_string(&version_2),
            None => toml::to_string(&FlatMode(&latest)),
        };
        let text = format!("{GUIDE}\n{}", keys.map_err(malformed)?);
        check_size(text.len(), MAX_RULE_FILE_BYTES)?;
        Ok(text)
    }
}

/// Writes a mode of version 3 as one table.
pub(super) struct FlatMode<'a>(pub &'a StoredMode);

impl Serialize for FlatMode<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let StoredMode { version, mode, setup } = self.0;
        let mut table = serializer.serialize_map(None)?;
        table.serialize_entry("version", version)?;
        mode.write_entries(&mut table)?;
        setup.write_entries(&mut table)?;
        table.end()
    }
}

/// The file's `version`, if that is an integer. One out of range counts as 0, which no release has.
fn stated_version(table: &DeTable<'_>) -> Option<u32> {
    let version = table.get("version")?.get_ref().as_integer()?;
    Some(u32::from_str_radix(version.as_str(), version.radix()).unwrap_or(0))
}

/// Reads the author's own text again from `text`, which has not been lowered.
fn restore_letter_case<'a>(table: &mut DeTable<'a>, text: &'a str) -> Result<(), FileError> {
    for (key, value) in table.iter_mut() {
        let key = key.get_ref().as_ref();
        let span = value.span();
        match value.get_mut() {
            // serde puts the keys of version 3 in tables of these names.
            DeValue::Table(inner) if key == "mode" || key == "setup" => {
                restore_letter_case(inner, text)?
            }
            DeValue::Array(pieces) if key == "pieces" => {
                for piece in pieces.iter_mut() {
                    if let DeValue::Table(piece) = piece.get_mut() {
                        restore_letter_case(piece, text)?;
                    }
                }
            }
            lowered @ DeValue::String(_) if FREE_TEXT.contains(&key) => {
                let fault = |error: Error| fault_at(span.start, error.message(), text);
                *lowered = DeValue::parse(&text[span.clone()]).map_err(fault)?.into_inner();
            }
            _ => {}
        }
    }
    Ok(())
}

/// Lowers ASCII letters, which moves no byte, so that spans still point into `text`. The `U` of an
/// escape stays, since `\u` takes four digits and `\U` takes eight.
fn lower_case(text: &str) -> String {
    let mut lowered = String::with_capacity(text.len());
    let mut is_escaped = false;
    for symbol in text.chars() {
        let is_kept = is_escaped && symbol == 'U';
        lowered.push(if is_kept { symbol } else { symbol.to_ascii_lowercase() });
        is_escaped = !is_escaped && symbol == '\\';
    }
    lowered
}

fn locate(error: &Error, text: &str) -> FileError {
    match error.span() {
        Some(span) => fault_at(span.start, error.message(), text),
        None => malformed(error.message()),
    }
}

/// Names the line and column of the byte at `offset`, and quotes the text around it.
fn fault_at(offset: usize, cause: &str, text: &str) -> FileError {
    const QUOTED_EACH_WAY: usize = 40;
    let (before, after) = text.split_at_checked(offset).unwrap_or((text, ""));
    let line = before.matches('\n').count() + 1;
    let left = before.rsplit('\n').next().unwrap_or_default().trim_start_matches('\u{feff}');
    let column = left.chars().count();
    let right = after.lines().next().unwrap_or_default().chars().take(QUOTED_EACH_WAY);
    let end_of_left = left.chars().skip(column.saturating_sub(QUOTED_EACH_WAY));
    let quote: String = end_of_left.chain(right).collect();

    // People type a chance as 2% or 0.02, of which TOML can only say that it is no integer.
    let key = left.trim_end().strip_suffix('=').unwrap_or_default();
    let is_chance = key.trim_end().to_ascii_lowercase().ends_with("chance_per_million");
    let cause =
        if is_chance { "a chance is a whole number of millionths: 2% is 20000" } else { cause };
    malformed(format_args!("line {line}, column {}: {cause}, in `{}`", column + 1, quote.trim()))
}
