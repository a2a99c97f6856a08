//! A level or a rule file of the player's own.

use super::{Catalog, Entry};
use crate::{
    import::{self, Imported},
    profile::{FileKind, GameFile},
    text::{self, printable},
};
use anyhow::Result;
use snake_core::Mode;
use std::rc::Rc;

pub struct OwnGame {
    pub file: GameFile,
    /// Or why it cannot be played.
    pub entry: Result<Rc<Entry>, String>,
    pub title: String,
    /// What the player should know about its board.
    pub notice: Option<String>,
}

impl OwnGame {
    /// `name` stands for a title that it lacks.
    pub fn new(file: GameFile, name: &str, catalog: &Catalog) -> Self {
        match read(&file) {
            Ok(Imported { mode, notice }) => {
                let fallback = if file.kind == FileKind::Rules { &mode.name } else { name };
                let title =
                    mode.level_title.as_deref().unwrap_or(fallback).chars().take(80).collect();
                Self { entry: Ok(catalog.entry_for(mode)), title, notice, file }
            }
            Err(error) => {
                let fault = printable(&format!("{error:#}"), 300);
                Self { entry: Err(fault), title: name.into(), notice: None, file }
            }
        }
    }

    /// As the file states it, with no game laid out.
    pub fn mode_of(file: &GameFile) -> Result<Mode> {
        let text = text::decode(&file.bytes)?;
        Ok(match file.kind {
            FileKind::Rules => Mode::from_toml(&text)?,
            FileKind::Level => import::own_level(&text)?,
        })
    }
}

fn read(file: &GameFile) -> Result<Imported> {
    let imported = match file.kind {
        FileKind::Rules => import::rules(&file.bytes)?,
        FileKind::Level => import::walled_in(OwnGame::mode_of(file)?)?,
    };
    import::players(&imported.mode, None)?;
    Ok(imported)
}
