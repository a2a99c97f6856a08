//! Small questions about a game that every kind of observation asks.

use snake_core::{AnyGame, Pos, Remains, SnakeId};

pub(super) fn cell_count(game: &AnyGame) -> usize {
    (game.width() * game.height()) as usize
}

/// A cell's number in reading order.
pub(super) fn index_of(game: &AnyGame, at: Pos) -> usize {
    (at.y * game.width() + at.x) as usize
}

/// The viewer's body, if it died in the latest tick.
pub(super) fn remains_of(game: &AnyGame, viewer: SnakeId) -> Option<Remains<'_>> {
    game.remains().find(|remains| remains.snake == viewer)
}
