//! The buttons that send a replay, a level or a rule file out of the game.

use crate::{
    link::{Link, Notes},
    seats::Seats,
    services::Services,
    ui::{Control, button},
};
use anyhow::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Sharing {
    Link,
    Download,
}

impl Sharing {
    /// Share link and Download, where there are such things.
    ///
    /// A developer's game has no links. A link proves a score by holding no edits, and a mechanic's
    /// replay is full of them.
    pub fn buttons<A>(services: &Services, action: fn(Self) -> A) -> Vec<Control<'static, A>> {
        let mut buttons = Vec::new();
        if services.host.is_browser() {
            if services.catalog.spec().is_none() {
                buttons.push(button("Share link", "", action(Self::Link)));
            }
            buttons.push(button("Download", "", action(Self::Download)));
        }
        buttons
    }

    /// A downloaded file is named after `title`.
    pub fn send(self, title: &str, content: Result<Link>, notes: Notes, services: &mut Services) {
        match self {
            Self::Link => services.share(title, content, notes),
            Self::Download => services.download(title, content),
        }
    }
}

/// What a link says of who played its game. A lone snake needs no name.
pub fn notes_of(seats: Option<&Seats>) -> Notes {
    let players = seats.filter(|seats| seats.count() > 1).map(|seats| seats.people_count() as u64);
    Notes { players, at_move: None }
}
