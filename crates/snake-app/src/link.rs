//! A replay, a level or a rule file as the fragment of a link: its kind, a hyphen, and the file's own
//! bytes, in zlib and then in URL-safe Base64. A replay's link may go on with its [`Notes`].

use crate::profile::{FileKind, GameFile};
use anyhow::{Context, Result, bail, ensure};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::{deflate, inflate};
use snake_core::{Replay, Setup};

pub const MOST_CHARACTERS: usize = 64_000;
const MOST_BYTES: usize = 256 << 10;
const LONGEST_SIDE: i32 = 128;
const BEST_COMPRESSION: u8 = 9;

const TOO_LARGE: &str = "it is too large for a link";
const DAMAGED: &str = "the link is damaged, or was cut short";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// The bytes of a replay file.
    Replay(Vec<u8>),
    Game(GameFile),
}

impl Link {
    pub fn of_replay(replay: &Replay) -> Result<Self> {
        Ok(Self::Replay(replay.to_bytes()?))
    }

    /// What follows the link's `#`.
    pub fn to_fragment(&self) -> Result<String> {
        let (kind, bytes) = match self {
            Self::Replay(bytes) => ("replay", bytes),
            Self::Game(GameFile { kind: FileKind::Level, bytes, .. }) => ("level", bytes),
            Self::Game(GameFile { kind: FileKind::Rules, bytes, .. }) => ("rules", bytes),
        };
        ensure!(bytes.len() <= MOST_BYTES, TOO_LARGE);
        let packed = deflate::compress_to_vec_zlib(bytes, BEST_COMPRESSION);
        let fragment = format!("{kind}-{}", BASE64_URL_SAFE_NO_PAD.encode(packed));
        ensure!(fragment.len() <= MOST_CHARACTERS, TOO_LARGE);
        Ok(fragment)
    }

    /// The link ends at the first character that no link holds. What follows was added on its way,
    /// such as a full stop, `%20` or `?utm_source=x`.
    pub fn from_fragment(fragment: &str) -> Result<Self> {
        let is_of_a_link = |symbol: char| symbol.is_ascii_alphanumeric() || "-_".contains(symbol);
        let fragment = fragment.split(|symbol| !is_of_a_link(symbol)).next().unwrap_or_default();
        ensure!(fragment.len() <= MOST_CHARACTERS, TOO_LARGE);
        let (kind, packed) = fragment.split_once('-').context(DAMAGED)?;
        Ok(match kind {
            "replay" => Self::Replay(unpack(packed)?),
            "level" => Self::Game(GameFile::new(FileKind::Level, unpack(packed)?)),
            "rules" => Self::Game(GameFile::new(FileKind::Rules, unpack(packed)?)),
            _ => bail!("the link is damaged, or is from a later release"),
        })
    }
}

/// What a link says beside its replay, as in `&players=1&move=40`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// How many of several snakes were steered by people.
    pub players: Option<u64>,
    /// The move at which the replay opens.
    pub at_move: Option<u64>,
}

impl Notes {
    /// A note that is unknown or has no number is left out, since anything may be added to a link.
    pub fn from_fragment(fragment: &str) -> Self {
        let number_of = |key: &str| {
            let value = fragment.split('&').find_map(|note| note.strip_prefix(key))?;
            value.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
        };
        Self { players: number_of("players="), at_move: number_of("move=") }
    }

    /// What goes at the end of the fragment.
    pub fn to_suffix(self) -> String {
        let mut suffix = String::new();
        if let Some(players) = self.players {
            suffix += &format!("&players={players}");
        }
        if let Some(at_move) = self.at_move {
            suffix += &format!("&move={at_move}");
        }
        suffix
    }
}

fn unpack(base64: &str) -> Result<Vec<u8>> {
    let packed = BASE64_URL_SAFE_NO_PAD.decode(base64).ok().context(DAMAGED)?;
    match inflate::decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES) {
        Ok(bytes) => Ok(bytes),
        Err(error) if error.status == inflate::TINFLStatus::HasMoreOutput => bail!(TOO_LARGE),
        Err(_) => bail!(DAMAGED),
    }
}

/// Whoever opens a link has not chosen its board, so that must be quick to lay out.
pub fn check_board(setup: &Setup) -> Result<()> {
    let side = setup.width().max(setup.height());
    ensure!(
        side <= LONGEST_SIDE,
        "its board has a side of {side} cells, and a link's has {LONGEST_SIDE} at most"
    );
    Ok(())
}
