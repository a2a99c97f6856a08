//! What a room does for each message of a member.

use super::Room;
use crate::{
    CloseReason,
    input_queue::TimedInput,
    protocol::{Choice, Notice, Request, decode_from_client, to_millis},
};
use snake_core::Input;
use std::time::Duration;

/// A request that takes real work, or has a long answer, counts as this many messages.
pub(super) const COSTLY: u32 = 10;

impl Room {
    /// Takes any later message of a connection. A bad one costs its sender their seat.
    pub fn receive(&mut self, connection: u64, message: &[u8], now: Duration) {
        let Some(place) = self.people.place_of_connection(connection) else { return };
        self.people.0[place].last_seen = now;
        let outcome = decode_from_client(message).and_then(|request| {
            self.charge(place, &request, now)?;
            self.grant(place, connection, request, now)
        });
        if let Err(reason) = outcome {
            self.dismiss(place, reason);
        }
    }

    fn charge(
        &mut self,
        place: usize,
        request: &Request,
        now: Duration,
    ) -> Result<(), CloseReason> {
        let cost = match request {
            Request::Ping { .. } | Request::Steer { .. } | Request::Leave => 1,
            Request::Choose(_) | Request::StartRound | Request::SendCopy | Request::SendReplay => {
                COSTLY
            }
        };
        let has_paid = self.people.0[place].messages.spend(cost, now);
        if has_paid { Ok(()) } else { Err(CloseReason::TooManyMessages) }
    }

    fn grant(
        &mut self,
        place: usize,
        connection: u64,
        request: Request,
        now: Duration,
    ) -> Result<(), CloseReason> {
        match request {
            Request::Ping { sent } => {
                self.outbox.send(connection, &Notice::Pong { sent, arrived: to_millis(now) });
            }
            Request::Steer { round, input } => self.steer(place, round, input)?,
            Request::Choose(choice) if self.may_lead(place) => self.choose(*choice)?,
            Request::StartRound if self.may_lead(place) => self.begin_round(now),
            // The lead can pass, or a round begin, while an honest request is on its way.
            Request::Choose(_) | Request::StartRound => {}
            Request::SendCopy => self.send_copy(place),
            Request::SendReplay => {
                if let Some(replay) = &self.replay {
                    self.outbox.send(connection, &Notice::Replay(replay.clone()));
                }
            }
            Request::Leave => return Err(CloseReason::Left),
        }
        Ok(())
    }

    fn may_lead(&self, place: usize) -> bool {
        let is_between_rounds = self.game().is_none_or(|game| game.is_over());
        is_between_rounds && place == self.people.leader()
    }

    fn steer(&mut self, place: usize, round: u32, timed: TimedInput) -> Result<(), CloseReason> {
        // No player may hold their snake still.
        if !matches!(timed.input, Input::Go(_) | Input::Action) {
            return Err(CloseReason::BadMessage);
        }
        if round == self.rounds {
            self.people.0[place].inputs.push(timed);
        }
        Ok(())
    }

    fn choose(&mut self, choice: Choice) -> Result<(), CloseReason> {
        self.ruleset.check(&choice.mode).map_err(|_| CloseReason::BadMode)?;
        let notice = Notice::Chosen(Box::new(choice.clone()));
        for (connection, _) in self.people.connected() {
            self.outbox.send(connection, &notice);
        }
        self.choice = choice;
        self.round = None;
        Ok(())
    }
}
