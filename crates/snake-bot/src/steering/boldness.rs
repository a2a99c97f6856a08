//! When a snake is *bold*: it then goes for food whatever comes after, so that it eats or dies. This
//! keeps a game from going round in circles for ever.

use snake_core::{AnyGame, Snake};

const TIMEOUT_TICKS_A_CELL: u64 = 3;
const SHORTEST_TIMEOUT: u64 = 200;
/// A player with no memory is bold once in this many timeouts.
const TIMEOUTS_A_PERIOD: u64 = 4;

/// The ticks without a meal after which a snake is bold: a few laps of the whole board.
pub(crate) fn meal_timeout(game: &AnyGame) -> u64 {
    (TIMEOUT_TICKS_A_CELL * game.floor_cells() as u64).max(SHORTEST_TIMEOUT)
}

/// A player with no memory cannot know when it last ate. So it is bold at fixed times, for long
/// enough to go once round any loop.
pub(crate) fn is_time_to_be_bold(game: &AnyGame) -> bool {
    let longest = game.snakes().map(Snake::length).max().unwrap_or_default();
    let crossing = (game.width() + game.height()) as u64;
    let lap = longest.min(game.floor_cells() as u64) + crossing;
    let period = TIMEOUTS_A_PERIOD * meal_timeout(game);
    game.tick() >= period && game.tick() % period < lap
}

/// A snake that would starve before the timeout has no need to be bold.
pub(super) fn starves_first(game: &AnyGame, snake: Snake<'_>) -> bool {
    snake.health().is_some_and(|health| u64::from(health) <= meal_timeout(game))
}
