//! The browser's history, which has one entry of ours for each step from the screen back to the title.
//!
//! An entry's *depth* is the number of ours up to it, and is stored as its state. The entry that the
//! page was opened on has a depth of 0, so Back leaves the site from there.

use super::dom::{Result, window};
use wasm_bindgen::JsValue;

pub struct History {
    browser: web_sys::History,
    /// The depth of the current entry, or of the one that we are on the way to.
    depth: usize,
    /// Whether we have asked to go to another entry, and the browser has yet to do so.
    is_moving: bool,
    /// Whether the player has made a gesture since the history last moved. If a page adds an entry
    /// without one, Chromium's Back skips all of that page's entries.
    has_gesture: bool,
}

impl History {
    /// A reload keeps the entries, so the page may start at any depth.
    pub fn new() -> Result<Self> {
        let browser = window().history()?;
        let depth = current_depth(&browser)?;
        Ok(Self { browser, depth, is_moving: false, has_gesture: false })
    }

    pub fn note_gesture(&mut self) {
        self.has_gesture = true;
    }

    /// Adds entries up to a depth. If there has been no gesture, they wait for one.
    pub fn add_entries(&mut self, wanted: usize) -> Result<()> {
        if !self.has_gesture || self.is_moving {
            return Ok(());
        }
        while self.depth < wanted {
            self.browser.push_state(&state_at(self.depth + 1), "")?;
            self.depth += 1;
        }
        Ok(())
    }

    /// Adds entries up to a depth, or goes back to it so that no entry is left with nothing to do.
    /// Call it only in a frame, since a page that is being left must not move the history.
    pub fn follow(&mut self, wanted: usize) -> Result<()> {
        if self.depth > wanted && !self.is_moving {
            self.go_to(wanted)?;
        }
        self.add_entries(wanted)
    }

    /// Catches up with a move of the history, and gives how many entries the player went back by.
    pub fn take_presses_of_back(&mut self) -> Result<usize> {
        let depth = current_depth(&self.browser)?;
        let presses = self.depth.saturating_sub(depth);
        self.depth = depth;
        self.is_moving = false;
        self.has_gesture = false;
        Ok(presses)
    }

    /// Goes forward again for presses of Back that led no nearer to the title, as when the editor asks
    /// whether to save. Unlike a new entry, this needs no gesture.
    pub fn return_unused_presses(&mut self, presses: usize, wanted: usize) -> Result<()> {
        let depth = wanted.min(self.depth + presses);
        if depth > self.depth {
            self.go_to(depth)?;
        }
        Ok(())
    }

    fn go_to(&mut self, depth: usize) -> Result<()> {
        self.browser.go_with_delta(depth as i32 - self.depth as i32)?;
        self.depth = depth;
        self.is_moving = true;
        Ok(())
    }

    /// Counts the entry that the browser has just added for a link that opened in this tab.
    pub fn count_new_entry(&mut self) {
        self.depth += 1;
    }

    /// Changes the address of the current entry.
    pub fn replace_address(&self, address: &str) -> Result<()> {
        self.browser.replace_state_with_url(&state_at(self.depth), "", Some(address))
    }
}

fn state_at(depth: usize) -> JsValue {
    JsValue::from_f64(depth as f64)
}

fn current_depth(browser: &web_sys::History) -> Result<usize> {
    let state = browser.state()?;
    // Earlier releases had one entry, whose state was `true`.
    if state.as_bool() == Some(true) {
        return Ok(1);
    }
    Ok(state.as_f64().unwrap_or(0.0) as usize)
}
