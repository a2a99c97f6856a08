use crate::{MAX_FILE_BYTES, SetupError};

/// What is wrong with a level, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {fault}")]
#[non_exhaustive]
pub struct LevelError {
    /// The line of the text, from 1.
    pub line: usize,
    /// The character of that line, from 1.
    pub column: usize,
    /// The cause.
    pub fault: LevelFault,
}

/// The cause of a [`LevelError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelFault {
    /// The text is longer than [`MAX_FILE_BYTES`].
    #[error("a level may be at most {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// There is nothing but comments and blank lines.
    #[error("the level has no rows")]
    NoRows,
    /// A row is not as wide as the first.
    #[error(
        "rows of unequal width: this one has {found} cells, and the first has {expected} (spaces \
         at either end of a row are not cells, so write . for floor there)"
    )]
    #[non_exhaustive]
    UnequalWidth {
        /// This row's width.
        found: usize,
        /// The first row's width.
        expected: usize,
    },
    /// A character means nothing in a level.
    #[error(
        "unknown character {0:?}: a level is made of # . * ^ > v < o and digits, and of letters \
         that a line such as B = solid explains"
    )]
    UnknownCharacter(char),
    /// A space stands for a cell in a row that does not begin and end with a wall.
    #[error(
        "a space is floor only in a row that begins and ends with #, so write . here (a comment is a line that begins with ;)"
    )]
    StraySpace,
    /// A digit appears once.
    #[error(
        "lone portal: {0} appears once, and must appear exactly twice (every digit is a portal, \
         and a body is drawn with the letter o)"
    )]
    LonePortal(u8),
    /// A digit appears a third time.
    #[error("portal {0} appears a third time, and must appear exactly twice")]
    ThirdPortal(u8),
    /// The mode has more players than the level has starts.
    #[error("too few starts: the level has {found} of ^ > v <, and needs {needed}")]
    #[non_exhaustive]
    TooFewStarts {
        /// The level's starts.
        found: usize,
        /// The mode's players.
        needed: usize,
    },
    /// The board is one that no setup may state.
    #[error(transparent)]
    Invalid(SetupError),
    /// A line before the board sets something that a level cannot.
    #[error(
        "unknown setting: a level can set edges, goal and tick_limit, a letter as in B = solid, and a counter as in counter keys = 1"
    )]
    UnknownSetting,
    /// A setting has a value that it cannot take. The text says which it can.
    #[error("{0}")]
    BadValue(&'static str),
    /// A setting is made a second time.
    #[error("this setting is already made")]
    RepeatedSetting,
    /// A setting comes after the first row.
    #[error("settings go before the board")]
    LateSetting,
    /// Cells of a body cannot all be joined to a head.
    #[error(
        "this body cannot be joined to a head: its cells must run in one line, from the cell behind \
         a ^ > v or < (to cross an edge, the level needs edges = wrap)"
    )]
    LooseBody,
    /// Cells that are drawn as `o` can be joined in more than one way, or in too many to try.
    #[error("it is not clear which way this body runs: draw it with ↑ → ↓ ←, each toward the head")]
    UnclearBody,
}
