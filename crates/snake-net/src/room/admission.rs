//! People who come, drop, come back and go.

use super::{Room, people::Token, requests::COSTLY};
use crate::{
    CloseReason,
    limits::MOST_MEMBERS,
    protocol::{Hello, Notice},
};
use snake_core::RandomSource;
use std::time::Duration;

impl Room {
    /// Takes the first message of a new connection, and lets its client in or says why not.
    pub fn join(&mut self, connection: u64, message: &[u8], now: Duration) {
        match self.find_seat(message, now) {
            Ok(place) => self.welcome(place, connection, now),
            Err(reason) => self.outbox.close(connection, reason),
        }
    }

    /// A connection has ended. Its person keeps their seat for a while.
    pub fn disconnect(&mut self, connection: u64, now: Duration) {
        let Some(place) = self.people.place_of_connection(connection) else { return };
        let person = &mut self.people.0[place];
        person.connection = None;
        person.last_seen = now;
    }

    /// Closes a person's connection, and frees their seat.
    pub(super) fn dismiss(&mut self, place: usize, reason: CloseReason) {
        let person = self.people.0.remove(place);
        if let Some(connection) = person.connection {
            self.outbox.close(connection, reason);
        }
        let name = &person.member.name;
        self.outbox.log(match reason {
            CloseReason::Left => format!("{name:?} has left"),
            CloseReason::Unreachable => format!("{name:?} did not come back"),
            _ => format!("{name:?} was sent away: {reason}"),
        });
        self.has_lobby_changed = true;
        if self.people.0.is_empty() && person.connection.is_some() {
            // The last one knows that they have gone, so nobody is coming back.
            self.close(CloseReason::Idle);
        }
    }

    pub(super) fn notice_absences(&mut self, now: Duration) {
        while let Some(place) = self.people.0.iter().position(|person| person.has_lost_seat(now)) {
            self.dismiss(place, CloseReason::Unreachable);
        }
        for person in &mut self.people.0 {
            let is_away = person.is_silent(now);
            self.has_lobby_changed |= is_away != person.member.is_away;
            person.member.is_away = is_away;
            self.occupied_at = now;
        }
    }

    /// The place of the seat that the client's token holds, or else of a new one.
    fn find_seat(&mut self, message: &[u8], now: Duration) -> Result<usize, CloseReason> {
        let hello = Hello::accept(message, &self.ruleset)?;
        if self.is_closed {
            return Err(CloseReason::NoSuchRoom);
        }
        if let Some(place) = hello.token.and_then(|token| self.people.place_of_token(token)) {
            let may_return = self.people.0[place].messages.spend(COSTLY, now);
            return if may_return { Ok(place) } else { Err(CloseReason::TooManyMessages) };
        }
        if self.people.0.len() == MOST_MEMBERS {
            return Err(CloseReason::RoomFull);
        }
        let token = self.new_token();
        let place = self.people.add(&hello.name, token, now);
        self.outbox.log(format!("{:?} has joined", self.people.0[place].member.name));
        Ok(place)
    }

    fn new_token(&mut self) -> Token {
        let high = Token::from(self.secrets.next_word());
        let low = Token::from(self.secrets.next_word());
        high << 64 | low
    }

    fn welcome(&mut self, place: usize, connection: u64, now: Duration) {
        let person = &mut self.people.0[place];
        if let Some(earlier) = person.connection.replace(connection) {
            self.outbox.close(earlier, CloseReason::Replaced);
        }
        person.last_seen = now;
        person.inputs = Default::default();

        self.outbox.send(connection, &Notice::Welcome { code: self.code, token: person.token });
        self.outbox.send(connection, &Notice::Chosen(Box::new(self.choice.clone())));
        self.send_copy(place);
        self.has_lobby_changed = true;
    }
}
