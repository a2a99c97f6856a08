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

    pub(super) fn save_rule_file(&mut self) {
        let text = self.profile.settings().custom.mode().to_toml();
        let write =
            |text| self.profile.write_own_file(&GameFile::new(FileKind::Rules, text), CUSTOM);
        let name = text.map_err(Into::into).and_then(write);
        self.report_kept(&name);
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
