//! What food is worth to a bot. A food that is worth less than 0 is *poison*.

use super::look::food_ahead;
use snake_core::{AnyGame, Direction, HeadOn, Pos, Snake};

const POINT_WORTH: i64 = 4;
const CELL_WORTH: i64 = 1;
/// What a cell of length is worth where the longer snake wins a head-on.
const FIGHTING_CELL_WORTH: i64 = 8;
/// The most cells, gained or lost in one meal, that count.
const MOST_CELLS: i64 = 3;

/// What eating a food of this kind is worth.
pub(crate) fn worth(game: &AnyGame, kind: usize) -> i64 {
    let kind = &game.rules().food_kinds[kind];
    let length_wins = game.rules().head_on == HeadOn::LongerWins && game.snakes().len() > 1;
    let cell_worth = if length_wins { FIGHTING_CELL_WORTH } else { CELL_WORTH };
    let cells = i64::from(kind.growth) - i64::from(kind.shrink);
    POINT_WORTH * i64::from(kind.points) + cell_worth * cells.clamp(-MOST_CELLS, MOST_CELLS)
}

/// The worth that a move would lose by eating poison, or 0.
pub(crate) fn poison_at(game: &AnyGame, snake: Snake<'_>, turn: Direction) -> i64 {
    let Some(food) = food_ahead(game, snake, turn) else { return 0 };
    let loss = -worth(game, food.kind);
    loss.max(0)
}

/// The nearest food that is no poison, whatever lies between.
pub(crate) fn nearest_food(game: &AnyGame, from: Pos) -> Option<Pos> {
    let wholesome = game.foods().filter(|food| worth(game, food.kind) >= 0);
    wholesome.map(|food| food.at).min_by_key(|&at| game.distance(from, at))
}
