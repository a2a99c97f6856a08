//! Plays a trace's ticks on the search position.

use crate::{
    compare::{compare, living_snake},
    trace::Tick,
};
use serde_json::Value;
use snake_bot::Position;
use snake_core::{Direction, Input};

/// The position after a tick, or `None` if a living snake is held, which a position cannot play.
pub fn after<'a>(mut position: Position<'a>, inputs: &[Input]) -> Option<Position<'a>> {
    let mut moves = Vec::new();
    for (snake, &input) in inputs.iter().enumerate() {
        moves.push(match (input, position.facing(snake)) {
            (Input::Go(direction), _) => direction,
            (Input::KeepGoing, Some(facing)) => facing,
            (_, Some(_)) => return None,
            // Any move will do for the dead.
            (_, None) => Direction::Up,
        });
    }
    position.step(&moves);
    Some(position)
}

pub fn check(position: &Position<'_>, tick: &Tick) -> Result<(), String> {
    let ours = Vec::from_iter((0..position.snake_count()).map(|snake| describe(position, snake)));
    // A position keeps no cause of death.
    let without_cause = |snake: &Value| if snake.is_string() { Value::Null } else { snake.clone() };
    let traced = Vec::from_iter(tick.snakes.iter().map(without_cause));
    compare("the position's snakes", ours, traced)?;
    compare("the position's foods", position.foods().count(), tick.foods)?;
    compare("the position's over", position.is_over(), tick.over)
}

fn describe(position: &Position<'_>, snake: usize) -> Value {
    if let Some(head) = position.head(snake)
        && let Some(tail) = position.tail(snake)
    {
        return living_snake(head, tail, position.length(snake), position.health(snake));
    }
    Value::Null
}
