//! Gamepads, as keys. A browser sends no event for their buttons, so they are polled.

use super::dom::window;
use js_sys::Reflect;
use snake_app::{Input, Key};
use snake_core::Direction::{Down, Left, Right, Up};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

/// How far a stick leans before it counts, of 1.
const DEAD_ZONE: f64 = 0.55;
/// How long a key is held before it first repeats.
const REPEAT_DELAY_MILLIS: f64 = 400.0;
const REPEAT_PERIOD_MILLIS: f64 = 90.0;

/// A gamepad counts as in use for this long after its last button.
const IN_USE_MILLIS: f64 = 120_000.0;

// The buttons and axes of the standard mapping.
const BUTTON_A: u32 = 0;
const BUTTON_B: u32 = 1;
const BUTTON_X: u32 = 2;
const BUTTON_Y: u32 = 3;
const BUTTON_SELECT: u32 = 8;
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
    /// When a button was last down.
    last_used: Option<f64>,
}

struct HeldKey {
    gamepad: usize,
    key: Key,
    /// The time at which it next repeats.
    repeats_at: f64,
}

impl Gamepads {
    pub fn is_any_connected(&self) -> bool {
        self.is_any_connected
    }

    /// A device does not count a gamepad's buttons as a sign of life, and would fall asleep.
    pub fn is_in_use(&self, now: f64) -> bool {
        self.is_any_connected && self.last_used.is_some_and(|used| now - used < IN_USE_MILLIS)
    }

    /// Gives the keys that have gone down, repeated or gone up.
    pub fn poll(&mut self, now: f64) -> Vec<Input> {
        let pads = connected_pads();
        self.is_any_connected = !pads.is_empty();
        let mut down = Vec::new();
        for (gamepad, pad) in pads.iter().enumerate() {
            down.extend(keys_down(pad).into_iter().map(|key| (gamepad, key)));
        }

        let lifted = self.held.extract_if(.., |held| !down.contains(&(held.gamepad, held.key)));
        let mut inputs: Vec<Input> = lifted.map(|held| Input::Lift(held.key)).collect();
        for (gamepad, key) in down {
            match self.held.iter_mut().find(|held| held.gamepad == gamepad && held.key == key) {
                None => {
                    inputs.push(Input::GamepadPress(gamepad, key));
                    self.held.push(HeldKey { gamepad, key, repeats_at: now + REPEAT_DELAY_MILLIS });
                    self.last_used = Some(now);
                }
                Some(held) if now >= held.repeats_at => {
                    inputs.push(Input::GamepadRepeat(gamepad, key));
                    held.repeats_at = now + REPEAT_PERIOD_MILLIS;
                }
                Some(_) => {}
            }
        }
        inputs
    }
}

/// Those with the standard mapping come first, since a browser also lists devices that are no
/// gamepads at all.
fn connected_pads() -> Vec<Gamepad> {
    let Ok(slots) = window().navigator().get_gamepads() else { return Vec::new() };
    // An empty slot is `null`.
    let mut pads: Vec<Gamepad> =
        slots.iter().filter(|slot| slot.is_object()).map(Gamepad::unchecked_from_js).collect();
    pads.sort_by_key(|pad| {
        !Reflect::get(pad, &"mapping".into()).is_ok_and(|name| name == "standard")
    });
    pads
}

fn keys_down(pad: &Gamepad) -> Vec<Key> {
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
        (Key::Arrow(Up), is_down(BUTTON_UP) || leans(-y, x)),
        (Key::Arrow(Down), is_down(BUTTON_DOWN) || leans(y, x)),
        (Key::Arrow(Left), is_down(BUTTON_LEFT) || leans(-x, y)),
        (Key::Arrow(Right), is_down(BUTTON_RIGHT) || leans(x, y)),
        (Key::Enter, is_down(BUTTON_A)),
        (Key::Escape, is_down(BUTTON_B) || is_down(BUTTON_START)),
        (Key::Space, is_down(BUTTON_X)),
        (Key::Tab, is_down(BUTTON_Y)),
        (Key::Letter('r'), is_down(BUTTON_SELECT)),
    ];
    keys.into_iter().filter(|&(_, is_down)| is_down).map(|(key, _)| key).collect()
}
