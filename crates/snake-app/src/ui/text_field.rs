//! A line of text that the player types, such as a name.

use crate::text::truncated;

/// A screen asks for one with `Next::AskText`, and gets the answer in `Screen::receive_text`.
#[derive(Clone)]
pub struct TextField {
    /// What is asked for, such as `The level's name`.
    pub label: &'static str,
    text: String,
    most_characters: usize,
}

impl TextField {
    /// `text` is what the field holds at first.
    pub fn new(label: &'static str, text: &str, most_characters: usize) -> Self {
        Self { label, text: text.into(), most_characters }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Adds a character, if there is room.
    pub fn push(&mut self, character: char) {
        if self.text.chars().count() < self.most_characters && !character.is_control() {
            self.text.push(character);
        }
    }

    pub fn backspace(&mut self) {
        self.text.pop();
    }

    /// Takes a whole answer that was typed elsewhere, as one line within the limit.
    pub fn replace(&mut self, text: &str) {
        let one_line = text.replace(char::is_control, " ");
        self.text = truncated(one_line.trim(), self.most_characters);
    }
}
