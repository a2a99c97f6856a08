//! A leader's choice on its way to the room.
//!
//! A player who holds an arrow in a menu chooses far faster than a room allows. So a client sends
//! only the latest choice, and shows that one until the room has agreed.

use crate::protocol::Choice;
use std::time::Duration;

const SEND_EVERY: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Wish {
    choice: Option<Choice>,
    is_sent: bool,
    next_send_at: Duration,
}

impl Wish {
    pub fn set(&mut self, choice: Choice) {
        self.choice = Some(choice);
        self.is_sent = false;
    }

    pub fn get(&self) -> Option<&Choice> {
        self.choice.as_ref()
    }

    /// The choice to send now, unless one was sent only a moment ago.
    pub fn take_if_due(&mut self, now: Duration) -> Option<Choice> {
        if now < self.next_send_at {
            return None;
        }
        let choice = self.take_unsent()?;
        self.next_send_at = now + SEND_EVERY;
        Some(choice)
    }

    pub fn take_unsent(&mut self) -> Option<Choice> {
        let choice = self.choice.clone().filter(|_| !self.is_sent);
        self.is_sent = true;
        choice
    }

    /// The room has made this choice, which may be the answer to an earlier wish.
    pub fn note_chosen(&mut self, chosen: &Choice) {
        if self.is_sent && self.get() == Some(chosen) {
            self.give_up();
        }
    }

    pub fn give_up(&mut self) {
        self.choice = None;
    }
}
