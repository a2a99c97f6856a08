use crate::{
    catalog::EntryId,
    profile::{Role, Speed},
    session::{Phase, Play, Viewer},
};

pub enum Screen {
    Title,
    /// One page of the modes, from 0.
    Modes(usize),
    /// A mode's own page.
    Lobby(EntryId),
    SavedGames,
    Scores {
        /// Its index among the catalog's score tables.
        table: usize,
        speed: Speed,
        /// Whether the game of the best score can be watched.
        has_best: bool,
    },
    Settings {
        /// The role that the next key is bound to.
        binding: Option<Role>,
    },
    Play(Box<Play>),
    Replay {
        viewer: Box<Viewer>,
        back: Box<Screen>,
    },
}

impl Screen {
    /// Where a game stands, if one is on screen.
    pub fn phase(&self) -> Option<Phase> {
        if let Self::Play(play) = self { Some(play.phase) } else { None }
    }
}
