//! Which keys are the game's.

use snake_app::{App, Key};
use snake_core::Direction::{Down, Left, Right, Up};
use web_sys::KeyboardEvent;

/// The game's key for an event. `None` leaves the event to the browser.
pub fn translate(event: &KeyboardEvent, app: &App) -> Option<Key> {
    if event.alt_key() {
        return None;
    }
    let key = plain_key(event)?;
    if !event.ctrl_key() && !event.meta_key() {
        return Some(key);
    }
    match key {
        Key::Letter(letter) if !event.shift_key() && app.has_shortcut(letter) => {
            Some(Key::Shortcut(letter))
        }
        _ => None,
    }
}

/// The character that an event types, unless it is a shortcut.
pub fn character(event: &KeyboardEvent) -> Option<char> {
    if event.ctrl_key() || event.meta_key() { None } else { event.key().parse().ok() }
}

/// The key that an event would be with no Ctrl or Cmd.
pub fn plain_key(event: &KeyboardEvent) -> Option<Key> {
    let key = match (event.key().as_str(), event.code().as_str()) {
        ("ArrowUp", _) | (_, "Numpad8") => Key::Arrow(Up),
        ("ArrowRight", _) | (_, "Numpad6") => Key::Arrow(Right),
        ("ArrowDown", _) | (_, "Numpad2") => Key::Arrow(Down),
        ("ArrowLeft", _) | (_, "Numpad4") => Key::Arrow(Left),
        ("Enter", _) => Key::Enter,
        (" ", _) => Key::Space,
        ("Escape", _) => Key::Escape,
        // Shift+Tab stays the browser's, so that the focus can leave the page.
        ("Tab", _) if !event.shift_key() => Key::Tab,
        ("Backspace", _) => Key::Backspace,
        ("Home", _) => Key::Home,
        ("End", _) => Key::End,
        ("PageUp", _) => Key::PageUp,
        ("PageDown", _) => Key::PageDown,
        ("Shift", _) => Key::Shift,
        (name, code) => Key::Letter(letter(name).or_else(|| letter_by_place(code))?),
    };
    Some(key)
}

/// The character of a key's name, if it is one that can be bound.
fn letter(name: &str) -> Option<char> {
    let letter = name.parse::<char>().ok()?.to_ascii_lowercase();
    let can_be_bound = letter.is_ascii_alphanumeric() || "',.;/[]".contains(letter);
    can_be_bound.then_some(letter)
}

/// On a layout without Latin letters, a key is the letter that has its place on a US keyboard.
/// A code names that place, as in `KeyW` or `Digit1`.
fn letter_by_place(code: &str) -> Option<char> {
    let name = code.strip_prefix("Key").or(code.strip_prefix("Digit"))?;
    letter(name)
}
