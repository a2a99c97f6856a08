//! A level or a rule file of the player's own.

use super::{Catalog, Entry};
use crate::{
    import::{self, Imported},
    profile::{FileKind, GameFile},
    text::{self, printable},
};
use anyhow::Result;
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
    pub fn new(file: GameFile, catalog: &Catalog) -> Self {
        let name =
            file.name.as_deref().and_then(|name| name.rsplit('/').next()).unwrap_or("Untitled");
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
}

fn read(file: &GameFile) -> Result<Imported> {
    let imported = match file.kind {
        FileKind::Rules => import::rules(&file.bytes)?,
        FileKind::Level => import::walled_in(import::own_level(&text::decode(&file.bytes)?)?)?,
    };
    import::players(&imported.mode, None)?;
    Ok(imported)
}
