//! Links and files, on their way out of the game and into it.

use super::App;
use crate::{
    catalog::{OwnGame, SharedGame},
    link::{self, Link},
    profile::{self, FileKind, GameFile},
    text::{self, file_stem, printable},
    ui::{Action, Question, Screen},
};
use anyhow::{Context, Result};
use snake_core::{FileError, Playback, Replay};
use std::rc::Rc;

/// What the player has asked for that only a browser can do.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    /// The fragment of a link to the game's own page.
    Share(String),
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    /// The answer goes to [`App::open_file`].
    PickFile,
    /// A level's title, where there are no keys to type it on. The answer goes to [`App::rename_level`].
    AskTitle(String),
}

impl App {
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Shows a line until the player's next action.
    pub fn tell(&mut self, message: &str) {
        self.message = Some(printable(message, 300));
        self.pause();
        self.revision.page += 1;
    }

    /// Asks whether to download the file of a link that the browser could not pass on.
    pub fn offer_download(&mut self) {
        self.ask(Question {
            heading: "The link cannot be copied here",
            detail: "You can download the file, and send that.".into(),
            answers: vec![("Go back", Action::Dismiss), ("Download", Action::Download)],
        });
    }

    /// Takes what follows the `#`.
    pub fn open_link(&mut self, fragment: &str) {
        match Link::from_fragment(fragment).and_then(|link| self.screen_for(link)) {
            Ok(screen) => self.arrive(screen),
            Err(error) => self.tell(&format!("This link cannot be opened: {error:#}")),
        }
    }

    /// A replay is known by its first bytes and a rule file by its name, and any other file is a level.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        let screen = match Replay::from_bytes(bytes) {
            Err(FileError::WrongKind(_)) if !name.ends_with(".replay") => {
                let kind = if name.to_lowercase().ends_with(".toml") {
                    FileKind::Rules
                } else {
                    FileKind::Level
                };
                let game = || OwnGame::new(GameFile::new(kind, bytes), name, &self.catalog);
                let text = text::decode(bytes).context("it is no level, rule file or replay");
                text.map(|_| Screen::OwnGame(Rc::new(game())))
            }
            replay => (|| anyhow::Ok(self.replay_screen(Playback::new(replay?)?, None)))(),
        };
        match screen {
            Ok(screen) => self.arrive(screen),
            Err(error) => self.tell(&format!("{name} cannot be opened: {error:#}")),
        }
    }

    fn arrive(&mut self, screen: Screen) {
        self.show(Screen::Title);
        self.message = None;
        match screen {
            Screen::OwnGame(game) => self.open_own_game(game),
            screen => self.open(screen),
        }
    }

    fn screen_for(&self, link: Link) -> Result<Screen> {
        Ok(match link {
            Link::Replay(bytes) => Screen::Shared(Rc::new(SharedGame::verify(
                Replay::from_bytes(&bytes)?,
                &self.catalog,
            )?)),
            Link::Game(file) => {
                link::check_board(&OwnGame::mode_of(&file)?.setup)?;
                Screen::OwnGame(Rc::new(OwnGame::new(file, "A shared game", &self.catalog)))
            }
        })
    }

    /// No link is given that its reader would refuse.
    pub(super) fn share(&mut self) {
        let fragment = self.what_is_shown().and_then(|(_, link)| {
            let fragment = link.to_fragment()?;
            self.screen_for(link).map(|_| fragment)
        });
        match fragment {
            Ok(fragment) => self.requests.push(Request::Share(fragment)),
            Err(error) => self.tell(&format!("This cannot be shared as a link: {error:#}")),
        }
    }

    pub(super) fn download(&mut self) {
        let (title, extension, bytes) = match self.what_is_shown() {
            Ok((title, Link::Replay(bytes))) => (title, "replay", bytes),
            Ok((title, Link::Game(file))) => (title, file.kind.extension(), file.bytes),
            Err(error) => return self.tell(&format!("This cannot be downloaded: {error:#}")),
        };
        self.requests
            .push(Request::Download { name: format!("{}.{extension}", file_stem(&title)), bytes });
    }

    /// With its title.
    fn what_is_shown(&self) -> Result<(String, Link)> {
        let of_replay =
            |title: &str, replay: &Replay| Ok((title.into(), Link::Replay(replay.to_bytes()?)));
        match &self.screen {
            Screen::Play(play) => of_replay(&play.listing.table.title, &play.to_replay()),
            Screen::Shared(game) => of_replay(&game.listing.table.title, game.playback.replay()),
            Screen::TopTen { table, speed, .. } => {
                let best = self.profile.open_replay(&profile::best_replay(&table.key, *speed));
                of_replay(&table.title, best.context("its replay is gone")?.replay())
            }
            Screen::OwnGame(game) => Ok((game.title.clone(), Link::Game(game.file.clone()))),
            Screen::Editor(editor) => {
                let file = GameFile::new(FileKind::Level, editor.sketch().to_string());
                Ok((editor.sketch().title().into(), Link::Game(file)))
            }
            _ => None.context("there is nothing here"),
        }
    }
}
