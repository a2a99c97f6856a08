use serde::{Deserialize, Serialize};

/// Who is in a room, and its tally.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lobby {
    /// Everybody, in the order in which they came.
    pub members: Vec<Member>,
    /// This client's place in `members`.
    pub you: usize,
    /// The place of the member who chooses the mode and starts the rounds. That is the earliest
    /// who is not away.
    pub leader: usize,
    /// The rounds that have begun.
    pub rounds: u32,
    /// The rounds that the computer has won.
    pub computer_wins: u32,
}

/// A person in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    /// One short line of visible characters. A number after it tells namesakes apart.
    pub name: String,
    /// The rounds that they have won.
    pub wins: u32,
    /// Whether their client is silent, or has dropped. The computer then steers for them.
    pub is_away: bool,
}
