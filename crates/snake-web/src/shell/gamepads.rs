//! Gamepads, as keys. A browser sends no event for their buttons, so they are polled.

use super::dom::window;
use snake_app::{
    Input, Key,
    profile::{Keys, Role},
};
use snake_core::Direction::{Down, Left, Right, Up};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

/// How far a stick leans before it counts, of 1.
const LEAN: f64 = 0.55;
/// In milliseconds: before a held key first repeats, and between repeats.
const REPEAT: [f64; 2] = [400.0, 90.0];

#[derive(Default)]
pub struct Gamepads {
    /// Each with the time at which it repeats.
    held: Vec<(Key, f64)>,
    connected: usize,
}

impl Gamepads {
    pub fn is_any_connected(&self) -> bool {
        self.connected > 0
    }

    /// The first pad has the arrows, and any other the letters of a second player.
    pub fn poll(&mut self, now: f64, letters: Keys) -> Vec<Input> {
        let navigator = window().navigator();
        let slots = navigator.get_gamepads().map(|slots| slots.to_vec()).unwrap_or_default();
        let pads = Vec::from_iter(
            slots.into_iter().filter(|slot| slot.is_object()).map(Gamepad::unchecked_from_js),
        );
        self.connected = pads.len();
        let down = pads
            .iter()
            .enumerate()
            .flat_map(|(index, pad)| keys_down(pad, (index > 0).then_some(letters)));
        let (mut inputs, before) = (Vec::new(), std::mem::take(&mut self.held));
        for key in down {
            let (input, due) = match before.iter().find(|(held, _)| *held == key) {
                None => (Some(Input::Press(key)), now + REPEAT[0]),
                Some(&(_, due)) if now >= due => (Some(Input::Repeat(key)), now + REPEAT[1]),
                Some(&(_, due)) => (None, due),
            };
            inputs.extend(input);
            self.held.push((key, due));
        }
        inputs
    }
}

/// Buttons and axes are numbered as in the standard mapping.
fn keys_down(pad: &Gamepad, letters: Option<Keys>) -> Vec<Key> {
    let (buttons, axes) = (pad.buttons(), pad.axes());
    let is_down = |number| {
        let button = buttons.get(number);
        button.is_object() && button.unchecked_into::<GamepadButton>().pressed()
    };
    let [x, y] = [0, 1].map(|number| axes.get(number).as_f64().unwrap_or(0.0));
    let leans = |along: f64, across: f64| along > LEAN && along > across.abs();
    let way = |direction, role| {
        letters.map_or(Key::Arrow(direction), |letters| {
            Key::Letter(letters.of(role).to_ascii_lowercase())
        })
    };
    let keys = [
        (way(Up, Role::Up), is_down(12) || leans(-y, x)),
        (way(Down, Role::Down), is_down(13) || leans(y, x)),
        (way(Left, Role::Left), is_down(14) || leans(-x, y)),
        (way(Right, Role::Right), is_down(15) || leans(x, y)),
        (Key::Enter, is_down(0)),
        (Key::Escape, is_down(1) || is_down(9)),
        (Key::Space, is_down(2)),
        (Key::Tab, is_down(3)),
    ];
    keys.into_iter().filter_map(|(key, is_down)| is_down.then_some(key)).collect()
}
