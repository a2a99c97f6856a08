//! Keys from minifb's callback. Polling would miss quick taps, and lose their order.

use crate::app::{Input, Key};
use minifb::{InputCallback, Key as Raw};
use std::{cell::RefCell, collections::HashSet, rc::Rc};

#[derive(Clone, Default)]
pub struct Keyboard(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    held: HashSet<Raw>,
    inputs: Vec<Input>,
}

impl Keyboard {
    pub fn take(&self) -> Vec<Input> {
        std::mem::take(&mut self.0.borrow_mut().inputs)
    }

    /// A key that is held while focus is lost never reports its release.
    pub fn release_all(&self) {
        self.0.borrow_mut().held.clear();
    }
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, raw: Raw, down: bool) {
        let mut state = self.0.borrow_mut();
        if !down {
            state.held.remove(&raw);
        } else if let Some(key) = translate(raw) {
            let fresh = state.held.insert(raw);
            state.inputs.push(if fresh { Input::Press(key) } else { Input::Repeat(key) });
        }
    }
}

fn translate(raw: Raw) -> Option<Key> {
    use snake_core::Direction::{Down, Left, Right, Up};
    Some(match raw {
        Raw::Up => Key::Arrow(Up),
        Raw::Right => Key::Arrow(Right),
        Raw::Down => Key::Arrow(Down),
        Raw::Left => Key::Arrow(Left),
        Raw::Enter | Raw::NumPadEnter => Key::Enter,
        Raw::Space => Key::Space,
        Raw::Escape => Key::Escape,
        Raw::Tab => Key::Tab,
        Raw::Home => Key::Home,
        Raw::End => Key::End,
        Raw::Apostrophe => Key::Letter('\''),
        Raw::Comma => Key::Letter(','),
        Raw::Period => Key::Letter('.'),
        Raw::Semicolon => Key::Letter(';'),
        Raw::Slash => Key::Letter('/'),
        Raw::LeftBracket => Key::Letter('['),
        Raw::RightBracket => Key::Letter(']'),
        // minifb numbers the digits and letters 0 to 35.
        _ => Key::Letter(char::from_digit(raw as u32, 36)?),
    })
}
