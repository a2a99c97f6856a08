//! The player's own levels and rule files.

use super::App;
use crate::{
    catalog::OwnGame,
    profile::{FileKind, GameFile},
    recipe::CUSTOM,
    ui::Screen,
};
use anyhow::Result;
use std::rc::Rc;

impl App {
    pub(super) fn open_own_game(&mut self, game: Rc<OwnGame>) {
        self.message.clone_from(&game.notice);
        self.open(Screen::OwnGame(game));
    }

    fn rule_file(&self) -> Result<GameFile> {
        Ok(GameFile::new(FileKind::Rules, self.profile.settings().custom.mode().to_toml()?))
    }

    pub(super) fn save_rule_file(&mut self) {
        self.report_kept(
            &self.rule_file().and_then(|file| self.profile.write_own_file(&file, CUSTOM)),
        );
    }

    pub(super) fn open_rule_file(&mut self) {
        if let Ok(file) = self.rule_file() {
            self.open_own_game(Rc::new(OwnGame::new(file, CUSTOM, &self.catalog)));
        }
    }

    pub(super) fn keep_own_game(&mut self) {
        let Screen::OwnGame(game) = &self.screen else { return };
        self.report_kept(&self.profile.write_own_file(&game.file, &game.title));
    }

    /// Says where a file of the player's own went, or why it did not.
    pub(super) fn report_kept(&mut self, name: &Result<String>) {
        self.message = Some(match name {
            Ok(name) => format!("Saved as {name}. It is under Modes, in Yours."),
            Err(error) => format!("It is not saved: {error:#}"),
        });
    }

    pub(super) fn delete_own_game(&mut self) {
        let Screen::OwnGame(game) = &self.screen else { return };
        match game.file.name.as_ref().map(|name| self.profile.remove_own_file(name)) {
            Some(Err(error)) => self.message = Some(format!("It is not deleted: {error:#}")),
            _ => self.back(),
        }
    }
}
