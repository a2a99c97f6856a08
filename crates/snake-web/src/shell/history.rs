//! The browser's Back. Away from the title, one entry of ours lies on top of its history to catch it.

use super::{
    Shell,
    dom::{Result, window},
};
use snake_app::{App, Input};
use wasm_bindgen::JsValue;

pub fn follow(app: &App) -> Result<()> {
    let history = window().history()?;
    if app.can_go_back() && history.state()?.is_null() {
        history.push_state(&JsValue::TRUE, "")?;
    }
    Ok(())
}

pub fn went_back(shell: &Shell) -> Result<()> {
    let can_go_back = shell.0.borrow().app.can_go_back();
    // A link that opens in this tab gives the same event.
    match (window().location().hash()?.is_empty(), can_go_back) {
        (true, true) => shell.handle(Input::Back),
        (true, false) => window().history()?.back()?,
        (false, _) => {}
    }
    Ok(())
}
