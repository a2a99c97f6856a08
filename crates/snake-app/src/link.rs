//! A replay, a level or a rule file as the fragment of a link: its kind, a hyphen, and the file's own
//! bytes, in zlib and then in URL-safe Base64.

use crate::profile::{FileKind, GameFile};
use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::{deflate, inflate};
use snake_core::Setup;

pub const MOST_CHARACTERS: usize = 64_000;
const MOST_BYTES: usize = 256 << 10;
const LONGEST_SIDE: i32 = 128;
const TOO_LARGE: &str = "it is too large for a link";
const DAMAGED: &str = "the link is damaged, or was cut short";

#[derive(Debug, PartialEq, Eq)]
pub enum Link {
    Replay(Vec<u8>),
    Game(GameFile),
}

impl Link {
    /// Without the `#`.
    pub fn to_fragment(&self) -> Result<String> {
        let (kind, bytes) = match self {
            Self::Replay(bytes) => ("replay", bytes),
            Self::Game(GameFile { kind: FileKind::Level, bytes, .. }) => ("level", bytes),
            Self::Game(GameFile { kind: FileKind::Rules, bytes, .. }) => ("rules", bytes),
        };
        ensure!(bytes.len() <= MOST_BYTES, TOO_LARGE);
        let packed = BASE64_URL_SAFE_NO_PAD.encode(deflate::compress_to_vec_zlib(bytes, 9));
        let fragment = format!("{kind}-{packed}");
        ensure!(fragment.len() <= MOST_CHARACTERS, TOO_LARGE);
        Ok(fragment)
    }

    /// The mark that ends a sentence round a link is no part of it.
    pub fn from_fragment(fragment: &str) -> Result<Self> {
        ensure!(fragment.len() <= MOST_CHARACTERS, TOO_LARGE);
        let fragment = fragment.trim_end_matches(['.', ',', '!', '?', ')', ' ']);
        let (kind, packed) = fragment.split_once('-').context(DAMAGED)?;
        let unpack = || {
            let packed = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| anyhow!(DAMAGED))?;
            inflate::decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).map_err(|error| {
                anyhow!(if error.status == inflate::TINFLStatus::HasMoreOutput {
                    TOO_LARGE
                } else {
                    DAMAGED
                })
            })
        };
        Ok(match kind {
            "replay" => Self::Replay(unpack()?),
            "level" => Self::Game(GameFile::new(FileKind::Level, unpack()?)),
            "rules" => Self::Game(GameFile::new(FileKind::Rules, unpack()?)),
            _ => bail!("the link is damaged, or is from a later release"),
        })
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
