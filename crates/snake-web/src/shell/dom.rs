//! Small helpers for the browser's API.

use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{AddEventListenerOptions, Document, Event, EventTarget, Window, console};

pub type Result<T> = std::result::Result<T, JsValue>;

pub fn window() -> Window {
    web_sys::window().expect("the game runs in a page")
}

pub fn document() -> Document {
    window().document().expect("a page has a document")
}

pub fn element<T: JsCast>(id: &str) -> Result<T> {
    let element = document().get_element_by_id(id).ok_or(id)?;
    Ok(element.dyn_into()?)
}

/// Adds a listener that lasts as long as the page.
pub fn listen(target: &EventTarget, name: &str, listener: Box<dyn FnMut(Event)>) -> Result<()> {
    let listener = Closure::wrap(listener).into_js_value();
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        listener.unchecked_ref(),
        &options,
    )
}

/// Logs an error that the game can go on after.
pub fn report<T>(result: Result<T>) {
    if let Err(error) = result {
        console::error_1(&error);
    }
}

/// The message of something that JavaScript threw.
pub fn describe(error: &JsValue) -> String {
    match error.dyn_ref::<js_sys::Error>() {
        Some(error) => error.message().into(),
        None => error.as_string().unwrap_or_else(|| "it gave no reason".into()),
    }
}

/// Whether JavaScript threw an error of this name, such as `AbortError`.
pub fn is_named(error: &JsValue, name: &str) -> bool {
    error.dyn_ref::<js_sys::Error>().is_some_and(|error| error.name() == name)
}

/// Whether the browser has a feature that not all have, such as `share` or `vibrate`.
pub fn navigator_has(name: &str) -> bool {
    js_sys::Reflect::has(&window().navigator(), &name.into()).unwrap_or(false)
}

/// Whether the main pointer is a finger.
pub fn is_touch_screen() -> bool {
    matches_media("(pointer: coarse)")
}

pub fn matches_media(query: &str) -> bool {
    match window().match_media(query) {
        Ok(Some(query)) => query.matches(),
        _ => false,
    }
}
