use crate::{Pos, SetupError, SnakeId, setup::MAX_EDITS_A_TURN};

/// Why an [`Edit`](crate::Edit) was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The result would be a position that no setup may state.
    #[error(transparent)]
    Invalid(#[from] SetupError),
    /// The cell does not hold what the edit removes.
    #[error("{0} does not hold what the edit removes")]
    NothingToRemove(Pos),
    /// The id is from another game.
    #[error("this game has no snake {0}")]
    UnknownSnake(SnakeId),
    /// The edit needs a living snake.
    #[error("snake {0} is dead")]
    SnakeIsDead(SnakeId),
    /// The edit needs a dead snake.
    #[error("snake {0} is alive")]
    SnakeIsAlive(SnakeId),
    /// The edit moves a food, and this cell holds none.
    #[error("{0} holds no food")]
    NoFood(Pos),
    /// The edit needs a random empty cell, and there is none.
    #[error("no cell is empty")]
    NoEmptyCell,
    /// The edit moves a piece, and this cell holds none.
    #[error("{0} holds no piece")]
    NoPiece(Pos),
    /// Several snakes are moved at once, and this one is listed twice.
    #[error("snake {0} is moved twice in one edit")]
    RepeatedSnake(SnakeId),
    /// Several snakes are moved at once, and this one's start is random.
    #[error("snake {0} is moved with others, so its start must state its body")]
    RandomStart(SnakeId),
    /// A mechanic has made too many edits in one turn.
    #[error("a turn may make at most {MAX_EDITS_A_TURN} edits: does the mechanic loop for ever?")]
    TurnTooLong,
}
