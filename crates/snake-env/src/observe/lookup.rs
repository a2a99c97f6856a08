//! Small questions about a game that every kind of observation asks.

use snake_core::{AnyGame, Pos, Remains, SnakeId, cell_code};

pub(super) fn cell_count(game: &AnyGame) -> usize {
    (game.width() * game.height()) as usize
}

/// A cell's number in reading order.
pub(super) fn index_of(game: &AnyGame, at: Pos) -> usize {
    (at.y * game.width() + at.x) as usize
}

/// The viewer's body, if it died in the latest tick.
pub(crate) fn remains_of(game: &AnyGame, viewer: SnakeId) -> Option<Remains<'_>> {
    game.remains().find(|remains| remains.snake == viewer)
}

/// The viewer's head, or where it lay before the fatal move of the latest tick.
pub(super) fn head_of(game: &AnyGame, viewer: SnakeId) -> Option<Pos> {
    let living = game.snake(viewer)?.head();
    living.or_else(|| remains_of(game, viewer)?.body.first().copied())
}

/// What a byte says that its cell holds, without any hazard or piece.
pub(super) fn content_of(byte: u8) -> u8 {
    byte & !(cell_code::HAZARD | cell_code::PIECE)
}
