//! What a link or a file from outside turns out to hold.

use crate::{
    catalog::{Catalog, OwnGame, SharedGame},
    link::{self, Link},
    profile::{Backup, FileKind, GameFile},
};
use anyhow::{Context, Result, ensure};
use snake_core::{FileError, Playback, Replay};

pub enum Opened {
    Replay(Box<Playback>),
    /// A replay from a link, whose score has been verified.
    SharedGame(Box<SharedGame>),
    /// A level or a rule file.
    OwnGame(OwnGame),
    Backup(Box<Backup>),
}

impl Opened {
    pub fn from_link(link: Link, catalog: &Catalog) -> Result<Self> {
        ensure!(catalog.spec().is_none(), "{} has no links", catalog.title());
        match link {
            Link::Replay(bytes) => {
                let game = SharedGame::verify(Replay::from_bytes(&bytes)?, catalog)?;
                Ok(Self::SharedGame(Box::new(game)))
            }
            Link::Game(file) => {
                link::check_board(&OwnGame::mode_of(&file)?.setup)?;
                Ok(Self::OwnGame(OwnGame::new(file, "A shared game", catalog)))
            }
        }
    }

    /// A replay and a backup are known by their first bytes or their names, and a rule file by its
    /// name. Any other file is a level.
    pub fn from_file(name: &str, bytes: &[u8], catalog: &Catalog) -> Result<Self> {
        let has_extension = |extension| name.to_lowercase().ends_with(extension);
        if Backup::is_backup(bytes) || has_extension(".backup") {
            return Ok(Self::Backup(Box::new(Backup::from_bytes(bytes)?)));
        }
        let replay = Replay::from_bytes(bytes);
        let begins_as_a_replay = !matches!(replay, Err(FileError::WrongKind(_)));
        if begins_as_a_replay || has_extension(".replay") {
            return Ok(Self::Replay(Box::new(Playback::new(replay?)?)));
        }
        ensure!(catalog.spec().is_none(), "it is no replay or backup");
        snake_core::decode_text(bytes).context("it is no level, rule file or replay")?;
        let kind = if has_extension(".toml") { FileKind::Rules } else { FileKind::Level };
        Ok(Self::OwnGame(OwnGame::new(GameFile::new(kind, bytes), name, catalog)))
    }
}
