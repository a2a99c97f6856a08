//! Links, on their way into the game and out of it.

use super::{
    Shell,
    dom::{Result, is_named, is_touch_screen, navigator_has, report, window},
};
use snake_app::App;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;

/// Chromium cuts the middle out of a prompt's text that is longer than this.
const LONGEST_IN_A_PROMPT: usize = 2000;

/// What follows the `#` of the page's address, if it has one.
pub fn fragment() -> Result<Option<String>> {
    let address = window().location().href()?;
    Ok(address.split_once('#').map(|(_, fragment)| fragment.to_owned()))
}

/// The page's address, with no query or fragment.
pub fn bare_address() -> Result<String> {
    let location = window().location();
    Ok(location.origin()? + &location.pathname()?)
}

impl Shell {
    /// Opens the address's fragment and takes it off, so that a reload finds the player's own game.
    pub fn open_link(&self, fragment: &str) -> Result<()> {
        self.state().history.replace_address(&bare_address()?)?;
        if !fragment.is_empty() {
            self.with_app(|app| app.open_link(fragment));
        }
        Ok(())
    }

    /// Gives the player a link in the first way that works: a phone's sharing sheet, the clipboard, or
    /// a prompt to copy it from. A page that is not served securely has only the last.
    pub fn share(&self, fragment: &str) -> Result<()> {
        let link = format!("{}#{fragment}", bare_address()?);
        if is_touch_screen() && navigator_has("share") {
            self.open_sharing_sheet(link);
        } else {
            self.copy(link);
        }
        Ok(())
    }

    fn open_sharing_sheet(&self, link: String) {
        let data = ShareData::new();
        data.set_url(&link);
        let sharing = JsFuture::from(window().navigator().share_with_data(&data));
        let shell = self.clone();
        spawn_local(async move {
            let Err(error) = sharing.await else { return };
            let was_closed_by_player = is_named(&error, "AbortError");
            if !was_closed_by_player {
                shell.copy(link);
            }
        });
    }

    fn copy(&self, link: String) {
        if !window().is_secure_context() {
            self.show_link(&link);
            return;
        }
        let copying = JsFuture::from(window().navigator().clipboard().write_text(&link));
        let shell = self.clone();
        spawn_local(async move {
            match copying.await {
                Ok(_) => shell.tell("The link is copied"),
                Err(_) => shell.show_link(&link),
            }
        });
    }

    fn show_link(&self, link: &str) {
        if link.len() > LONGEST_IN_A_PROMPT {
            self.with_app(App::offer_download);
        } else {
            report(window().prompt_with_message_and_default("Copy this link", link));
        }
    }
}
