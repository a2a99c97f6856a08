#![doc = include_str!("../README.md")]

mod error;
mod frame;
mod import;
mod quote;
mod request;
#[cfg(feature = "server")]
mod server;
mod turn;

pub use error::{Point, RequestError};
pub use import::{Import, ImportError, Shortfall, import};
#[cfg(feature = "server")]
pub use server::{Deadline, Running, Server};
pub use turn::{Entrant, Turn, answer};

/// The most bytes in a request.
pub const MAX_REQUEST_BYTES: usize = 2 << 20;
/// The most cells along a side of the board.
pub const MAX_SIDE: i32 = 255;
