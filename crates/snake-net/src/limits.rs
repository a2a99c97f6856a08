//! The limits that clients and rooms share. `docs/reference/online.md` lists them for users.

use std::time::Duration;

pub const MOST_PLAYERS: usize = 8;
/// Players and those who watch.
pub const MOST_MEMBERS: usize = 16;
/// In characters.
pub const LONGEST_NAME: usize = 16;
/// The largest message that a client may send. A board of 64×64 walls fits.
pub const LARGEST_MESSAGE: usize = 16 << 10;
/// How long a room keeps the seat of a member whose connection has dropped.
pub const SEAT_KEPT_FOR: Duration = Duration::from_secs(30);
