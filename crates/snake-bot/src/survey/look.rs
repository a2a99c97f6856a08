//! Small questions about a game that need no search.

use snake_core::{AnyGame, Cell, Direction, Food, Pos, Snake};

/// The cell that a move takes the head to. There is none past a solid edge, or for a dead snake.
pub(crate) fn target(game: &AnyGame, snake: Snake<'_>, turn: Direction) -> Option<Pos> {
    game.neighbour(snake.head()?, turn)
}

pub(crate) fn food_at(game: &AnyGame, at: Pos) -> Option<Food> {
    match game.cell(at)? {
        Cell::Food(food) => Some(food),
        _ => None,
    }
}

/// The food that a move would eat.
pub(crate) fn food_ahead(game: &AnyGame, snake: Snake<'_>, turn: Direction) -> Option<Food> {
    food_at(game, target(game, snake, turn)?)
}

/// The living rival whose head is nearest, whatever lies between.
pub(crate) fn nearest_rival<'a>(game: &'a AnyGame, snake: Snake<'_>) -> Option<Snake<'a>> {
    let head = snake.head()?;
    let rivals = game.snakes().filter(|rival| rival.is_alive() && rival.id() != snake.id());
    rivals.min_by_key(|rival| rival.head().map(|other| game.distance(head, other)))
}
