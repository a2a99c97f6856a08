//! Edits that lay a snake out from a start. Each checks all that it needs before it changes anything.

use super::{
    EditError,
    snakes::{known, living},
};
use crate::{
    Event, Pos, SetupError, SnakeId, Start,
    board::{SnakeState, Tile},
    rng::Dice,
    setup::{MAX_SNAKES, RoomFinder, sort_distinct},
    state::State,
};
use alloc::vec::Vec;

pub(super) fn spawn(
    state: &mut State,
    start: &Start,
    dice: &mut Dice<'_>,
) -> Result<(), SetupError> {
    if state.snakes.len() == MAX_SNAKES {
        return Err(SetupError::SnakeCount(MAX_SNAKES + 1));
    }
    let snake = arrive(state, SnakeId::from_index(state.snakes.len()), start, dice)?;
    state.snakes.push(snake);
    Ok(())
}

pub(super) fn revive(
    state: &mut State,
    id: SnakeId,
    mut start: Start,
    dice: &mut Dice<'_>,
) -> Result<(), EditError> {
    let snake = known(&mut state.snakes, id)?;
    if snake.is_alive() {
        return Err(EditError::SnakeIsAlive(id));
    }
    start.score = start.score.or(Some(snake.score));
    state.snakes[id.index()] = arrive(state, id, &start, dice)?;
    Ok(())
}

pub(super) fn join(
    state: &mut State,
    start: &Start,
    dice: &mut Dice<'_>,
) -> Result<(), SetupError> {
    check_present(start)?;
    let Some(free) = state.snakes.iter().position(|snake| !snake.is_alive()) else {
        return spawn(state, start, dice);
    };
    state.snakes[free] = arrive(state, SnakeId::from_index(free), start, dice)?;
    Ok(())
}

pub(super) fn move_snake(
    state: &mut State,
    id: SnakeId,
    start: Start,
    dice: &mut Dice<'_>,
) -> Result<(), EditError> {
    living(&mut state.snakes, id)?;
    check_present(&start)?;
    let body = find_body(state, &[id], &start, dice)?;
    carry_out_moves(state, [Move { id, start, body }].into());
    Ok(())
}

pub(super) fn move_snakes(
    state: &mut State,
    starts: Vec<(SnakeId, Start)>,
    dice: &mut Dice<'_>,
) -> Result<(), EditError> {
    let mut movers = Vec::new();
    for &(id, ref start) in &starts {
        living(&mut state.snakes, id)?;
        if movers.contains(&id) {
            return Err(EditError::RepeatedSnake(id));
        }
        // It would draw before a later snake could be refused.
        if start.is_random() {
            return Err(EditError::RandomStart(id));
        }
        check_present(start)?;
        movers.push(id);
    }

    let mut moves = Vec::new();
    let mut new_cells = Vec::new();
    for (id, start) in starts {
        let body = find_body(state, &movers, &start, dice)?;
        new_cells.extend_from_slice(&body);
        // More cells than the board has must overlap. Saying so now bounds the memory.
        if new_cells.len() > state.world.config.topology.area() as usize {
            sort_distinct(&mut new_cells)?;
        }
        moves.push(Move { id, start, body });
    }
    sort_distinct(&mut new_cells)?;
    carry_out_moves(state, moves);
    Ok(())
}

/// A living snake, and the checked cells that it is to lie on.
struct Move {
    id: SnakeId,
    start: Start,
    body: Vec<Pos>,
}

/// Every snake leaves its cells before any enters its new ones, so they can take each other's.
fn carry_out_moves(state: &mut State, mut moves: Vec<Move>) {
    for Move { id, start, body } in &mut moves {
        let snake = &mut state.snakes[id.index()];
        let not_laid_out = snake.length().saturating_sub(body.len() as u64);
        start.owed = start.owed.max(not_laid_out.try_into().unwrap_or(u32::MAX));
        start.score = start.score.or(Some(snake.score));
        start.health = start.health.or(Some(snake.health as u32));
        state.world.lift_snake(snake);
    }
    for Move { id, start, body } in moves {
        state.world.events.push(Event::SnakeMoved { snake: id, score: start.score.unwrap_or(0) });
        state.snakes[id.index()] = enter(state, id, &start, &body);
    }
}

fn check_present(start: &Start) -> Result<(), SetupError> {
    if start.is_absent() { Err(SetupError::EmptyBody) } else { Ok(()) }
}

/// Finds a new or revived snake its cells, and puts it there.
fn arrive(
    state: &mut State,
    id: SnakeId,
    start: &Start,
    dice: &mut Dice<'_>,
) -> Result<SnakeState, SetupError> {
    let body = find_body(state, &[], start, dice)?;
    state.world.events.push(Event::Spawned { snake: id, score: start.score.unwrap_or(0) });
    Ok(enter(state, id, start, &body))
}

/// The cells that `start` gives a snake. Each must be empty, or belong to one of the `movers`.
fn find_body(
    state: &State,
    movers: &[SnakeId],
    start: &Start,
    dice: &mut Dice<'_>,
) -> Result<Vec<Pos>, SetupError> {
    let world = &state.world;
    start.check(&world.config.rules)?;
    let topology = &world.config.topology;
    let is_free = |at| {
        let tile = world.grid[world.grid.pack(at)];
        tile == Tile::EMPTY || tile.owner().is_some_and(|owner| movers.contains(&owner))
    };
    let may_be_drawn = |at| is_free(at) && world.host.flat_piece(at).is_none();
    let others =
        state.snakes.iter().filter(|snake| snake.is_alive() && !movers.contains(&snake.id));
    let other_heads = others.map(|snake| snake.ends.head.pos());
    let head = RoomFinder::default().draw_head(start, topology, may_be_drawn, other_heads, dice);

    let mut body = Vec::new();
    start.lay_out(topology, head, &mut body)?;
    if let Some(&taken) = body.iter().find(|&&at| !is_free(at)) {
        return Err(SetupError::Overlap(taken));
    }
    sort_distinct(&mut body.clone())?;
    Ok(body)
}

/// Puts a snake on the cells that were found for it.
fn enter(state: &mut State, snake: SnakeId, start: &Start, body: &[Pos]) -> SnakeState {
    let entered = body.iter().rev().map(|&at| Event::Entered { snake, at, facing: start.facing });
    state.world.events.extend(entered);
    state.world.lay_snake(snake, start, body)
}
