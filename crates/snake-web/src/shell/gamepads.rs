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
const DEAD_ZONE: f64 = 0.55;
/// How long a key is held before it first repeats.
const REPEAT_DELAY_MILLIS: f64 = 400.0;
const REPEAT_PERIOD_MILLIS: f64 = 90.0;

// The buttons and axes of the standard mapping.
const BUTTON_A: u32 = 0;
const BUTTON_B: u32 = 1;
const BUTTON_X: u32 = 2;
const BUTTON_Y: u32 = 3;
const BUTTON_START: u32 = 9;
const BUTTON_UP: u32 = 12;
const BUTTON_DOWN: u32 = 13;
const BUTTON_LEFT: u32 = 14;
const BUTTON_RIGHT: u32 = 15;
const LEFT_STICK_X: u32 = 0;
const LEFT_STICK_Y: u32 = 1;

#[derive(Default)]
pub struct Gamepads {
    held: Vec<HeldKey>,
    is_any_connected: bool,
}

struct HeldKey {
    key: Key,
    /// The time at which it next repeats.
    repeats_at: f64,
}

impl Gamepads {
    pub fn is_any_connected(&self) -> bool {
        self.is_any_connected
    }

    /// Gives the keys that have gone down or repeated. The first pad has the arrows, and any other the
    /// letters of a second player.
    pub fn poll(&mut self, now: f64, letters: Keys) -> Vec<Input> {
        let pads = connected_pads();
        self.is_any_connected = !pads.is_empty();
        let mut keys = Vec::new();
        for (index, pad) in pads.iter().enumerate() {
            let steering = if index == 0 { Steering::ARROWS } else { Steering::by(letters) };
            keys.extend(keys_down(pad, steering));
        }

        self.held.retain(|held| keys.contains(&held.key));
        let mut inputs = Vec::new();
        for key in keys {
            match self.held.iter_mut().find(|held| held.key == key) {
                None => {
                    inputs.push(Input::Press(key));
                    self.held.push(HeldKey { key, repeats_at: now + REPEAT_DELAY_MILLIS });
                }
                Some(held) if now >= held.repeats_at => {
                    inputs.push(Input::Repeat(key));
                    held.repeats_at = now + REPEAT_PERIOD_MILLIS;
                }
                Some(_) => {}
            }
        }
        inputs
    }
}

fn connected_pads() -> Vec<Gamepad> {
    let Ok(slots) = window().navigator().get_gamepads() else { return Vec::new() };
    // An empty slot is `null`.
    slots.iter().filter(|slot| slot.is_object()).map(Gamepad::unchecked_from_js).collect()
}

/// The keys that a pad's four directions stand for.
struct Steering {
    up: Key,
    down: Key,
    left: Key,
    right: Key,
}

impl Steering {
    const ARROWS: Self = Self {
        up: Key::Arrow(Up),
        down: Key::Arrow(Down),
        left: Key::Arrow(Left),
        right: Key::Arrow(Right),
    };

    fn by(letters: Keys) -> Self {
        let key = |role| Key::Letter(letters.of(role).to_ascii_lowercase());
        Self {
            up: key(Role::Up),
            down: key(Role::Down),
            left: key(Role::Left),
            right: key(Role::Right),
        }
    }
}

fn keys_down(pad: &Gamepad, steering: Steering) -> Vec<Key> {
    let buttons = pad.buttons();
    let is_down = |number| {
        let button = buttons.get(number);
        button.is_object() && button.unchecked_into::<GamepadButton>().pressed()
    };
    let axes = pad.axes();
    let x = axes.get(LEFT_STICK_X).as_f64().unwrap_or(0.0);
    let y = axes.get(LEFT_STICK_Y).as_f64().unwrap_or(0.0);
    let leans = |along: f64, across: f64| along > DEAD_ZONE && along > across.abs();
    let keys = [
        (steering.up, is_down(BUTTON_UP) || leans(-y, x)),
        (steering.down, is_down(BUTTON_DOWN) || leans(y, x)),
        (steering.left, is_down(BUTTON_LEFT) || leans(-x, y)),
        (steering.right, is_down(BUTTON_RIGHT) || leans(x, y)),
        (Key::Enter, is_down(BUTTON_A)),
        (Key::Escape, is_down(BUTTON_B) || is_down(BUTTON_START)),
        (Key::Space, is_down(BUTTON_X)),
        (Key::Tab, is_down(BUTTON_Y)),
    ];
    keys.into_iter().filter(|&(_, is_down)| is_down).map(|(key, _)| key).collect()
}
