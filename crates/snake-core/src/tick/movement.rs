//! Stages 1 to 4: what each snake does by itself.

use super::collide::{suspect_collision, suspect_swap};
use crate::{
    Cause, Direction, Growth, Input, Reversal,
    board::{Link, Motion, PackedPos, SnakeState, Tile},
    cold::cold_path,
    state::World,
};

/// The cell that a snake is about to enter.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub cell: PackedPos,
    link: Link,
    pub holds: Tile,
    hazard: u32,
}

/// Stage 1. Says whether the snake moves.
#[inline(always)]
pub(super) fn steer(world: &mut World, snake: &mut SnakeState, input: Input) -> bool {
    if !snake.is_alive() {
        return false;
    }
    let facing = snake.facing;
    let direction = if let Input::Go(direction) = input {
        direction
    } else {
        cold_path();
        if input == Input::Hold {
            snake.motion = Motion::Still;
            return false;
        }
        facing
    };
    snake.facing_before = facing;
    snake.owed_before = snake.owed;
    snake.motion = Motion::Moving;
    snake.facing = if direction.is_opposite(facing) { reverse(world, facing) } else { direction };
    true
}

/// The way that a snake goes when it is told to turn round.
#[inline(always)]
fn reverse(world: &mut World, facing: Direction) -> Direction {
    cold_path();
    match world.config.rules.reversal {
        Reversal::Ignore => facing,
        Reversal::Fatal => {
            suspect_collision(world);
            facing.opposite()
        }
    }
}

/// Stage 2.
#[inline(always)]
pub(super) fn aim(world: &World, head: PackedPos, facing: Direction) -> Target {
    let (cell, link) = world.grid.step(&world.config.topology, head, facing);
    Target { cell, link, holds: world.grid[cell], hazard: world.grid.hazard(cell) }
}

/// Stage 2, where the next cell is empty and harmless, as it nearly always is.
#[inline(always)]
pub(super) fn aim_at_open_ground(world: &World, snake: &SnakeState) -> Option<Target> {
    let cell = world.grid.beside(snake.ends.head, snake.facing);
    let link = Link::plain(snake.facing);
    let open = world.grid[cell] == Tile::EMPTY && world.grid.hazard(cell) == 0;
    open.then_some(Target { cell, link, holds: Tile::EMPTY, hazard: 0 })
}

/// Stage 3. Says whether the snake survives. One that dies here leaves the board at once, and so
/// blocks nobody.
#[inline(always)]
pub(super) fn survive_ground<const EVENTS: bool>(
    world: &mut World,
    snake: &mut SnakeState,
    target: Target,
) -> bool {
    match health_on(world, target, snake.health) {
        Ok(health) => snake.health = health,
        Err(cause) => {
            world.kill_in_place::<EVENTS>(snake, cause);
            return false;
        }
    }
    true
}

/// The health that a snake has on reaching `target`, or what kills it there.
#[inline(always)]
pub(super) fn health_on(world: &World, target: Target, health: i64) -> Result<i64, Cause> {
    let health = health - world.config.move_cost - i64::from(target.hazard);
    match target.holds {
        food if food.is_food() => Ok(world.config.full_health),
        _ if health <= 0 => Err(Cause::Starved),
        Tile::BORDER => Err(Cause::Edge),
        Tile::WALL => Err(Cause::Wall),
        Tile::PIECE => Err(Cause::Crashed),
        _ => Ok(health),
    }
}

/// Stage 4, first half: the head moves off its cell, and the tail leaves or pays for growth.
#[inline(always)]
pub(super) fn leave<const EVENTS: bool>(world: &mut World, snake: &mut SnakeState, target: Target) {
    let neck = snake.ends.head;
    snake.ends.head = target.cell;
    snake.ends_before.head = neck;
    world.grid[neck] = world.grid[neck].into_body(target.link);
    if target.holds.is_head()
        && let Some(other) = target.holds.owner()
    {
        suspect_swap(world, snake.id, other);
    }
    if !target.holds.is_food() {
        return move_tail::<EVENTS>(world, snake);
    }
    let food = world.foods.get(&world.grid, target.cell);
    let growth = food.map_or(0, |food| world.config.rules.food_kinds[food.kind].growth);
    match world.config.rules.growth {
        Growth::AtOnce => {
            snake.owe(growth);
            move_tail::<EVENTS>(world, snake);
        }
        Growth::NextTick => {
            move_tail::<EVENTS>(world, snake);
            snake.owe(growth);
        }
    }
}

#[inline(always)]
fn move_tail<const EVENTS: bool>(world: &mut World, snake: &mut SnakeState) {
    snake.ends_before.tail = snake.ends.tail;
    if snake.owed == 0 {
        return world.vacate_tail::<EVENTS>(snake);
    }
    cold_path();
    snake.owed -= 1;
    snake.cells += 1;
    world.covered += 1;
    if world.covered >= world.grid.floor() {
        world.request_resolve();
    }
}

/// Stage 4, second half.
#[inline(always)]
pub(super) fn enter<const EVENTS: bool>(world: &mut World, snake: &SnakeState) {
    if snake.motion != Motion::Moving {
        cold_path();
    } else if world.grid[snake.ends.head] == Tile::EMPTY {
        world.place_head::<EVENTS>(snake.id, snake.ends.head, snake.facing);
    } else {
        enter_taken_cell::<EVENTS>(world, snake);
    }
}

/// A food is taken off the board, to be scored in stage 6. If the cell holds a snake, the head
/// stays off the board until stage 5 has judged the collision.
#[cold]
fn enter_taken_cell<const EVENTS: bool>(world: &mut World, snake: &SnakeState) {
    let Some(food) = world.foods.take(&mut world.grid, snake.ends.head) else {
        return suspect_collision(world);
    };
    world.reached.push(food);
    world.place_head::<EVENTS>(snake.id, snake.ends.head, snake.facing);
    world.request_resolve();
}
