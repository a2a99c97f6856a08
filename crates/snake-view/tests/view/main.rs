//! The crate as a host uses it.

#[cfg(feature = "gif")]
mod animated;
mod gliding;
mod motion;
#[cfg(feature = "picture")]
mod pictures;
#[cfg(feature = "picture")]
mod rollback;

use snake_core::{AnyGame, Direction, Edit, FoodKind, Pos, Setup, SnakeId, Start};

/// A board with no food.
fn bare(width: i32, height: i32) -> Setup {
    Setup::new(width, height).food_kinds([FoodKind::new().keep(0)])
}

fn first(game: &AnyGame) -> SnakeId {
    game.first_snake().id()
}

/// The edit that makes every cell of a snake take a step, if the board has room for that.
fn shift(game: &AnyGame, snake: SnakeId, way: Direction) -> Option<Edit> {
    let body = game.snake(snake)?.body().map(|at| game.neighbour(at, way));
    let body: Vec<Pos> = body.collect::<Option<_>>()?;
    Some(Edit::MoveSnake { snake, start: Start::body(body, game.snake(snake)?.facing()) })
}
