#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod allowance;
mod client;
mod close_reason;
mod code;
mod input_queue;
mod limits;
mod lobby;
mod protocol;
mod room;
mod ruleset;
#[cfg(feature = "server")]
mod server;
mod text;

pub use client::{Action, Client, Round, Status};
pub use close_reason::CloseReason;
pub use code::{Code, ParseCodeError};
pub use lobby::{Lobby, Member};
pub use room::{Output, Room};
pub use ruleset::{ModeError, Ruleset};
#[cfg(feature = "server")]
pub use server::{Running, Server};
