//! Games and replays as files: a signature, the stored form in postcard, and a digest of both.

use super::{
    refusal::Refusal,
    v3::{StoredGame, StoredReplay},
    versioned::{Form, LATEST, Nested},
};
use crate::{Game, MAX_FILE_BYTES, Replay, SetupError, digest::Digest, printable};
use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use serde::{Serialize, de::DeserializeOwned};

/// Why a saved game, a replay or a rule file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// It is larger than this many bytes.
    #[error("the file is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(usize),
    /// It does not begin as the kind of file named here does.
    #[error("this is not a Snake {0}")]
    WrongKind(&'static str),
    /// Only a later release can read it. It has this format version, which is either new, or one
    /// to which that release has added something that the file uses.
    #[error("the file is from a later release: it is format version {0}")]
    LaterVersion(u32),
    /// Its bytes are not those that were written.
    #[error("the file is damaged: it was cut short or changed")]
    Damaged,
    /// Its content is not in the format, for the reason given: one short line, safe to print.
    #[error("{0}")]
    Malformed(String),
    /// It describes a game that is not valid.
    #[error(transparent)]
    Invalid(#[from] SetupError),
}

impl Refusal {
    pub(super) fn into_file_error(self) -> FileError {
        match self {
            Self::Invalid(error) => FileError::Invalid(error),
            other => FileError::Malformed(other.to_string()),
        }
    }
}

pub(super) struct FileKind {
    name: &'static str,
    signature: &'static [u8],
}

pub(super) const GAME: FileKind = FileKind { name: "saved game", signature: b"SNAKEGAM" };
pub(super) const REPLAY: FileKind = FileKind { name: "replay", signature: b"SNAKEREP" };

impl FileKind {
    pub fn write(&self, content: &impl Serialize) -> Result<Vec<u8>, FileError> {
        let mut bytes = postcard::to_extend(content, self.signature.to_vec()).map_err(malformed)?;
        bytes.extend(digest(&bytes));
        check_size(bytes.len(), MAX_FILE_BYTES)?;
        Ok(bytes)
    }

    fn read<'de, T: Form<'de>>(&self, bytes: &'de [u8]) -> Result<T, FileError> {
        check_size(bytes.len(), MAX_FILE_BYTES)?;
        let content = bytes.strip_prefix(self.signature).ok_or(FileError::WrongKind(self.name))?;
        // The version is checked first, since a later one may make its digest in another way.
        let version: Option<u32> = postcard::from_bytes(content).ok();
        if let Some(version) = version {
            check_version(version)?;
        }
        let (content, recorded) = content.split_last_chunk().ok_or(FileError::Damaged)?;
        if digest(&bytes[..bytes.len() - recorded.len()]) != *recorded {
            return Err(FileError::Damaged);
        }
        match postcard::take_from_bytes(content) {
            Ok((Nested(stored), [])) => Ok(stored),
            Ok(_) => Err(malformed("bytes follow the end of the content")),
            // Postcard drops the reason. But the digest shows that the file is as it was written,
            // so what was refused is a key or a variant that a later release has added.
            Err(postcard::Error::SerdeDeCustom) if version == Some(LATEST) => {
                Err(FileError::LaterVersion(LATEST))
            }
            Err(error) => Err(malformed(error)),
        }
    }
}

fn digest(bytes: &[u8]) -> [u8; 8] {
    Digest::of(bytes.iter().copied().map(u64::from)).to_le_bytes()
}

pub(super) fn check_size(size: usize, limit: usize) -> Result<(), FileError> {
    if size > limit { Err(FileError::TooLarge(limit)) } else { Ok(()) }
}

pub(super) fn check_version(version: u32) -> Result<(), FileError> {
    if version > LATEST { Err(FileError::LaterVersion(version)) } else { Ok(()) }
}

/// A reason can quote the file, so it is made safe to print.
pub(super) fn malformed(reason: impl ToString) -> FileError {
    const MOST_CHARACTERS: usize = 500;
    FileError::Malformed(printable(&reason.to_string(), MOST_CHARACTERS))
}

impl<R: Serialize> Game<R> {
    /// The game as a compact file. Needs the `files` feature.
    ///
    /// ```
    /// # use snake_core::{Game, Setup};
    /// let game = Game::new(&Setup::classic(), 0)?;
    /// assert_eq!(Game::from_bytes(&game.to_bytes()?), Ok(game));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it would pass [`MAX_FILE_BYTES`], or the generator cannot be serialized.
    pub fn to_bytes(&self) -> Result<Vec<u8>, FileError> {
        GAME.write(self)
    }
}

impl<R: DeserializeOwned> Game<R> {
    /// Reads what [`to_bytes`](Self::to_bytes) wrote. Needs the `files` feature.
    ///
    /// Name the type, which picks the generator: `let game: Game = Game::from_bytes(bytes)?`.
    ///
    /// # Errors
    ///
    /// Names what is wrong with the file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        GAME.read::<StoredGame<R>>(bytes)?.restore().map_err(Refusal::into_file_error)
    }
}

impl<R: Serialize> Replay<R> {
    /// The replay as the file that the desktop game reads. Needs the `files` feature.
    ///
    /// # Errors
    ///
    /// If it would pass [`MAX_FILE_BYTES`], or the generator cannot be serialized.
    pub fn to_bytes(&self) -> Result<Vec<u8>, FileError> {
        REPLAY.write(self)
    }
}

impl<R: DeserializeOwned> Replay<R> {
    /// Reads what [`to_bytes`](Self::to_bytes) wrote, without playing it. Needs the `files` feature.
    ///
    /// Name the type, which picks the generator: `let replay: Replay = Replay::from_bytes(bytes)?`.
    ///
    /// # Errors
    ///
    /// Names what is wrong with the file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        REPLAY.read::<StoredReplay<R>>(bytes)?.restore().map_err(Refusal::into_file_error)
    }
}
