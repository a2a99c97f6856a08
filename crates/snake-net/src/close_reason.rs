use crate::{
    limits::{LARGEST_MESSAGE, LONGEST_NAME, MOST_MEMBERS},
    protocol::VERSION,
};
use serde::{Deserialize, Serialize};

/// Why a client is no longer in a room, or was not let in. It displays in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum CloseReason {
    /// The server speaks another version of the protocol.
    // Every version must be able to read this variant, so it stays the first.
    #[error(
        "{} is too old: this game speaks version {VERSION} of online play, and the server \
         version {server}",
        if *server > VERSION { "this game" } else { "the server" }
    )]
    OtherVersion {
        /// The server's version.
        server: u32,
    },
    /// The server's [`Ruleset`](crate::Ruleset) has another name than the client's.
    #[error("that server hosts another game")]
    OtherGame,
    /// The player's name is empty or too long, or has a character that does not show.
    #[error("a name is 1 to {LONGEST_NAME} visible characters")]
    BadName,
    /// The code is wrong, or its room has closed.
    #[error("no room has that code")]
    NoSuchRoom,
    /// The client's address has tried too many codes that no room has.
    #[error("too many wrong codes came from this address, so wait a minute")]
    TooManyWrongCodes,
    /// The room has no place for another member.
    #[error("the room is full: it holds {MOST_MEMBERS} people")]
    RoomFull,
    /// The server has as many rooms as it takes, in all or from the client's address.
    #[error("the server takes no more rooms now")]
    TooManyRooms,
    /// Another connection has come with this seat's token.
    #[error("you have joined this room again in another window")]
    Replaced,
    /// The client sent messages faster than a person can.
    #[error("the game sent too many messages")]
    TooManyMessages,
    /// One side could not read the other's message.
    #[error("a message was damaged, or was over {} KiB", LARGEST_MESSAGE >> 10)]
    BadMessage,
    /// The client chose a mode that the server's [`Ruleset`](crate::Ruleset) refuses.
    #[error("the server does not offer that mode")]
    BadMode,
    /// No round has begun for a long time.
    #[error("the room has closed, since nobody was playing")]
    Idle,
    /// The server is stopping.
    #[error("the server has been stopped")]
    ServerStopped,
    /// The client has given up connecting.
    #[error("the server cannot be reached")]
    Unreachable,
    /// The player chose to go.
    #[error("you have left the room")]
    Left,
}
