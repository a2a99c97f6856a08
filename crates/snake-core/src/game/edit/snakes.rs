//! Edits of snakes. Each checks all that it needs before it changes anything.

use super::EditError;
use crate::{
    Cause, Event, Pos, SetupError, SnakeId, Start,
    board::{BodyCells, SnakeState, Tile},
    rng::Dice,
    setup::{MAX_SNAKES, Placement, RoomFinder, check_health, sort_distinct},
    state::World,
    tick,
};
use alloc::vec::Vec;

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

pub(super) fn kill(world: &mut World, snake: &mut SnakeState) {
    snake.facing_before = snake.facing;
    world.kill_in_place::<true>(snake, Cause::Killed);
    let latest_death = world.deaths.count_in(world.tick) - 1;
    tick::leave_food_of::<true>(world, latest_death);
}

pub(super) fn spawn(
    world: &mut World,
    snakes: &mut Vec<SnakeState>,
    start: &Start,
    dice: &mut Dice<'_>,
) -> Result<(), SetupError> {
    if snakes.len() == MAX_SNAKES {
        return Err(SetupError::SnakeCount(MAX_SNAKES + 1));
    }
    let id = SnakeId(snakes.len() as u16);
    let snake = arrive(world, id, start, dice)?;
    snakes.push(snake);
    Ok(())
}

pub(super) fn revive(
    world: &mut World,
    snake: &mut SnakeState,
    mut start: Start,
    dice: &mut Dice<'_>,
) -> Result<(), EditError> {
    if snake.is_alive() {
        return Err(EditError::SnakeIsAlive(snake.id));
    }
    start.score = start.score.or(Some(snake.score));
    *snake = arrive(world, snake.id, &start, dice)?;
    Ok(())
}

pub(super) fn join(
    world: &mut World,
    snakes: &mut Vec<SnakeState>,
    start: &Start,
    dice: &mut Dice<'_>,
) -> Result<(), SetupError> {
    check_alive(start)?;
    match snakes.iter_mut().find(|snake| !snake.is_alive()) {
        Some(slot) => *slot = arrive(world, slot.id, start, dice)?,
        None => spawn(world, snakes, start, dice)?,
    }
    Ok(())
}

pub(super) fn move_snake(
    world: &mut World,
    snake: &mut SnakeState,
    mut start: Start,
    dice: &mut Dice<'_>,
) -> Result<(), SetupError> {
    check_alive(&start)?;
    let id = snake.id;
    let old = *snake;
    let body = find_body(world, id, &start, dice)?;
    let old_body = Vec::from_iter(BodyCells::new(&world.grid, &world.config.topology, &old));
    for at in old_body.into_iter().rev() {
        let cell = world.grid.pack(at);
        world.grid[cell] = Tile::EMPTY;
        world.events.push(Event::Vacated { snake: id, at });
    }
    world.covered -= old.cells;

    let not_laid_out = old.length().saturating_sub(body.len() as u64);
    start.owed = start.owed.max(not_laid_out.try_into().unwrap_or(u32::MAX));
    let score = start.score.unwrap_or(old.score);
    start.score = Some(score);
    start.health = start.health.or(Some(old.health as u32));
    world.events.push(Event::SnakeMoved { snake: id, score });
    *snake = enter(world, id, &start, &body);
    Ok(())
}

fn check_alive(start: &Start) -> Result<(), SetupError> {
    if start.placement == Placement::Dead { Err(SetupError::EmptyBody) } else { Ok(()) }
}

/// Finds a new or revived snake its cells, and puts it there.
fn arrive(
    world: &mut World,
    id: SnakeId,
    start: &Start,
    dice: &mut Dice<'_>,
) -> Result<SnakeState, SetupError> {
    let body = find_body(world, id, start, dice)?;
    world.events.push(Event::Spawned { snake: id, score: start.score.unwrap_or(0) });
    Ok(enter(world, id, start, &body))
}

/// The cells that `start` gives a snake, which must be empty or its own.
fn find_body(
    world: &World,
    id: SnakeId,
    start: &Start,
    dice: &mut Dice<'_>,
) -> Result<Vec<Pos>, SetupError> {
    start.check(&world.config.rules)?;
    let topology = &world.config.topology;
    let mut body = Vec::new();
    let is_free = |at| {
        let tile = world.grid[world.grid.pack(at)];
        tile == Tile::EMPTY || tile.owner() == Some(id)
    };
    let draw_head =
        |margin| RoomFinder::default().draw_head(start, margin, topology, is_free, dice);
    start.lay_out(topology, draw_head, &mut body)?;
    if let Some(&taken) = body.iter().find(|&&at| !is_free(at)) {
        return Err(SetupError::Overlap(taken));
    }
    sort_distinct(&mut body.clone())?;
    Ok(body)
}

/// Puts a snake on the cells that were found for it.
fn enter(world: &mut World, snake: SnakeId, start: &Start, body: &[Pos]) -> SnakeState {
    let entered = body.iter().rev().map(|&at| Event::Entered { snake, at, facing: start.facing });
    world.events.extend(entered);
    world.lay_snake(snake, start, body)
}
