//! The first turn of a game on the standard map.

use crate::variant::{USUAL_CHANCE, USUAL_FOOD, Variant};
use snake_core::Setup;

/// Why Battlesnake has no such start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The side is not an odd number from 7 to 25.
    #[error("the board's side is {0}, and must be an odd number from 7 to 25")]
    Side(i32),
    /// There are not 1 to 8 snakes.
    #[error("there are {0} snakes, and a start has 1 to 8")]
    Snakes(usize),
}

/// Battlesnake's standard rules and one of its starts, for 1 to 8 snakes on a square board.
///
/// The snakes start one cell in from the corners, or from the middles of the sides. More than four
/// fill the one set of places, and then the other. There is a food at the centre, and one on the
/// edge two moves from each snake, unless five or more share a board smaller than 11×11.
///
/// Each start is as likely as in the official engine, whose seeds are not ours. The same arguments
/// give the same setup in every release.
///
/// ```
/// use snake_battlesnake::standard_start;
/// use snake_core::Game;
///
/// let seed = 7;
/// let game = Game::new(&standard_start(11, 4, seed)?, seed)?;
/// assert_eq!(game.foods().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the side is not an odd number from 7 to 25, or there are not 1 to 8 snakes.
pub fn standard_start(side: i32, snakes: usize, seed: u64) -> Result<Setup, StartError> {
    let variant = Variant::standard(side);
    let board = variant.setup().food_kinds([variant.stocked_food(USUAL_FOOD, USUAL_CHANCE)]);
    // Every board that has a start has one for a single snake.
    if board.clone().battlesnake_start(1, seed).is_none() {
        return Err(StartError::Side(side));
    }
    board.battlesnake_start(snakes, seed).ok_or(StartError::Snakes(snakes))
}
