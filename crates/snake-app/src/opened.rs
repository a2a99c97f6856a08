//! What a link or a file from outside turns out to hold.

use crate::{
    catalog::{Catalog, OwnGame, SharedGame},
    link::{self, Link, Notes},
    profile::{Backup, FileKind, GameFile},
};
use anyhow::{Context, Result, ensure};
use snake_core::{FileError, Mode, Playback, Replay};

const UNKNOWN_KIND: &str = "it is no level, rule file or replay";

pub enum Opened {
    Replay(Box<Playback>),
    /// A replay from a link, whose score has been verified.
    SharedGame(Box<SharedGame>),
    /// A level or a rule file.
    OwnGame(OwnGame),
    Backup(Box<Backup>),
}

impl Opened {
    pub fn from_link(link: Link, notes: Notes, catalog: &Catalog) -> Result<Self> {
        ensure!(catalog.spec().is_none(), "{} has no links", catalog.title());
        match link {
            Link::Replay(bytes) => {
                let game = SharedGame::verify(Replay::from_bytes(&bytes)?, notes, catalog)?;
                Ok(Self::SharedGame(Box::new(game)))
            }
            Link::Game(file) => {
                link::check_board(&OwnGame::mode_of(&file)?.setup)?;
                Ok(Self::OwnGame(OwnGame::new(file, "A shared game", catalog)))
            }
        }
    }

    /// A replay and a backup are known by their first bytes or their names, and a rule file by its
    /// name. Any other file is a level. One with a fault opens, to show that fault, if it looks like
    /// its kind at all.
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
        let text = snake_core::decode_text(bytes).context(UNKNOWN_KIND)?;
        let kind = if has_extension(".toml") { FileKind::Rules } else { FileKind::Level };
        let game = OwnGame::new(GameFile::new(kind, bytes), name, catalog);
        let looks_right = match kind {
            FileKind::Level => looks_like_a_level(&text),
            FileKind::Rules => looks_like_rules(&text),
        };
        ensure!(game.entry.is_ok() || looks_right, UNKNOWN_KIND);
        Ok(Self::OwnGame(game))
    }
}

/// Whether walls, floor, food and starts are most of its rows.
fn looks_like_a_level(text: &str) -> bool {
    let is_row = |line: &&str| !line.starts_with(';') && !line.contains('=');
    let rows = text.split(['\n', '\r']).map(str::trim).filter(is_row);
    let symbols = rows.flat_map(str::chars).filter(|symbol| !symbol.is_whitespace());
    let of_a_level = symbols.clone().filter(|&symbol| "#.*^>v<".contains(symbol)).count();
    2 * of_a_level > symbols.count()
}

/// Whether it has a key of a rule file, beyond those that any TOML file may have.
fn looks_like_rules(text: &str) -> bool {
    let sample = Mode::default().to_toml().unwrap_or_default();
    let is_common = |key: &&str| ["name", "description", "version"].contains(key);
    let rule_keys: Vec<&str> = top_keys(&sample).filter(|key| !is_common(key)).collect();
    top_keys(text).any(|key| rule_keys.contains(&key))
}

/// The keys before a TOML file's first table.
fn top_keys(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().take_while(|line| !line.starts_with('['));
    lines.filter_map(|line| Some(line.split_once('=')?.0.trim()))
}
