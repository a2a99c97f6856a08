#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod answer;
mod error;
mod frame;
mod import;
mod limits;
#[cfg(feature = "match")]
mod matches;
mod quote;
mod replay_mode;
mod request;
#[cfg(feature = "server")]
mod server;
mod start;
mod turn;
mod variant;

pub use answer::{answer, answer_with_shout};
pub use error::{Point, RequestError};
pub use import::{Import, ImportError, Shortfall, import};
pub use limits::{MAX_REQUEST_BYTES, MAX_SIDE};
#[cfg(feature = "match")]
pub use matches::{Contestant, Match, MatchError, PlayedGame, Report, Standing};
#[cfg(feature = "server")]
pub use server::{Deadline, Running, Server};
pub use start::{StartError, standard_start};
pub use turn::{Entrant, Turn};
