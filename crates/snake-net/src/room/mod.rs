//! A room: its people, what they have chosen, and the round that they play.

mod admission;
mod outbox;
mod people;
mod requests;
mod round;
mod rounds;

pub use outbox::Output;

use crate::{
    CloseReason, Code, Lobby, Ruleset,
    protocol::{Choice, Notice},
};
use outbox::Outbox;
use people::People;
use rand_chacha::{ChaCha20Rng, rand_core::SeedableRng};
use round::LiveRound;
use snake_core::Game;
use std::{fmt, time::Duration};

/// How often a room looks for people who are away or gone.
const HOUSEKEEPING: Duration = Duration::from_millis(250);
/// How long a room waits after its last member has lost their seat. That is often its maker, whose
/// phone dropped the connection while they sent the link to their friends.
const EMPTY_FOR: Duration = Duration::from_secs(120);
/// A room closes if no round begins in this time.
const IDLE_FOR: Duration = Duration::from_secs(30 * 60);

/// One room of a server, as plain logic: messages and the time go in, and messages come out.
///
/// `Server` runs rooms on WebSockets. To run one on another transport, which must be reliable and
/// keep messages in order, give each connection a number that is never used again. After every
/// call, call [`advance`](Self::advance) and carry out [`take_output`](Self::take_output).
///
/// `now` is always the time since any fixed moment.
#[doc(alias = "match", alias = "session")]
pub struct Room {
    code: Code,
    ruleset: Ruleset,
    /// Gives tokens and seeds. None of them tells anything of another.
    secrets: ChaCha20Rng,
    people: People,
    choice: Choice,
    /// The round that is being played, or else the last one of the present choice.
    round: Option<LiveRound>,
    rounds: u32,
    computer_wins: u32,
    /// The file of the latest round that has ended.
    replay: Option<Vec<u8>>,
    outbox: Outbox,
    has_lobby_changed: bool,
    /// When it last had a member.
    occupied_at: Duration,
    /// When it was made, or its latest round began.
    played_at: Duration,
    is_closed: bool,
}

impl Room {
    /// An empty room. Take `secret` from the operating system, since its seats' tokens and its
    /// rounds' seeds all follow from it.
    pub fn new(code: Code, ruleset: Ruleset, secret: [u8; 32], now: Duration) -> Self {
        Self {
            code,
            secrets: ChaCha20Rng::from_seed(secret),
            people: People::default(),
            choice: Choice::first_of(&ruleset),
            round: None,
            rounds: 0,
            computer_wins: 0,
            replay: None,
            outbox: Outbox::default(),
            has_lobby_changed: false,
            occupied_at: now,
            played_at: now,
            is_closed: false,
            ruleset,
        }
    }

    /// Plays any turns that are due, and gives the time by which to call it again.
    pub fn advance(&mut self, now: Duration) -> Duration {
        self.notice_absences(now);
        self.play_due_turns(now);

        let is_deserted = now.saturating_sub(self.occupied_at) >= EMPTY_FOR;
        if is_deserted || now.saturating_sub(self.played_at) >= IDLE_FOR {
            self.close(CloseReason::Idle);
        }
        match &self.round {
            Some(round) if !round.game().is_over() => round.next_at.min(now + HOUSEKEEPING),
            _ => now + HOUSEKEEPING,
        }
    }

    /// All that it has asked for since the last call, in order.
    pub fn take_output(&mut self) -> Vec<Output> {
        if self.has_lobby_changed {
            self.has_lobby_changed = false;
            self.send_lobby();
        }
        self.outbox.take()
    }

    /// The true game of its latest round. It holds the seed, so show it to no player.
    pub fn game(&self) -> Option<&Game> {
        self.round.as_ref().map(LiveRound::game)
    }

    /// Tells everybody why it ends, and closes their connections.
    pub fn close(&mut self, reason: CloseReason) {
        for (connection, _) in self.people.connected() {
            self.outbox.close(connection, reason);
        }
        self.people = People::default();
        self.round = None;
        self.is_closed = true;
    }

    /// Whether it has ended, so that it can be dropped once its output has been carried out.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn send_lobby(&mut self) {
        let members = Vec::from_iter(self.people.0.iter().map(|person| person.member.clone()));
        for (place, person) in self.people.0.iter().enumerate() {
            let Some(connection) = person.connection else { continue };
            let lobby = Lobby {
                members: members.clone(),
                you: place,
                leader: self.people.leader(),
                rounds: self.rounds,
                computer_wins: self.computer_wins,
            };
            self.outbox.send(connection, &Notice::Lobby(lobby));
        }
    }
}

/// It shows no secret.
impl fmt::Debug for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Room").field("code", &self.code).finish_non_exhaustive()
    }
}
