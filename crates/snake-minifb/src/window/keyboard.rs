//! Keys from minifb's callback. Polling would miss quick taps, and lose their order.

use minifb::{InputCallback, Key as Raw};
use snake_app::{Input, Key};
use std::{cell::RefCell, collections::HashSet, ops::RangeInclusive, rc::Rc};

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
    fn add_char(&mut self, code_point: u32) {
        // macOS gives these for arrows and other keys that type nothing.
        const FUNCTION_KEYS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';
        if let Some(character) = char::from_u32(code_point)
            && !character.is_control()
            && !FUNCTION_KEYS.contains(&character)
        {
            self.0.borrow_mut().inputs.push(Input::Text(character));
        }
    }

    fn set_key_state(&mut self, raw: Raw, down: bool) {
        let mut state = self.0.borrow_mut();
        if !down {
            state.held.remove(&raw);
            state.inputs.extend(translate(raw).map(Input::Lift));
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
        Raw::PageUp => Key::PageUp,
        Raw::PageDown => Key::PageDown,
        Raw::LeftShift | Raw::RightShift => Key::Shift,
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

    /// Presses the keys in order, and then lets them all go. Gives all but their going up.
    fn chord(keyboard: &mut Keyboard, keys: &[Raw]) -> Vec<Input> {
        for down in [true, false] {
            for &key in keys {
                keyboard.set_key_state(key, down);
            }
        }
        let mut inputs = keyboard.take();
        inputs.retain(|input| !matches!(input, Input::Lift(_)));
        inputs
    }

    #[test]
    fn a_key_goes_up_and_only_what_types_something_is_text() {
        let mut keyboard = Keyboard::default();
        keyboard.set_key_state(Raw::Space, false);
        for code_point in [0x8, 0xd83d, 0xf700, 0x41c] {
            keyboard.add_char(code_point);
        }
        assert_eq!(keyboard.take(), [Input::Lift(Key::Space), Input::Text('М')]);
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
        let shifted = [Key::Shift, Key::Letter('m')].map(Input::Press);
        assert_eq!(chord(keyboard, &[Raw::LeftShift, Raw::M]), shifted);
        assert_eq!(chord(keyboard, &[Raw::LeftAlt, Raw::F4]), [Input::Quit]);
    }
}
