//! The buttons that send a replay, a level or a rule file out of the game.

use crate::{
    link::Link,
    services::Services,
    ui::{Control, Window, button},
};
use anyhow::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Sharing {
    Link,
    Download,
}

impl Sharing {
    /// Share link and Download, where there are such things.
    pub fn buttons<A>(window: Window, action: fn(Self) -> A) -> Vec<Control<'static, A>> {
        if !window.is_browser {
            return Vec::new();
        }
        vec![
            button("Share link", "", action(Self::Link)),
            button("Download", "", action(Self::Download)),
        ]
    }

    /// A downloaded file is named after `title`.
    pub fn send(self, title: &str, content: Result<Link>, services: &mut Services) {
        match self {
            Self::Link => services.share(title, content),
            Self::Download => services.download(title, content),
        }
    }
}
