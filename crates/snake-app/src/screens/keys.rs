//! Binding the letter keys.

use crate::{
    platform::Key,
    profile::{Keys, Role},
    screen::{Hooks, KeyPress, Next, Screen},
    services::Services,
    ui::{Control, Page, Tone, WidgetKind, button, rows_height},
};

const KEY_HEIGHT: f32 = 82.0;

#[derive(Default)]
pub struct KeysScreen {
    /// The role that the next key is bound to.
    binding: Option<Role>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Bind(Role),
    Reset,
}

impl KeysScreen {
    fn key_cap(&self, role: Role, keys: Keys) -> Control<'static, Action> {
        let key = if self.binding == Some(role) { '?' } else { keys.of(role) };
        let cap = WidgetKind::KeyCap { label: role.name().into(), key: key.into() };
        Control::new(cap, Action::Bind(role))
    }
}

impl Screen for KeysScreen {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        let keys = services.profile.settings().keys;
        page.menu("Keys", |page, body| {
            let rows = if page.window.is_narrow() { 2 } else { 1 };
            let caps_height = rows_height(rows, KEY_HEIGHT);
            let mut body = body.at_most(560.0, caps_height + 104.0);
            let help = body.cut_top(40.0);
            if let Some(role) = self.binding {
                let words = format!("Press the new key for {}, or Esc", role.name());
                page.text(help, words, Tone::Gold);
            } else {
                let words = "Choose a letter key to change it. The arrows always steer.";
                page.text(help, words, Tone::Quiet);
            }
            let caps = Role::ALL.map(|role| self.key_cap(role, keys));
            page.grid(body.cut_top(caps_height), Role::ALL.len() / rows, caps.into());
            page.place(body.at_most(280.0, body.h), button("Reset keys", "", Action::Reset));
        });
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::Bind(role) => self.binding = Some(role),
            Action::Reset => {
                self.binding = None;
                services.profile.set(|settings| &mut settings.keys, Keys::default());
            }
        }
        Next::Stay
    }

    /// While a role waits for its key, a letter is bound, Esc gives up, and any other key is refused.
    fn press(&mut self, press: KeyPress, services: &mut Services) -> Option<Next<Action>> {
        let role = self.binding?;
        match press.key {
            Key::Letter(letter) if press.gamepad.is_none() => {
                let mut keys = services.profile.settings().keys;
                keys.bind(role, letter);
                services.profile.set(|settings| &mut settings.keys, keys);
                self.binding = None;
            }
            Key::Escape => self.binding = None,
            Key::Arrow(_) => services.tell("The arrows always steer, so choose another key"),
            // It may be on its way to a character.
            Key::Shift => {}
            _ => services.tell("That key has a use of its own, so choose another"),
        }
        Some(Next::Stay)
    }
}

impl Hooks for KeysScreen {
    /// A character that comes while a role still waits had no key that can be bound.
    fn type_character(&mut self, character: char, services: &mut Services) -> bool {
        let is_refused = self.binding.is_some() && !character.is_whitespace();
        if is_refused {
            let allowed = "A to Z, a digit, or one of ' , . ; / [ ]";
            services.tell(&format!("{character} cannot be bound. Choose {allowed}"));
        }
        is_refused
    }

    /// Back first gives up waiting for a key.
    fn steps_back(&self) -> usize {
        if self.binding.is_some() { 2 } else { 1 }
    }

    fn repeats(&self, press: KeyPress) -> bool {
        self.binding.is_none() && press.direction().is_some()
    }
}
