//! `flees_every`: a food steps away from the nearest head.

use crate::{
    Direction, Pos,
    board::{PackedPos, SnakeState, living_heads},
    state::World,
};
use alloc::vec::Vec;

pub(super) fn flee<const EVENTS: bool>(world: &mut World, snakes: &[SnakeState]) {
    let kind_count = world.config.rules.food_kinds.len();
    if !(0..kind_count).any(|kind| flees_now(world, kind)) {
        return;
    }
    world.with_scratch(|world, fleeing| {
        list_fleeing_foods(world, fleeing);
        for &from in &*fleeing {
            if let Some(to) = best_escape(world, snakes, from) {
                world.move_food::<EVENTS>(world.grid.pack(from), to);
            }
        }
    });
}

fn flees_now(world: &World, kind: usize) -> bool {
    world.config.rules.food_kinds[kind].flees_every.is_some_and(|every| world.is_due(every))
}

/// Lists the cells of the foods that flee in this tick, in reading order.
fn list_fleeing_foods(world: &World, fleeing: &mut Vec<Pos>) {
    for food in world.foods.unordered() {
        if flees_now(world, food.kind) {
            fleeing.push(food.cell.pos());
        }
    }
    fleeing.sort_unstable();
}

/// The bare cell one step from `from` that is furthest from the heads, if any is further.
fn best_escape(world: &World, snakes: &[SnakeState], from: Pos) -> Option<PackedPos> {
    let topology = &world.config.topology;
    let to_nearest_head = |at| living_heads(snakes).map(|head| topology.distance(head, at)).min();
    let mut best = None;
    let mut best_distance = to_nearest_head(from)?;
    for direction in Direction::ALL {
        let (cell, _) = world.grid.step(topology, world.grid.pack(from), direction);
        if !world.is_bare(cell) {
            continue;
        }
        let distance = to_nearest_head(cell.pos())?;
        if distance > best_distance {
            best = Some(cell);
            best_distance = distance;
        }
    }
    best
}
