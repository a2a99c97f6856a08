//! What a client does with each message of its room.

use super::{Client, Round, Status, round::LONGEST_MEMBER_NAME};
use crate::{
    CloseReason, Lobby,
    protocol::{Choice, Notice, Progress, Request, RoundCopy, decode},
    text::is_plain_line,
};
use snake_core::{Replay, Update};
use std::time::Duration;

impl Client {
    /// Takes a binary message from the WebSocket.
    ///
    /// A message holds one turn at most, so that turn's events are then in the round's
    /// [confirmed](Round::confirmed) game. It says whether this one held a turn.
    pub fn receive(&mut self, message: &[u8], now: Duration) -> bool {
        if !self.link.is_open() {
            return false;
        }
        let outcome = decode(message).and_then(|notice| self.take_notice(notice, now));
        outcome.unwrap_or_else(|reason| {
            self.link.close(reason);
            false
        })
    }

    fn take_notice(&mut self, notice: Notice, now: Duration) -> Result<bool, CloseReason> {
        match notice {
            Notice::Closed(reason) => return Err(reason),
            Notice::Welcome { code, token } => {
                self.code = Some(code);
                self.hello.token = Some(token);
                self.link.welcomed();
                self.wish.give_up();
            }
            Notice::Pong { sent, arrived } => self.timing.note_pong(sent, arrived, now),
            Notice::Lobby(lobby) => self.take_lobby(lobby)?,
            Notice::Chosen(choice) => self.take_choice(*choice)?,
            Notice::Round(copy) => self.take_copy(*copy, now)?,
            Notice::Turn(update, progress) => return Ok(self.take_turn(&update, progress, now)),
            Notice::Replay(file) => {
                self.replay = Some(Replay::from_bytes(&file).map_err(|_| CloseReason::BadMessage)?);
            }
        }
        Ok(false)
    }

    fn take_lobby(&mut self, lobby: Lobby) -> Result<(), CloseReason> {
        let has_both_places = lobby.you.max(lobby.leader) < lobby.members.len();
        let mut names = lobby.members.iter().map(|member| &member.name);
        if !has_both_places || !names.all(|name| is_plain_line(name, LONGEST_MEMBER_NAME)) {
            return Err(CloseReason::BadMessage);
        }
        if lobby.you != lobby.leader {
            self.wish.give_up();
        }
        self.lobby = Some(lobby);
        Ok(())
    }

    /// This also comes after each welcome, and then a fresh copy of any round follows it.
    fn take_choice(&mut self, choice: Choice) -> Result<(), CloseReason> {
        self.ruleset.check(&choice.mode).map_err(|_| CloseReason::OtherGame)?;
        self.wish.note_chosen(&choice);
        self.choice = choice;
        self.round = None;
        Ok(())
    }

    fn take_copy(&mut self, copy: RoundCopy, now: Duration) -> Result<(), CloseReason> {
        let mut round = Round::new(copy, now)?;
        if let Some(earlier) = self.round.take_if(|earlier| earlier.number() == round.number()) {
            round.continue_from(earlier);
        }
        self.round = Some(round);
        self.awaits_copy = false;
        self.wish.give_up();
        Ok(())
    }

    fn take_turn(&mut self, update: &Update, progress: Progress, now: Duration) -> bool {
        let is_following = self.status() == Status::Joined && !self.awaits_copy;
        let Some(round) = self.round.as_mut().filter(|_| is_following) else { return false };
        let fits = round.follow(update, progress, now).is_ok();
        if !fits {
            self.awaits_copy = true;
            self.send(&Request::SendCopy);
        }
        fits
    }
}
