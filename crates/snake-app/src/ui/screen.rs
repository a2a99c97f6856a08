use crate::{
    catalog::{Entry, Group, OwnGame, SharedGame},
    editor::Editor,
    profile::{Role, Speed, Table},
    session::{Demo, Phase, Play, Viewer},
};
use std::rc::Rc;

pub enum Screen {
    Title,
    Modes(Group),
    /// The page of a built-in mode, a level or a daily game.
    Lobby(Rc<Entry>),
    OwnGame(Rc<OwnGame>),
    /// The game of a link.
    Shared(Rc<SharedGame>),
    Custom(Box<Demo>),
    Editor(Box<Editor>),
    SavedGames,
    Scores,
    TopTen {
        table: Table,
        speed: Speed,
        /// Whether the game of the best score can be watched.
        has_best: bool,
    },
    Settings,
    Keys {
        /// The role that the next key is bound to.
        binding: Option<Role>,
    },
    Play(Box<Play>),
    Replay(Box<Viewer>),
}

impl Screen {
    /// The game whose page this is.
    pub fn entry(&self) -> Option<&Rc<Entry>> {
        match self {
            Self::Lobby(entry) => Some(entry),
            Self::OwnGame(game) => game.entry.as_ref().ok(),
            _ => None,
        }
    }

    /// Where a game stands, if one is on screen.
    pub fn phase(&self) -> Option<Phase> {
        if let Self::Play(play) = self { Some(play.phase) } else { None }
    }
}
