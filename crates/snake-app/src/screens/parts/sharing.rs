//! The buttons that send a replay, a level or a rule file out of the game.

use crate::{
    link::Link,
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
    pub fn send(self, title: &str, content: Result<Link>, services: &mut Services) {
        match self {
            Self::Link => services.share(title, content),
            Self::Download => services.download(title, content),
        }
    }
}
