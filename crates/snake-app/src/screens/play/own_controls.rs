//! The keys and buttons that only a developer's game has: its action and undo.

use super::{Action, PlayScreen};
use crate::{
    platform::Key,
    screen::KeyPress,
    session::{Controller, Phase},
    ui::{Control, Window, button},
};

impl PlayScreen {
    pub(super) fn action_label(&self) -> Option<&str> {
        self.play.listing.spec.as_ref()?.action.as_deref()
    }

    /// A letter that the player has bound to something else keeps that meaning, so undo has three keys.
    pub(super) fn own_game_action(&self, press: KeyPress) -> Option<Action> {
        let can_act = self.action_label().is_some()
            && self.play.phase.takes_steering()
            && !self.play.is_spectating();
        let takes_turns = self.play.listing.is_turn_based() && self.play.phase != Phase::Paused;
        match press.key {
            _ if press.role.is_some() => None,
            Key::Space | Key::Enter if can_act => Some(Action::Act(press.controller())),
            Key::Letter('z' | 'u') | Key::Backspace if takes_turns => Some(Action::Undo),
            _ => None,
        }
    }

    pub(super) fn own_game_buttons(&self, window: Window) -> Vec<Control<'static, Action>> {
        let mut buttons = Vec::new();
        if let Some(label) = self.action_label() {
            buttons.push(button(label, window.key("Space"), Action::Act(Controller::Left)));
            if self.play.seats().people_count() > 1 {
                buttons.push(button(label, window.key("Enter"), Action::Act(Controller::Right)));
            }
        }
        if self.play.listing.is_turn_based() {
            buttons.push(undo_button(window));
            buttons.push(button("Restart", window.key("R"), Action::EndAndRestart));
        }
        buttons
    }
}

pub(super) fn undo_button(window: Window) -> Control<'static, Action> {
    button("Undo", window.key("Z"), Action::Undo)
}
