//! What the player is asked before anything would be lost.

use super::{Action, EditorAction, Leave};
use crate::profile::SavedGame;

pub struct Question {
    pub heading: &'static str,
    pub detail: String,
    /// The first loses nothing, and is what Esc gives.
    pub answers: Vec<(&'static str, Action)>,
}

impl Question {
    pub fn restart(score: i32) -> Self {
        Self {
            heading: "Start again?",
            detail: format!("You can save this game, or end it with its score of {score}."),
            answers: vec![
                ("Go back", Action::Dismiss),
                ("Save it", Action::SaveAndRestart),
                ("End it", Action::EndAndRestart),
            ],
        }
    }

    pub fn end_saved_game(index: usize, game: &SavedGame) -> Self {
        Self {
            heading: "End this saved game?",
            detail: format!("{}. Its score still counts.", game.summary()),
            answers: vec![("Keep it", Action::Dismiss), ("End it", Action::EndSavedGame(index))],
        }
    }

    pub fn make_room(oldest: &SavedGame) -> Self {
        Self {
            heading: "There is no room to save another game",
            detail: format!(
                "The oldest is {}. If it ends, its score still counts.",
                oldest.summary()
            ),
            answers: vec![
                ("Go back", Action::Dismiss),
                ("See them all", Action::OpenSavedGames),
                ("End the oldest", Action::EndOldestAndStart),
            ],
        }
    }

    /// `then` is what the player was about to do.
    pub fn unsaved_level(then: Leave) -> Self {
        Self {
            heading: "Save this level?",
            detail: "It has changes that are not saved.".into(),
            answers: vec![
                ("Go back", Action::Dismiss),
                ("Save it", Action::Edit(EditorAction::SaveAnd(then))),
                ("Discard them", Action::Edit(EditorAction::DiscardAnd(then))),
            ],
        }
    }

    pub fn changed_level() -> Self {
        Self {
            heading: "Replace the file?",
            detail: "Something else has changed it since you opened it, and that would be lost."
                .into(),
            answers: vec![
                ("Go back", Action::Dismiss),
                ("Replace it", Action::Edit(EditorAction::Overwrite)),
            ],
        }
    }

    pub fn delete_own_game(title: &str) -> Self {
        Self {
            heading: "Delete it?",
            detail: format!("The file of {title} goes for good. Its scores stay."),
            answers: vec![("Keep it", Action::Dismiss), ("Delete it", Action::DeleteOwnGame)],
        }
    }

    pub fn quit_unsaved() -> Self {
        Self {
            heading: "Quit without saving?",
            detail: "A score or a game could not be written, and would be lost.".into(),
            answers: vec![("Go back", Action::Dismiss), ("Quit anyway", Action::QuitAnyway)],
        }
    }
}
