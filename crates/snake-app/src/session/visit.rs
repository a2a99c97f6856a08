//! A stay in an online room: the client, its socket, and the round on show.

use super::{online_round::OnlineRound, phase::Phase};
use crate::{
    address::ServerAddress,
    platform::{Request, SocketEvent, SocketRequest},
    sound::Effect,
};
use snake_core::{Replay, printable};
use snake_net::{Action, Client, CloseReason, Code, Status};
use std::{fmt, time::Duration};

const LONGEST_FAULT: usize = 120;

pub struct Visit {
    pub client: Client,
    pub server: ServerAddress,
    /// The round that is being played, or else the last one.
    pub round: Option<OnlineRound>,
    /// Of the latest round that has ended, once it has come.
    pub replay: Option<Replay>,
    /// The number of the last round whose replay it has asked for.
    replay_asked_for: u32,
    /// Why the socket last ended.
    fault: Option<String>,
    /// The seat that the shell was last asked to keep, once it has been asked.
    kept_seat: Option<Option<KeptSeat>>,
}

impl Visit {
    pub fn new(client: Client, server: ServerAddress) -> Self {
        Self {
            client,
            server,
            round: None,
            replay: None,
            replay_asked_for: 0,
            fault: None,
            kept_seat: None,
        }
    }

    pub fn hear(&mut self, event: SocketEvent, now: Duration) {
        match event {
            SocketEvent::Opened => self.client.opened(),
            SocketEvent::Received(message) => {
                self.client.receive(&message, now);
            }
            SocketEvent::Closed(fault) => {
                self.fault = fault;
                self.client.closed(now);
            }
        }
    }

    pub fn advance(&mut self, now: Duration, elapsed: Duration, effects: &mut Vec<Effect>) {
        self.client.advance(now);
        // The client has no round after the leader's next choice, and for a moment as it reconnects.
        if let Some(round) = self.client.round() {
            self.round.take_if(|shown| shown.number != round.number());
            let shown =
                self.round.get_or_insert_with(|| OnlineRound::new(round, self.client.mode()));
            shown.follow(round, effects);
        }
        if let Some(shown) = &mut self.round {
            shown.advance(elapsed);
        }
        let is_gone = self.client.round().is_none() && self.client.status() == Status::Joined;
        if is_gone {
            self.round.take_if(|shown| !shown.phase.has_ended());
        }
    }

    /// Asks for the replay of a round that has just ended. Says whether one has come.
    pub fn fetch_replay(&mut self) -> bool {
        let Some(round) = &self.round else { return false };
        if round.number != self.replay_asked_for {
            self.replay = None;
            if round.phase.has_ended() && self.client.status() == Status::Joined {
                self.replay_asked_for = round.number;
                self.client.ask_for_replay();
            }
        }
        let Some(replay) = self.client.take_replay() else { return false };
        self.replay = Some(replay);
        true
    }

    /// The round whose board fills the screen. Between rounds there is none.
    pub fn round_on_show(&self) -> Option<&OnlineRound> {
        let is_out = matches!(self.client.status(), Status::Closed(_));
        self.round.as_ref().filter(|round| round.phase != Phase::Over && !is_out)
    }

    /// Why it is out of the room, as a sentence.
    pub fn ending(&self) -> Option<String> {
        let Status::Closed(reason) = self.client.status() else { return None };
        let mut words = match (reason, &self.fault) {
            (CloseReason::Unreachable, Some(fault)) => {
                format!(
                    "the server at {} cannot be reached ({})",
                    self.server,
                    printable(fault, LONGEST_FAULT)
                )
            }
            _ => reason.to_string(),
        };
        // Every reason begins with a small letter of ASCII.
        words[..1].make_ascii_uppercase();
        Some(words + ".")
    }

    /// What the shell must do for it.
    pub fn take_requests(&mut self) -> Vec<Request> {
        let mut requests = Vec::new();
        for action in self.client.take_actions() {
            requests.push(Request::Socket(match action {
                Action::Open(path) => SocketRequest::Open(self.server.socket(&path)),
                Action::Send(message) => SocketRequest::Send(message),
                Action::Close => SocketRequest::Close,
            }));
        }
        let seat = KeptSeat::of(&self.client);
        if self.kept_seat != Some(seat) {
            self.kept_seat = Some(seat);
            requests.push(Request::KeepSeat(seat.map(|seat| seat.to_string())));
        }
        requests
    }
}

/// All that a page needs to get its seat back after a reload.
#[derive(Clone, Copy, PartialEq)]
pub struct KeptSeat {
    pub code: Code,
    pub token: u128,
}

impl KeptSeat {
    fn of(client: &Client) -> Option<Self> {
        if matches!(client.status(), Status::Closed(_)) {
            return None;
        }
        Some(Self { code: client.code()?, token: client.token()? })
    }

    pub fn read(text: &str) -> Option<Self> {
        let (code, token) = text.split_once(' ')?;
        Some(Self { code: code.parse().ok()?, token: token.parse().ok()? })
    }
}

impl fmt::Display for KeptSeat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.code, self.token)
    }
}
