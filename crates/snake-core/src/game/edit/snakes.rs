//! Edits of a snake where it lies. Each checks all that it needs before it changes anything.

use super::EditError;
use crate::{
    Cause, Event, Pos, SetupError, SnakeId, board::SnakeState, setup::check_health, state::World,
    tick,
};

pub(super) fn known(snakes: &mut [SnakeState], id: SnakeId) -> Result<&mut SnakeState, EditError> {
    snakes.get_mut(id.index()).ok_or(EditError::UnknownSnake(id))
}

pub(super) fn living(snakes: &mut [SnakeState], id: SnakeId) -> Result<&mut SnakeState, EditError> {
    let snake = known(snakes, id)?;
    if snake.is_alive() { Ok(snake) } else { Err(EditError::SnakeIsDead(id)) }
}

pub(super) fn grow(world: &mut World, snake: &mut SnakeState, cells: u32) {
    snake.owe(cells);
    world.events.push(Event::Resized { snake: snake.id, length: snake.length() });
}

pub(super) fn set_health(
    world: &mut World,
    snake: &mut SnakeState,
    health: u32,
) -> Result<(), SetupError> {
    check_health(health, &world.config.rules)?;
    snake.health = health.into();
    world.events.push(Event::HealthChanged { snake: snake.id, health });
    Ok(())
}

pub(super) fn kill(world: &mut World, snake: &mut SnakeState, cause: Cause, hit: Option<Pos>) {
    world.kill_standing::<true>(snake, cause, hit);
    let latest_death = world.deaths.count_in(world.tick) - 1;
    tick::leave_food_of::<true>(world, latest_death);
}

pub(super) fn crash(world: &mut World, snake: &mut SnakeState, hit: Pos) -> Result<(), SetupError> {
    let topology = &world.config.topology;
    let is_in_reach =
        (-1..=topology.width).contains(&hit.x) && (-1..=topology.height).contains(&hit.y);
    if !is_in_reach {
        return Err(SetupError::OffBoard(hit));
    }
    kill(world, snake, Cause::Crashed, Some(hit));
    Ok(())
}

pub(super) fn leave(world: &mut World, snake: &mut SnakeState) {
    world.lift_snake(snake);
    *snake = SnakeState { has_left: true, ..SnakeState::dead(snake.id, snake.facing, snake.score) };
    world.events.push(Event::Left { snake: snake.id });
}
