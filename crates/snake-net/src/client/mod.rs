//! A player's side of a room.

mod link;
mod notices;
mod prediction;
mod round;
mod timing;
mod wish;

pub use link::{Action, Status};
pub use round::Round;

use crate::{
    CloseReason, Code, Lobby, ModeError, Ruleset,
    protocol::{Choice, Hello, Request, encode, to_millis},
    text::tidy_name,
};
use link::Link;
use snake_bot::Strength;
use snake_core::{Input, Mode, Replay};
use std::{fmt, time::Duration};
use timing::Timing;
use wish::Wish;

/// A player in a room, as plain logic: it predicts the game, measures the link and reconnects.
///
/// It does no I/O. In each frame, tell it what its WebSocket did with [`opened`](Self::opened),
/// [`receive`](Self::receive) and [`closed`](Self::closed). Then give it the player's input, call
/// [`advance`](Self::advance), carry out [`take_actions`](Self::take_actions), and draw its
/// [`round`](Self::round).
///
/// `now` is always the time since any fixed moment.
#[doc(alias = "netcode", alias = "prediction", alias = "rollback")]
pub struct Client {
    ruleset: Ruleset,
    hello: Hello,
    /// `None` until the room that it makes has welcomed it.
    code: Option<Code>,
    link: Link,
    timing: Timing,
    lobby: Option<Lobby>,
    choice: Choice,
    wish: Wish,
    round: Option<Round>,
    /// Whether an update did not fit, so that later ones are of no use either.
    awaits_copy: bool,
    inputs_sent: u32,
    replay: Option<Replay>,
}

impl Client {
    /// The most characters in a player's name.
    pub const LONGEST_NAME: usize = crate::limits::LONGEST_NAME;

    /// A client that joins the room of this code or, with `None`, makes a new room.
    ///
    /// With a bad name it is [closed](Self::status) from the start.
    pub fn new(ruleset: Ruleset, name: &str, code: Option<Code>) -> Self {
        let mut link = Link::new();
        let name = tidy_name(name).unwrap_or_else(|reason| {
            link.close(reason);
            String::new()
        });
        Self {
            hello: Hello { game: ruleset.name().into(), name, token: None },
            code,
            link,
            timing: Timing::default(),
            lobby: None,
            choice: Choice::first_of(&ruleset),
            wish: Wish::default(),
            round: None,
            awaits_copy: false,
            inputs_sent: 0,
            replay: None,
            ruleset,
        }
    }

    /// Checks a player's name, so that a menu can refuse it as it is typed.
    ///
    /// # Errors
    ///
    /// If it is empty or too long, or has a character that does not show.
    pub fn check_name(name: &str) -> Result<(), CloseReason> {
        tidy_name(name).map(drop)
    }

    /// Asks for the seat of an earlier client's [`token`](Self::token), as after a reload. If the
    /// seat has been freed, it joins as a newcomer.
    #[must_use]
    pub fn with_token(mut self, token: u128) -> Self {
        self.hello.token = Some(token);
        self.link.note_seat();
        self
    }

    /// The WebSocket that it asked for has opened.
    pub fn opened(&mut self) {
        if self.link.opened() {
            self.timing = Timing::default();
            self.link.send(self.hello.encode());
        }
    }

    /// The WebSocket has ended, or could not be opened. It will ask for another.
    pub fn closed(&mut self, now: Duration) {
        self.link.lost(now);
    }

    /// Moves the shown game on, and keeps the connection up.
    ///
    /// While this is not called, as in a hidden tab, the room takes the player to be away.
    pub fn advance(&mut self, now: Duration) {
        if self.link.is_open() && self.timing.is_link_dead(now) {
            self.link.hang_up(now);
        }
        self.link.advance(now, || match self.code {
            Some(code) => format!("rooms/{code}"),
            None => "rooms/new".into(),
        });
        if self.link.is_open() && self.timing.take_ping(now) {
            self.send(&Request::Ping { sent: to_millis(now) });
        }
        if let Some(choice) = self.wish.take_if_due(now) {
            self.send(&Request::Choose(Box::new(choice)));
        }
        let arrival = self.timing.arrival_time(now);
        if let Some(round) = &mut self.round {
            round.advance(&self.ruleset, now, arrival);
        }
    }

    /// All that it has asked for since the last call, in order.
    pub fn take_actions(&mut self) -> Vec<Action> {
        self.link.take_actions()
    }

    /// Gives the player's snake a direction, or a mechanic's [`Input::Action`], for the next turn.
    ///
    /// Quick turns wait for the turns after that, and useless ones are dropped, as in a
    /// [`TurnQueue`](snake_core::TurnQueue).
    pub fn steer(&mut self, input: impl Into<Input>) {
        let is_joined = self.status() == Status::Joined;
        let Some(round) = self.round.as_mut().filter(|_| is_joined) else { return };
        let Some(input) = round.queue(self.inputs_sent + 1, input.into()) else { return };
        self.inputs_sent += 1;
        let request = Request::Steer { round: round.number(), input };
        self.send(&request);
    }

    /// Asks for the mode of the next rounds, and for how well the computer plays its empty seats.
    /// The room heeds only its [leader](Lobby::leader), and only between rounds.
    ///
    /// Call it as often as you like: the client sends the latest choice, twice a second at most.
    ///
    /// # Errors
    ///
    /// If the mode cannot be played online.
    pub fn choose(&mut self, mode: &Mode, strength: Strength) -> Result<(), ModeError> {
        self.ruleset.check(mode)?;
        if self.can_lead() {
            self.wish.set(Choice { mode: mode.clone(), strength });
        }
        Ok(())
    }

    /// Asks for a round to begin. The room heeds only its leader, and only between rounds.
    pub fn start_round(&mut self) {
        if let Some(choice) = self.wish.take_unsent() {
            self.send(&Request::Choose(Box::new(choice)));
        }
        self.send(&Request::StartRound);
    }

    /// Asks for the replay of the latest round that has ended. [`take_replay`](Self::take_replay)
    /// gives it once it has come.
    pub fn ask_for_replay(&mut self) {
        self.send(&Request::SendReplay);
    }

    /// The replay that has come, if one has.
    pub fn take_replay(&mut self) -> Option<Replay> {
        self.replay.take()
    }

    /// Gives up the seat at once.
    pub fn leave(&mut self) {
        self.send(&Request::Leave);
        self.link.close(CloseReason::Left);
    }

    /// Whether it is in the room.
    pub fn status(&self) -> Status {
        self.link.status()
    }

    /// The room's code, for others to join by.
    pub fn code(&self) -> Option<Code> {
        self.code
    }

    /// The secret that holds its seat. Keep it with the code to come back after a reload.
    pub fn token(&self) -> Option<u128> {
        self.hello.token
    }

    /// The usual time that a message takes to the server and back.
    pub fn ping(&self) -> Option<Duration> {
        self.timing.ping()
    }

    /// Who is in the room, once it has joined.
    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    /// The mode that the room plays, or the one that this client has just chosen as its leader.
    pub fn mode(&self) -> &Mode {
        &self.latest_choice().mode
    }

    /// How well the computer plays the empty seats.
    pub fn strength(&self) -> Strength {
        self.latest_choice().strength
    }

    /// The round that is being played or, until the leader chooses again, the last one.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    fn latest_choice(&self) -> &Choice {
        self.wish.get().unwrap_or(&self.choice)
    }

    /// Whether the room would heed a choice, as far as the client knows.
    fn can_lead(&self) -> bool {
        let is_leader = self.lobby().is_none_or(|lobby| lobby.you == lobby.leader);
        is_leader && self.round().is_none_or(|round| round.confirmed().is_over())
    }

    fn send(&mut self, request: &Request) {
        self.link.send(encode(request));
    }
}

/// It shows no token.
impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut client = f.debug_struct("Client");
        client.field("code", &self.code).field("status", &self.status()).finish_non_exhaustive()
    }
}
