//! What the player is asked before anything would be lost.

use super::Action;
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

    pub fn quit_unsaved() -> Self {
        Self {
            heading: "Quit without saving?",
            detail: "A score or a game could not be written, and would be lost.".into(),
            answers: vec![("Go back", Action::Dismiss), ("Quit anyway", Action::QuitAnyway)],
        }
    }
}
