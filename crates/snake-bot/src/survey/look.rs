//! Small questions about a game that need no search.

use snake_core::{AnyGame, Cell, Direction, Food, Growth, HeadOn, MoveSet, Pos, Snake};

/// The cell that a move takes the head to. There is none past a solid edge, or for a dead snake.
pub(crate) fn target(game: &AnyGame, snake: Snake<'_>, turn: Direction) -> Option<Pos> {
    game.neighbour(snake.head()?, turn)
}

/// The safe moves that need no help from a rival or, if there are none, all safe moves.
///
/// Under `fair_head_ons` a charge at a shorter rival's head counts as safe. But it wins only if
/// that rival is held or charges back. Any other move of the rival's leaves its neck in the way.
pub(crate) fn sound_moves(game: &AnyGame, snake: Snake<'_>) -> MoveSet {
    let safe = snake.safe_move_set();
    if !game.rules().fair_head_ons {
        return safe;
    }
    let sound: MoveSet = safe.into_iter().filter(|&turn| !is_charge(game, snake, turn)).collect();
    if sound.is_empty() { safe } else { sound }
}

/// Whether a move is into the head of a rival that leaves a neck there when it moves.
fn is_charge(game: &AnyGame, snake: Snake<'_>, turn: Direction) -> bool {
    match target(game, snake, turn).and_then(|to| game.cell(to)) {
        Some(Cell::Head(id)) => game.snake(id).is_some_and(|rival| rival.length() > 1),
        _ => false,
    }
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

/// The chance that a rival kills a head that makes this move, if each picks any of its safe moves.
/// A rival kills head-on, or by eating so that its tail stays in the way.
pub(crate) fn risk(game: &AnyGame, snake: Snake<'_>, turn: Direction) -> f32 {
    let to = target(game, snake, turn);
    let mut chance_of_surviving = 1.0;
    for rival in game.snakes().filter(|rival| rival.id() != snake.id()) {
        let meeting_kills = !wins_head_on(game, snake, rival);
        let meal_keeps_tail = game.rules().growth == Growth::AtOnce && rival.tail() == to;
        let kills = |&reply: &Direction| {
            (meeting_kills && target(game, rival, reply) == to)
                || (meal_keeps_tail && food_ahead(game, rival, reply).is_some())
        };
        let replies = sound_moves(game, rival);
        let killing = replies.into_iter().filter(kills).count();
        chance_of_surviving *= 1.0 - killing as f32 / replies.len().max(1) as f32;
    }
    1.0 - chance_of_surviving
}

pub(crate) fn wins_head_on(game: &AnyGame, snake: Snake<'_>, rival: Snake<'_>) -> bool {
    game.rules().head_on == HeadOn::LongerWins && snake.length() > rival.length()
}
