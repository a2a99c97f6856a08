//! A client's connection: when to open one, when to try again, and when to give up.

use crate::{CloseReason, limits::SEAT_KEPT_FOR};
use std::time::Duration;

/// The pause after a connection has ended or failed.
const RETRY_AFTER: Duration = Duration::from_millis(500);
/// How long a connection may take to open.
const OPEN_WITHIN: Duration = Duration::from_secs(5);
/// How long to try for a room that the client has never been in.
const FIRST_PATIENCE: Duration = Duration::from_secs(5);

/// What a [`Client`](crate::Client) asks of the program that runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Open a WebSocket to this path under the server's address, such as `rooms/KTRBMX`. Then call
    /// [`opened`](crate::Client::opened), or [`closed`](crate::Client::closed) if that fails.
    Open(String),
    /// Send this as one binary message.
    Send(Vec<u8>),
    /// Close the WebSocket, and report nothing more from it.
    Close,
}

/// Where a [`Client`](crate::Client) stands with its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It is not in the room yet, or is trying to get back in.
    Connecting,
    /// It is in the room.
    Joined,
    /// It is out for good.
    Closed(CloseReason),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Down {
        retry_at: Duration,
    },
    Opening {
        since: Duration,
    },
    /// The socket is open, and the room has not answered yet.
    Greeting,
    Joined,
    Closed(CloseReason),
}

pub(super) struct Link {
    state: State,
    /// Since when the client has been trying to join.
    trying_since: Option<Duration>,
    patience: Duration,
    actions: Vec<Action>,
}

impl Link {
    pub fn new() -> Self {
        Self {
            state: State::Down { retry_at: Duration::ZERO },
            trying_since: None,
            patience: FIRST_PATIENCE,
            actions: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        match self.state {
            State::Down { .. } | State::Opening { .. } | State::Greeting => Status::Connecting,
            State::Joined => Status::Joined,
            State::Closed(reason) => Status::Closed(reason),
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Greeting | State::Joined)
    }

    /// Opens a socket to the path if it is time to, and drops one that is taking too long.
    pub fn advance(&mut self, now: Duration, path: impl FnOnce() -> String) {
        match self.state {
            State::Down { retry_at } if now >= retry_at => {
                self.trying_since.get_or_insert(now);
                self.state = State::Opening { since: now };
                self.actions.push(Action::Open(path()));
            }
            State::Opening { since } if now.saturating_sub(since) > OPEN_WITHIN => {
                self.hang_up(now)
            }
            _ => {}
        }
    }

    /// Says whether that socket was awaited.
    pub fn opened(&mut self) -> bool {
        let was_awaited = matches!(self.state, State::Opening { .. });
        if was_awaited {
            self.state = State::Greeting;
        }
        was_awaited
    }

    pub fn welcomed(&mut self) {
        self.state = State::Joined;
        self.trying_since = None;
        self.note_seat();
    }

    /// A client that has a seat tries for as long as the room keeps it.
    pub fn note_seat(&mut self) {
        self.patience = SEAT_KEPT_FOR;
    }

    /// The socket has ended.
    pub fn lost(&mut self, now: Duration) {
        if matches!(self.state, State::Closed(_)) {
            return;
        }
        let tried_for = now.saturating_sub(self.trying_since.unwrap_or(now));
        self.state = if tried_for >= self.patience {
            State::Closed(CloseReason::Unreachable)
        } else {
            State::Down { retry_at: now + RETRY_AFTER }
        };
    }

    /// Drops a socket that does not work, to try another.
    pub fn hang_up(&mut self, now: Duration) {
        self.actions.push(Action::Close);
        self.lost(now);
    }

    pub fn close(&mut self, reason: CloseReason) {
        match self.state {
            State::Closed(_) => return,
            State::Down { .. } => {}
            State::Opening { .. } | State::Greeting | State::Joined => {
                self.actions.push(Action::Close);
            }
        }
        self.state = State::Closed(reason);
    }

    /// With no open socket, the message is dropped.
    pub fn send(&mut self, message: Vec<u8>) {
        if self.is_open() {
            self.actions.push(Action::Send(message));
        }
    }

    pub fn take_actions(&mut self) -> Vec<Action> {
        std::mem::take(&mut self.actions)
    }
}
