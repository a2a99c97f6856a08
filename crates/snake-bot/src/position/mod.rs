//! A compact position for search. It is the only other implementation of the rules, and tests
//! hold it to `Game`.

mod bitboard;
mod board;
mod exits;
mod flood;
mod grid;
mod hash;
mod layout;
mod limits;
mod mover;
mod race;
mod read;
mod snake;
mod state;
mod step;
mod tail;
mod territory;
#[cfg(test)]
mod tests;
mod unsupported;

pub use board::Board;
pub use flood::Territories;
pub(crate) use race::{RaceResult, Share};
pub use state::Position;
pub use unsupported::Unsupported;
