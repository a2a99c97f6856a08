//! A level or a rule file of the player's own.

use super::{Catalog, entry::Entry};
use crate::{
    import,
    profile::{FileKind, GameFile, Profile},
    text,
};
use anyhow::Result;
use snake_core::{Imported, Mode, printable};
use std::rc::Rc;

pub struct OwnGame {
    pub file: GameFile,
    /// The game, or why it cannot be played.
    pub entry: Result<Rc<Entry>, String>,
    pub title: String,
    /// What the player should know about its board.
    pub notice: Option<String>,
}

impl OwnGame {
    /// `name` gives its title if the file states none.
    pub fn new(file: GameFile, name: &str, catalog: &Catalog) -> Self {
        let name = text::without_extension(name);
        match read(&file) {
            Ok(Imported { mode, notice, .. }) => {
                let fallback = if file.kind == FileKind::Rules { &mode.name } else { name };
                let title = text::truncated(mode.level_title.as_deref().unwrap_or(fallback), 80);
                Self { entry: Ok(catalog.entry_for(mode)), title, notice, file }
            }
            Err(error) => {
                let fault = printable(&format!("{error:#}"), 300);
                Self { entry: Err(fault), title: name.into(), notice: None, file }
            }
        }
    }

    /// The mode as the file states it, with no game laid out.
    pub fn mode_of(file: &GameFile) -> Result<Mode> {
        let text = snake_core::decode_text(&file.bytes)?;
        Ok(match file.kind {
            FileKind::Rules => Mode::from_toml(&text)?,
            FileKind::Level => import::own_level(&text)?,
        })
    }
}

/// The levels and rule files in the player's storage, as they were last read.
#[derive(Default)]
pub struct OwnGames(Vec<Rc<OwnGame>>);

impl OwnGames {
    pub fn all(&self) -> &[Rc<OwnGame>] {
        &self.0
    }

    /// Reads them again. A file that has not changed is not checked again, since that lays out a game.
    pub fn refresh(&mut self, profile: &Profile, catalog: &Catalog) {
        let known = std::mem::take(&mut self.0);
        for file in profile.own_files() {
            let game = match known.iter().find(|game| game.file == file) {
                Some(game) => game.clone(),
                None => {
                    let name = file.file_name().to_owned();
                    Rc::new(OwnGame::new(file, &name, catalog))
                }
            };
            self.0.push(game);
        }
    }
}

fn read(file: &GameFile) -> Result<Imported> {
    let imported = match file.kind {
        FileKind::Rules => Imported::rules(&file.bytes)?,
        FileKind::Level => Imported::level(&file.bytes, &OwnGame::mode_of(file)?)?,
    };
    import::players(&imported.mode, None)?;
    Ok(imported)
}
