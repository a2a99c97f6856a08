//! A line of text that a screen has asked for. A browser asks in its own box, and on the desktop it
//! is typed into a question.

use super::{App, questions::Reply};
use crate::{
    platform::{Key, Request},
    ui::{Question, TextField},
};

impl App {
    /// Takes the answer to [`Request::AskText`].
    pub fn receive_text(&mut self, text: &str) {
        if let Some(mut field) = self.field_in_browser.take() {
            field.replace(text);
            self.hand_over(&field);
            self.revision.page += 1;
        }
    }

    pub(super) fn ask_for_text(&mut self, field: TextField) {
        if self.services.host.is_browser() {
            let request = Request::AskText { label: field.label.into(), text: field.text().into() };
            self.services.requests.push(request);
            self.field_in_browser = Some(field);
            return;
        }
        self.ask(Question::new(field.label, "").answer("OK", Reply::TakeText));
        if let Some(open) = &mut self.question {
            open.field = Some(field);
            // Enter then gives the answer.
            open.focus = 1;
        }
    }

    /// The field that is being typed in.
    pub(super) fn field(&mut self) -> Option<&mut TextField> {
        self.question.as_mut()?.field.as_mut()
    }

    /// Says whether a field has taken the key.
    pub(super) fn press_in_field(&mut self, key: Key) -> bool {
        let Some(field) = self.field() else { return false };
        match key {
            Key::Backspace => field.backspace(),
            Key::Space => field.push(' '),
            // Its character follows, as the player's layout has it.
            Key::Letter(_) => {}
            _ => return false,
        }
        true
    }

    /// Says whether anything changed.
    pub(super) fn type_character(&mut self, character: char) -> bool {
        if self.question.is_none() {
            let (screen, services) = self.screen_and_services();
            return screen.type_character(character, services);
        }
        let Some(field) = self.field() else { return false };
        // A space comes as a key, or the Space that opens a field would be typed into it.
        if character != ' ' {
            field.push(character);
        }
        true
    }

    /// Takes what has been typed so far as the answer, since the screen may be about to close.
    pub(super) fn finish_typing(&mut self) {
        if self.field().is_some() {
            self.answer(0);
        }
    }

    pub(super) fn hand_over(&mut self, field: &TextField) {
        let (screen, services) = self.screen_and_services();
        let next = screen.receive_text(field.text().trim(), services);
        self.follow(next);
    }
}
