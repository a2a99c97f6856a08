//! The messages, each of which is one value in postcard.
//!
//! A client opens with [`VERSION`] and a [`Hello`], and then sends [`Request`]s. The room sends
//! [`Notice`]s. Any change to these, or to the core's `Update`, needs a new version.

use crate::{
    CloseReason, Code, Lobby, Ruleset, input_queue::TimedInput, limits::LARGEST_MESSAGE,
    text::tidy_name,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use snake_bot::Strength;
use snake_core::{Game, Mode, Update};
use std::time::Duration;

pub const VERSION: u32 = 1;

/// A time on one side's own clock, in milliseconds.
pub type Millis = u64;

pub fn to_millis(time: Duration) -> Millis {
    time.as_millis() as Millis
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    /// The name of the client's ruleset.
    pub game: String,
    pub name: String,
    /// From an earlier welcome, to take the same seat again.
    pub token: Option<u128>,
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    Ping {
        sent: Millis,
    },
    /// It names no snake, so a client can steer only its own.
    Steer {
        round: u32,
        input: TimedInput,
    },
    Choose(Box<Choice>),
    StartRound,
    SendCopy,
    SendReplay,
    Leave,
}

#[derive(Serialize, Deserialize)]
pub enum Notice {
    /// The last message. Every version must be able to read it, so it stays the first variant.
    Closed(CloseReason),
    Welcome {
        code: Code,
        token: u128,
    },
    /// `sent` is on the client's clock, and `arrived` on the room's.
    Pong {
        sent: Millis,
        arrived: Millis,
    },
    Lobby(Lobby),
    Chosen(Box<Choice>),
    /// A round has begun, or the client needs a fresh copy of it.
    Round(Box<RoundCopy>),
    Turn(Box<Update>, Progress),
    /// A replay file. It holds the seed, so it is only ever of a round that is over.
    Replay(Vec<u8>),
}

/// What a room plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub mode: Mode,
    pub strength: Strength,
}

#[derive(Serialize, Deserialize)]
pub struct RoundCopy {
    pub number: u32,
    /// For each player's snake: its person's name, or `None` for the computer.
    pub names: Vec<Option<String>>,
    pub you: Option<u8>,
    /// A client's copy, which holds no seed.
    pub game: Game,
    pub progress: Progress,
}

/// How far a round has got, for one client.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Progress {
    /// The turns that have been played.
    pub turn: u32,
    /// When the next will be, on the room's clock.
    pub next_at: Millis,
    /// The time between turns.
    pub period: Millis,
    /// The number of this client's latest input that the room is done with.
    pub inputs_done: u32,
}

impl Choice {
    /// What a new room plays, and so what a client assumes until it is told.
    pub fn first_of(ruleset: &Ruleset) -> Self {
        Self { mode: ruleset.modes()[0].clone(), strength: Strength::Medium }
    }
}

impl Hello {
    pub fn encode(&self) -> Vec<u8> {
        encode(&(VERSION, self))
    }

    /// Reads a client's first message, and tidies its name.
    pub fn accept(bytes: &[u8], ruleset: &Ruleset) -> Result<Self, CloseReason> {
        // The version is read by itself, since another version's hello may have any form.
        let (version, rest): (u32, _) =
            postcard::take_from_bytes(bytes).map_err(|_| CloseReason::BadMessage)?;
        if version != VERSION {
            return Err(CloseReason::OtherVersion { server: VERSION });
        }
        let hello: Self = decode_from_client(rest)?;
        if hello.game != ruleset.name() {
            return Err(CloseReason::OtherGame);
        }
        Ok(Self { name: tidy_name(&hello.name)?, ..hello })
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("postcard can write every message")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, CloseReason> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(CloseReason::BadMessage),
    }
}

pub fn decode_from_client<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, CloseReason> {
    if bytes.len() > LARGEST_MESSAGE {
        return Err(CloseReason::BadMessage);
    }
    decode(bytes)
}
