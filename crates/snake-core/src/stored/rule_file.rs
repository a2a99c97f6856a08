//! A mode as TOML that people type.

use super::file::{FileError, check_size, check_version, malformed};
use crate::Mode;
use alloc::{format, string::String};
use serde::Deserialize;
use toml::de::{DeTable, DeValue, Deserializer};

/// A parsed document takes many times the memory of its text.
const MAX_RULE_FILE_BYTES: usize = 1 << 20;

/// The values that are the author's own text, and keep their letter case.
const FREE_TEXT: [&str; 3] = ["name", "description", "level_title"];

const GUIDE: &str = "\
# A Snake mode. A key that is left out takes its default. Keys that are off unless given:
#   here:            health, goal, tick_limit
#   [pace]:          millis (for per_second), faster_every with most_per_second
#   [[food_kinds]]:  most, lifetime
#   [[snakes]]:      random_margin (for body), score, health
";

impl Mode {
    /// Reads and checks a rule file of up to 1 MiB. Needs the `files` feature.
    ///
    /// Missing keys take defaults. Letter case matters only in the name, description and title.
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
        check_size(text.len(), MAX_RULE_FILE_BYTES)?;
        let quoting_the_text = |mut error: toml::de::Error| {
            error.set_input(Some(text));
            malformed(error)
        };
        // ASCII lowering moves no byte, so spans still point into `text`.
        let lowered = text.to_ascii_lowercase();
        let mut table = DeTable::parse(&lowered).map_err(quoting_the_text)?;
        for (key, value) in table.get_mut().iter_mut() {
            match (key.get_ref().as_ref(), value.get_ref()) {
                ("version", DeValue::Integer(version)) => {
                    check_version(
                        u32::from_str_radix(version.as_str(), version.radix()).unwrap_or(0),
                    )?;
                }
                (key, DeValue::String(_)) if FREE_TEXT.contains(&key) => {
                    *value.get_mut() =
                        DeValue::parse(&text[value.span()]).map_err(malformed)?.into_inner();
                }
                _ => {}
            }
        }
        let stored = super::mode::StoredMode::deserialize(Deserializer::from(table))
            .map_err(quoting_the_text)?;
        let mode = stored.restore().map_err(super::Refusal::into_file_error)?;
        mode.setup.check()?;
        Ok(mode)
    }

    /// The mode as a rule file to start from. Needs the `files` feature.
    ///
    /// # Errors
    ///
    /// If it would pass 1 MiB.
    pub fn to_toml(&self) -> Result<String, FileError> {
        let text = format!("{GUIDE}\n{}", toml::to_string(self).map_err(malformed)?);
        check_size(text.len(), MAX_RULE_FILE_BYTES)?;
        Ok(text)
    }
}
