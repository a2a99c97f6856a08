//! A game that has been chosen and has not yet begun.

use crate::{catalog::SharedGame, profile::GameOptions};
use std::rc::Rc;

pub struct NewGame {
    pub options: GameOptions,
    pub origin: Origin,
}

impl NewGame {
    /// Whether it will become a saved game if it is left before its end.
    pub fn can_be_saved(&self) -> bool {
        !self.options.seats.is_only_watched() && !self.origin.is_trial()
    }
}

/// How a game came to be played.
#[derive(Clone)]
pub enum Origin {
    /// From the menus or the command line.
    Menu,
    /// A level or a rule file from outside, which the player has not kept.
    Outside,
    /// A level being tried from the editor. Nothing of the game is kept.
    Editor,
    /// A race against the game of a link.
    Link(Rc<SharedGame>),
}

impl Origin {
    pub fn is_trial(&self) -> bool {
        matches!(self, Self::Editor)
    }

    /// Whether leaving the game leads back to the screen that started it, and not to the title.
    /// That screen holds something that would otherwise be lost.
    pub fn returns_to_its_screen(&self) -> bool {
        !matches!(self, Self::Menu)
    }
}
