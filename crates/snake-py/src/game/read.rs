//! A game's parts as the plain tuples from which Python makes its named ones.

use super::moves;
use snake_core::{Cell, Game, Pos, Snake};

pub type Xy = (i32, i32);

pub fn xy(at: Pos) -> Xy {
    (at.x, at.y)
}

/// As `snake_engine.Snake`: body, facing, health, score, length, owed, has_left and cause.
pub type SnakeRow = (Vec<Xy>, &'static str, Option<u32>, i32, u64, u32, bool, Option<String>);

pub fn snake_row(game: &Game, snake: Snake<'_>) -> SnakeRow {
    let remains = game.remains().find(|remains| remains.snake == snake.id());
    (
        snake.body().map(xy).collect(),
        moves::name(snake.facing()),
        snake.health(),
        snake.score(),
        snake.length(),
        snake.owed(),
        snake.has_left(),
        remains.map(|remains| remains.cause.to_string()),
    )
}

pub fn cell_name(cell: Cell) -> &'static str {
    match cell {
        Cell::Empty => "empty",
        Cell::Wall => "wall",
        Cell::Portal { .. } => "portal",
        Cell::Food(_) => "food",
        Cell::Head(_) => "head",
        Cell::Body(_) => "body",
        Cell::Piece(_) => "piece",
        _ => "other",
    }
}
