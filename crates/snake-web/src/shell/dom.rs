//! The browser's plumbing, in short words.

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
    Ok(document().get_element_by_id(id).ok_or(id)?.dyn_into()?)
}

/// For as long as the page lasts.
pub fn listen<E: JsCast>(
    target: &EventTarget,
    name: &str,
    mut on: impl FnMut(E) + 'static,
) -> Result<()> {
    let listener = Closure::<dyn FnMut(Event)>::new(move |event: Event| on(event.unchecked_into()));
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let listener = listener.into_js_value();
    target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        listener.unchecked_ref(),
        &options,
    )
}

pub fn report(result: Result<()>) {
    if let Err(error) = result {
        console::error_1(&error);
    }
}

pub fn describe(error: &JsValue) -> String {
    let message = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    message.or(error.as_string()).unwrap_or_else(|| "it gave no reason".into())
}

/// Whether the main pointer is a finger.
pub fn is_touch_screen() -> bool {
    window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches())
}
