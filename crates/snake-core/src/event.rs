use crate::{Direction, Pos, SnakeId};
use core::fmt;

/// Something that a tick or an edit did. Applied in order, events rebuild the board.
///
/// A tick reports, in this order:
///
/// 1. the cells that snakes left, and the deaths, each after its snake's cells;
/// 2. the cells that heads entered;
/// 3. the foods that heads reached;
/// 4. the end of the game, or else the foods that expired and then the foods placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A snake left a cell, which is now empty.
    #[non_exhaustive]
    Vacated {
        /// Who left.
        snake: SnakeId,
        /// The cell.
        at: Pos,
    },
    /// A snake's head entered a cell, replacing any food there. Its old head is now body.
    #[non_exhaustive]
    Entered {
        /// Who entered.
        snake: SnakeId,
        /// The cell.
        at: Pos,
        /// The snake's facing.
        facing: Direction,
    },
    /// A snake died and left the board. [`Game::remains`](crate::Game::remains) can still draw it.
    #[non_exhaustive]
    Died {
        /// Who died.
        snake: SnakeId,
        /// Why.
        cause: Cause,
    },
    /// A snake ate a food and survived.
    #[non_exhaustive]
    Ate {
        /// Who ate.
        snake: SnakeId,
        /// Where the food was.
        at: Pos,
        /// An index into [`Rules::food_kinds`](crate::Rules::food_kinds).
        kind: usize,
        /// What the food was worth.
        points: i32,
    },
    /// A food appeared.
    #[non_exhaustive]
    FoodPlaced {
        /// The cell.
        at: Pos,
        /// An index into [`Rules::food_kinds`](crate::Rules::food_kinds).
        kind: usize,
    },
    /// A food went uneaten: it expired, an edit took it, or every head that reached it died.
    #[non_exhaustive]
    FoodRemoved {
        /// The cell, which is now empty.
        at: Pos,
        /// An index into [`Rules::food_kinds`](crate::Rules::food_kinds).
        kind: usize,
    },
    /// The game ended.
    #[non_exhaustive]
    Ended {
        /// How.
        outcome: Outcome,
    },
    /// An edit built a wall.
    #[non_exhaustive]
    WallPlaced {
        /// The cell.
        at: Pos,
    },
    /// An edit took a wall away.
    #[non_exhaustive]
    WallRemoved {
        /// The cell, which is now empty.
        at: Pos,
    },
    /// An edit placed, replaced or removed a hazard.
    #[non_exhaustive]
    HazardChanged {
        /// The cell.
        at: Pos,
        /// The damage there now, or 0 for none.
        damage: u32,
    },
    /// An edit grew or shrank a snake. Any cells that it lost were reported just before.
    #[non_exhaustive]
    Resized {
        /// Who changed.
        snake: SnakeId,
        /// Its length now.
        length: u64,
    },
    /// An edit changed a score.
    #[non_exhaustive]
    Scored {
        /// Whose score.
        snake: SnakeId,
        /// The points given.
        points: i32,
    },
    /// An edit added or revived a snake. Its cells follow as [`Entered`](Self::Entered), tail first.
    #[non_exhaustive]
    Spawned {
        /// Who arrived.
        snake: SnakeId,
    },
}

/// Why a snake died. Where several fit, the first of these is given.
///
/// Displays as `starved`, `edge`, `wall`, `self`, `body`, `head-on` or `killed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// Its health ran out.
    Starved,
    /// It left the board.
    Edge,
    /// It hit a wall.
    Wall,
    /// It hit its own body, or made a fatal reversal.
    OwnBody,
    /// It hit another snake's body or held head, or two heads swapped cells.
    OtherBody,
    /// It shared a target with another head, and did not win.
    HeadOn,
    /// [`Edit::Kill`](crate::Edit::Kill).
    Killed,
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
        })
    }
}

/// How a game ended. Where several fit, the first of these is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// Nobody is alive.
    AllDead,
    /// Of several snakes, this one is left.
    LastAlive(SnakeId),
    /// Snakes cover every cell but walls and portals. Holds the living snake with the highest
    /// score, or `None` for a draw.
    BoardFull(Option<SnakeId>),
    /// A living snake reached the goal. Holds the living snake with the highest score, or `None`
    /// for a draw.
    GoalReached(Option<SnakeId>),
    /// The tick limit ran out, which is neither a win nor a loss.
    TickLimit,
}

impl Outcome {
    /// Who won, if anybody did.
    pub const fn winner(self) -> Option<SnakeId> {
        match self {
            Self::LastAlive(winner) => Some(winner),
            Self::BoardFull(winner) | Self::GoalReached(winner) => winner,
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
        })
    }
}
