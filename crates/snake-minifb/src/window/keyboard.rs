//! Keys from minifb's callback. Polling would miss quick taps, and lose their order.

use minifb::{InputCallback, Key as Raw};
use snake_app::{Input, Key};
use std::{cell::RefCell, collections::HashSet, rc::Rc};

const ALT: [Raw; 2] = [Raw::LeftAlt, Raw::RightAlt];
const CONTROL_OR_COMMAND: [Raw; 4] =
    [Raw::LeftCtrl, Raw::RightCtrl, Raw::LeftSuper, Raw::RightSuper];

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
            return;
        }
        let is_fresh = state.held.insert(raw);
        let holds = |keys: &[Raw]| keys.iter().any(|key| state.held.contains(key));
        let key = translate(raw).map(|key| match key {
            Key::Letter(letter) if holds(&CONTROL_OR_COMMAND) => Key::Shortcut(letter),
            other => other,
        });
        let input = match key {
            // On Windows minifb swallows Alt+F4 and never reports Alt, so F4 must be enough.
            _ if raw == Raw::F4 && (holds(&ALT) || cfg!(windows)) => Input::Quit,
            // That is a shortcut of the desktop's, or a slip.
            Some(Key::Letter(_)) if holds(&ALT) => return,
            Some(key) if is_fresh => Input::Press(key),
            Some(key) => Input::Repeat(key),
            None => return,
        };
        state.inputs.push(input);
    }
}

fn translate(raw: Raw) -> Option<Key> {
    use snake_core::Direction::{Down, Left, Right, Up};
    Some(match raw {
        Raw::Up | Raw::NumPad8 => Key::Arrow(Up),
        Raw::Right | Raw::NumPad6 => Key::Arrow(Right),
        Raw::Down | Raw::NumPad2 => Key::Arrow(Down),
        Raw::Left | Raw::NumPad4 => Key::Arrow(Left),
        Raw::Enter | Raw::NumPadEnter => Key::Enter,
        Raw::Space => Key::Space,
        Raw::Escape => Key::Escape,
        Raw::Tab => Key::Tab,
        Raw::Backspace => Key::Backspace,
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

#[cfg(test)]
mod tests {
    use super::*;
    use snake_core::Direction;

    /// Presses the keys in order, and then lets them all go.
    fn chord(keyboard: &mut Keyboard, keys: &[Raw]) -> Vec<Input> {
        for down in [true, false] {
            for &key in keys {
                keyboard.set_key_state(key, down);
            }
        }
        keyboard.take()
    }

    #[test]
    fn the_numpad_steers_a_shortcut_is_no_letter_and_alt_f4_quits() {
        let keyboard = &mut Keyboard::default();
        let numpad = [Raw::NumPad8, Raw::NumPad6, Raw::NumPad2, Raw::NumPad4];
        assert_eq!(chord(keyboard, &numpad), Direction::ALL.map(Key::Arrow).map(Input::Press));
        for modifier in CONTROL_OR_COMMAND {
            assert_eq!(chord(keyboard, &[modifier, Raw::M]), [Input::Press(Key::Shortcut('m'))]);
        }
        assert_eq!(chord(keyboard, &[Raw::LeftAlt, Raw::M]), []);
        assert_eq!(chord(keyboard, &[Raw::LeftShift, Raw::M]), [Input::Press(Key::Letter('m'))]);
        assert_eq!(chord(keyboard, &[Raw::LeftAlt, Raw::F4]), [Input::Quit]);
    }
}
