//! How a snake dies, and how a game ends.

use crate::SnakeId;
use core::fmt;

/// Why a snake died. Where several fit, the first of these is given.
///
/// Displays and serializes as `starved`, `edge`, `wall`, `self`, `body`, `head-on`, `killed` or
/// `crashed`.
#[doc(alias("collision", "death"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Cause {
    /// Its health ran out.
    Starved,
    /// It left the board.
    Edge,
    /// It hit a wall.
    Wall,
    /// It hit its own body, or made a fatal reversal.
    #[cfg_attr(feature = "serde", serde(rename = "self"))]
    OwnBody,
    /// It hit another snake's body or held head, or two heads swapped cells.
    #[cfg_attr(feature = "serde", serde(rename = "body"))]
    OtherBody,
    /// It shared a target with another head, and did not win.
    HeadOn,
    /// [`Edit::Kill`](crate::Edit::Kill).
    Killed,
    /// It hit a solid [`Piece`](crate::Piece), or [`Edit::Crash`](crate::Edit::Crash) says so.
    Crashed,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Starved => "starved",
            Self::Edge => "edge",
            Self::Wall => "wall",
            Self::OwnBody => "self",
            Self::OtherBody => "body",
            Self::HeadOn => "head-on",
            Self::Killed => "killed",
            Self::Crashed => "crashed",
        })
    }
}

/// How a game ended. Where several fit, the first of these is given.
#[doc(alias("result", "game_over"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Outcome {
    /// Nobody is alive.
    AllDead,
    /// Of several snakes, this one is left.
    LastAlive(SnakeId),
    /// Snakes cover every cell but walls, portals and solid pieces. Holds the living snake with the
    /// highest score, or `None` for a draw.
    BoardFull(Option<SnakeId>),
    /// A living snake reached the goal. Holds the living snake with the highest score, or `None`
    /// for a draw.
    GoalReached(Option<SnakeId>),
    /// The tick limit ran out, which is neither a win nor a loss.
    TickLimit,
    /// The host ended it by [`Edit::End`](crate::Edit::End), with this winner or none.
    Declared(Option<SnakeId>),
    /// Nobody is on the board, and somebody left it by [`Edit::Leave`](crate::Edit::Leave). Holds
    /// the one of those with the highest score, or `None` for a draw.
    Left(Option<SnakeId>),
}

impl Outcome {
    /// Who won, if anybody did.
    pub const fn winner(self) -> Option<SnakeId> {
        match self {
            Self::LastAlive(winner) => Some(winner),
            Self::BoardFull(winner)
            | Self::GoalReached(winner)
            | Self::Declared(winner)
            | Self::Left(winner) => winner,
            Self::AllDead | Self::TickLimit => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::AllDead => "nobody is alive",
            Self::LastAlive(_) => "one snake is left",
            Self::BoardFull(_) => "the board is full",
            Self::GoalReached(_) => "the goal is reached",
            Self::TickLimit => "the tick limit ran out",
            Self::Declared(_) => "the game was ended",
            Self::Left(_) => "the survivors have left the board",
        })
    }
}
