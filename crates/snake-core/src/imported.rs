//! Levels and rule files, from the bytes that a person saved.

use crate::{FileError, Level, LevelError, Mode, SetupError};
use alloc::{
    format,
    string::{String, ToString},
};

/// Reads a file's text, which is UTF-8, or UTF-16 with a byte-order mark.
///
/// # Errors
///
/// [`FileError::Malformed`] if it is neither.
pub fn decode_text(bytes: &[u8]) -> Result<String, FileError> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let reason = "this is not UTF-8 text, or UTF-16 with a byte-order mark";
        return Err(FileError::Malformed(reason.into()));
    }
    // A tool that takes the mark for text adds another when it saves.
    Ok(text.trim_start_matches('\u{feff}').into())
}

/// A mode from a file, and what the player should know about its board.
///
/// ```
/// use snake_core::{Imported, Mode};
///
/// let imported = Imported::level(b">.#.\r\n..##", &Mode::default())?;
/// let notice = "No snake can reach the cell (3, 0), so that floor is walled in";
/// assert_eq!(imported.notice.as_deref(), Some(notice));
/// # Ok::<(), snake_core::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The mode.
    pub mode: Mode,
    /// A sentence about floor that no snake can reach, if there is any.
    pub notice: Option<String>,
}

impl Imported {
    /// Reads a rule file. That states its game exactly, so floor that no snake can reach is only
    /// pointed out.
    ///
    /// # Errors
    ///
    /// As [`decode_text`] and [`Mode::from_toml`]. An invalid setup is reported as
    /// [`FileError::Malformed`], with the message of [`Setup::check`](crate::Setup::check), which
    /// names the item at fault.
    pub fn rules(bytes: &[u8]) -> Result<Self, FileError> {
        let mode = Mode::from_toml_unchecked(&decode_text(bytes)?)?;
        mode.setup.check().map_err(|fault| FileError::Malformed(fault.to_string()))?;
        let sealed = wall_in(&mut mode.clone())?;
        Ok(Self { mode, notice: sealed.map(|sealed| sealed + ", and food may land there") })
    }

    /// Reads a level and puts `mode` on it. Any floor that no snake can reach is walled in.
    ///
    /// # Errors
    ///
    /// As [`decode_text`], or [`FileError::Malformed`] with the words of a [`LevelError`].
    pub fn level(bytes: &[u8], mode: &Mode) -> Result<Self, FileError> {
        let malformed = |error: LevelError| FileError::Malformed(error.to_string());
        let level: Level = decode_text(bytes)?.parse().map_err(malformed)?;
        let mut mode = mode.with_level(&level).map_err(malformed)?;
        let sealed = wall_in(&mut mode)?;
        Ok(Self { mode, notice: sealed.map(|sealed| sealed + ", so that floor is walled in") })
    }
}

/// Gives the words for the floor that it walled in, if there was any.
fn wall_in(mode: &mut Mode) -> Result<Option<String>, SetupError> {
    let sealed = mode.setup.wall_in_sealed_cells()?;
    Ok(match sealed[..] {
        [] => None,
        [only] => Some(format!("No snake can reach the cell {only}")),
        [first, ..] => Some(format!("No snake can reach {} cells, such as {first}", sealed.len())),
    })
}
