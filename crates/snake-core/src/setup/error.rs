use super::limits::{
    LAST_TICK, MAX_COUNTERS, MAX_FOOD_KINDS, MAX_KEPT_FOODS, MAX_PIECES, MAX_RANDOM_CELLS,
    MAX_SIDE, MAX_SNAKES,
};
use crate::{Counter, Pos, counter::MAX_NAME};

/// Why a [`Setup`](crate::Setup), or a snake or food that an edit adds, was refused.
///
/// [`Setup::check`](crate::Setup::check) also names the item at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The width or the height is out of range.
    #[error("a side of the board is {0} cells, and must be 2 to {MAX_SIDE}")]
    Side(i32),
    /// There are no snakes, or too many.
    #[error("there are {0} snakes, and must be 1 to {MAX_SNAKES}")]
    SnakeCount(usize),
    /// There is no kind of food, or too many.
    #[error("there are {0} kinds of food, and must be 1 to {MAX_FOOD_KINDS}")]
    FoodKindCount(usize),
    /// A kind's chance, in millionths, is above 100%.
    #[error("a food's chance is {0} per million, which is above 100%")]
    Chance(u32),
    /// A lifetime, or a stated food's life, is 0.
    #[error("a food that lives 0 ticks could never be eaten")]
    ZeroLifetime,
    /// The kinds together would keep too many foods on the board.
    #[error("the rules keep {0} foods on the board, and may keep at most {MAX_KEPT_FOODS}")]
    TooMuchFood(u64),
    /// A food is of a kind that the rules lack.
    #[error("there is no food kind {0} (the first kind is 0)")]
    UnknownFoodKind(usize),
    /// Full health or a snake's health is 0, or a snake's is above full.
    #[error("a health of {0} is out of range: it must be at least 1, and no more than full")]
    Health(u32),
    /// There is a hazard, a storm or a snake with a stated health, while health is off.
    #[error("hazards, a storm and a snake's health need the health rule to be on")]
    HealthIsOff,
    /// The tick is too large to be played.
    #[error("the tick is {0}, and must be below {LAST_TICK}")]
    Tick(u64),
    /// Something lies outside the board.
    #[error("{0} is off the board")]
    OffBoard(Pos),
    /// A cell would hold two things.
    #[error("{0} would hold two things at once")]
    Overlap(Pos),
    /// Both ends of a pair of portals are on one cell.
    #[error("the portal at {0} has no twin")]
    LonePortal(Pos),
    /// A portal is beside another.
    #[error("the portal at {0} is beside another portal")]
    AdjacentPortals(Pos),
    /// A portal's digit is above 9.
    #[error("a portal's digit is {0}, and must be 0 to 9")]
    PortalDigit(u8),
    /// A living snake has no cells.
    #[error("a living snake needs at least one cell")]
    EmptyBody,
    /// No step leads from this cell of a body to the one before it.
    #[error(
        "a snake's body is broken at {0}: each cell must be one step from the one before, and \
         growth still to come goes in `owed`, not in a repeated cell"
    )]
    BrokenBody(Pos),
    /// A step from the neck along the facing does not reach this head.
    #[error("the snake with its head at {0} does not face away from its neck")]
    WrongFacing(Pos),
    /// A dead snake has cells, owed growth or health.
    #[error("a dead snake has no cells, owed growth or health")]
    DeadWithBody,
    /// A random start has too many cells.
    #[error(
        "a random start has {0} cells, and may have at most {MAX_RANDOM_CELLS} (the rest can be owed)"
    )]
    LongRandomStart(u32),
    /// A random start fits nowhere inside its margin.
    #[error("there is no room for a random start inside its margin")]
    NoRoom,
    /// Food flees, or the storm closes in, every 0 ticks.
    #[error("nothing can happen every 0 ticks: `flees_every` and a storm's `every` start at 1")]
    ZeroPeriod,
    /// The storm's damage is 0.
    #[error("a storm's damage must be at least 1")]
    HarmlessStorm,
    /// No [`Piece`](crate::Piece) may have this letter.
    #[error(
        "{0:?} cannot be a letter of your own: take any printable ASCII character but a digit, a \
         space and # . * ^ > v V < o ; ="
    )]
    PieceLetter(char),
    /// A solid piece and a flat piece have this letter, so a printed board could not tell them apart.
    #[error("{0:?} is the letter of both a solid piece and a flat piece")]
    SharedLetter(char),
    /// There are too many pieces.
    #[error("a board may hold at most {MAX_PIECES} pieces")]
    TooManyPieces,
    /// No [`Counter`] may have this name or index.
    #[error(
        "`{0}` cannot be a counter: a name is 1 to {MAX_NAME} letters, digits or _, and an index \
         is below 65535"
    )]
    CounterName(Counter),
    /// Too many counters differ from 0.
    #[error("a game may keep at most {MAX_COUNTERS} counters")]
    TooManyCounters,
}
