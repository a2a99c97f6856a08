//! Online play. The entrance leads to a room, whose screen shows one page between rounds and
//! another during them.

mod between_rounds;
mod during_round;
mod entrance;
mod leading;
mod room;

pub use entrance::Entrance;
pub use room::RoomScreen;
