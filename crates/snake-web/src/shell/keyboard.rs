//! Which keys are the game's.

use snake_app::{App, Key};
use snake_core::Direction::{Down, Left, Right, Up};
use web_sys::KeyboardEvent;

/// `None` leaves the key to the browser, as it does Shift+Tab, so that the focus can leave the page.
pub fn translate(event: &KeyboardEvent, app: &App) -> Option<Key> {
    let key = match (event.key().as_str(), event.code().as_str()) {
        ("ArrowUp", _) | (_, "Numpad8") => Key::Arrow(Up),
        ("ArrowRight", _) | (_, "Numpad6") => Key::Arrow(Right),
        ("ArrowDown", _) | (_, "Numpad2") => Key::Arrow(Down),
        ("ArrowLeft", _) | (_, "Numpad4") => Key::Arrow(Left),
        ("Enter", _) => Key::Enter,
        (" ", _) => Key::Space,
        ("Escape", _) => Key::Escape,
        ("Tab", _) if !event.shift_key() => Key::Tab,
        ("Backspace", _) => Key::Backspace,
        ("Home", _) => Key::Home,
        ("End", _) => Key::End,
        // On a layout without Latin letters, a key is the letter that has its place.
        (key, code) => {
            let by_place = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
            let letter = [Some(key), by_place].into_iter().find_map(|name| letter(name?))?;
            Key::Letter(letter)
        }
    };
    match (key, event.ctrl_key() || event.meta_key()) {
        _ if event.alt_key() => None,
        (Key::Letter(letter), true) if !event.shift_key() && app.has_shortcut(letter) => {
            Some(Key::Shortcut(letter))
        }
        (_, is_shortcut) => (!is_shortcut).then_some(key),
    }
}

fn letter(name: &str) -> Option<char> {
    let letter = name.parse::<char>().ok()?.to_ascii_lowercase();
    (letter.is_ascii_alphanumeric() || "',.;/[]".contains(letter)).then_some(letter)
}
