//! The ways in that pass by the menus: the command line, links and files.

use super::{
    App,
    questions::{Departure, Reply},
};
use crate::{
    address,
    editor::{Home, Sketch},
    link::{Link, Notes},
    opened::Opened,
    profile::Backup,
    screens::{
        editor::EditorScreen, own_game::OwnGameScreen, replay::ReplayScreen,
        shared_game::SharedGameScreen,
    },
    session::Origin,
    ui::Question,
};
use snake_core::{Mode, Playback};
use std::rc::Rc;

impl App {
    /// Goes straight to a game of a mode that has been checked.
    pub fn play(&mut self, mode: Mode, people: usize) {
        self.services.message = None;
        self.start(self.services.new_game(mode, people, Origin::Menu));
    }

    /// Moves a mode with levels on to the first that is not finished.
    pub fn at_open_level(&self, mode: Mode) -> Mode {
        let catalog = &self.services.catalog;
        match catalog.find(&mode) {
            Some(id) => catalog.entry(catalog.current_level(id, self.profile())).mode.clone(),
            None => mode,
        }
    }

    pub fn watch(&mut self, playback: Playback) {
        self.open(Box::new(ReplayScreen::new(playback, None, None, &self.services)));
    }

    pub fn edit_level(&mut self, sketch: Sketch, home: Home) {
        self.open(Box::new(EditorScreen::new(sketch, home, &self.services)));
    }

    /// Takes what follows a link's `#`.
    pub fn open_link(&mut self, fragment: &str) {
        match address::code_in(fragment) {
            Some(Ok(code)) => self.open_room_link(code),
            Some(Err(error)) => self.refuse_link(&error),
            None => self.open_game_link(fragment),
        }
    }

    pub(super) fn refuse_link(&mut self, error: &anyhow::Error) {
        self.tell(&format!("This link cannot be opened: {error:#}"));
    }

    fn open_game_link(&mut self, fragment: &str) {
        let link = Link::from_fragment(fragment);
        let notes = Notes::from_fragment(fragment);
        match link.and_then(|link| Opened::from_link(link, notes, &self.services.catalog)) {
            Ok(opened) => self.depart(Departure::Open(opened)),
            Err(error) => self.refuse_link(&error),
        }
    }

    /// Takes a replay, a level, a rule file or a backup.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        match Opened::from_file(name, bytes, &self.services.catalog) {
            Ok(opened) => self.depart(Departure::Open(opened)),
            Err(error) => self.tell(&format!("{name} cannot be opened: {error:#}")),
        }
    }

    /// Shows what a link or a file holds, over the title.
    pub(super) fn show_opened(&mut self, opened: Opened) {
        self.services.message = None;
        match opened {
            Opened::Replay(playback) => self.watch(*playback),
            Opened::SharedGame(game) => {
                let screen = SharedGameScreen { game: game.into() };
                let replay = screen
                    .game
                    .at_move
                    .map(|at_move| screen.replay(&self.services).paused_at(at_move));
                self.open(Box::new(screen));
                if let Some(replay) = replay {
                    self.open(Box::new(replay));
                }
            }
            Opened::OwnGame(game) => {
                let screen = OwnGameScreen::new(Rc::new(game), &mut self.services);
                self.open(Box::new(screen));
            }
            Opened::Backup(backup) => {
                let detail = "Its scores, games and levels join yours. Its settings replace yours.";
                let question = Question::new("Restore this backup?", detail);
                self.ask(question.answer("Restore it", Reply::Restore(backup)));
            }
        }
    }

    pub(super) fn restore(&mut self, backup: &Backup) {
        match self.services.profile.restore(backup) {
            Ok(()) => self.services.tell("The backup is restored"),
            Err(error) => self.services.tell(&format!("The backup is not all restored: {error:#}")),
        }
        self.show_top();
    }
}
