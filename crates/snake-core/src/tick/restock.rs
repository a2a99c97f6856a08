//! Stage 8: foods expire and appear. Seeded results are kept for good, so no draw may change.

use super::{
    empty_cells::{count_empty_cells, draw_empty_cell},
    twists,
};
use crate::{Event, FoodKind, board::SnakeState, rng::Dice, state::World};

#[inline]
pub(super) fn restock<const EVENTS: bool>(
    world: &mut World,
    snakes: &[SnakeState],
    dice: &mut Dice<'_>,
) {
    let mut next_due = world.config.last_tick;
    if world.config.has_twists {
        twists::before_expiry::<EVENTS>(world);
        expire::<EVENTS>(world);
        twists::after_expiry::<EVENTS>(world, snakes);
        next_due = next_due.min(twists::next_due(world));
    } else {
        expire::<EVENTS>(world);
    }
    let mut is_settled = true;
    if world.config.restocks {
        is_settled = add_foods::<EVENTS>(world, dice);
    }
    if is_settled {
        world.next_resolve = next_due.min(world.foods.next_deadline());
    } else {
        world.request_resolve();
    }
}

#[inline]
fn expire<const EVENTS: bool>(world: &mut World) {
    while world.foods.next_deadline() <= world.tick {
        let Some(food) = world.foods.take_expired(&mut world.grid, world.tick) else { return };
        world.report::<EVENTS>(Event::FoodRemoved { at: food.cell.pos(), kind: food.kind });
    }
}

/// Tops up each kind and rolls its chance. Says whether no more will be added until a food goes.
#[inline(never)]
fn add_foods<const EVENTS: bool>(world: &mut World, dice: &mut Dice<'_>) -> bool {
    let mut is_settled = true;
    for index in 0..world.config.rules.food_kinds.len() {
        let kind = world.config.rules.food_kinds[index];
        top_up::<EVENTS>(world, index, dice);
        if kind.rolls_at(world.foods.count(index)) {
            let roll = dice.below(FoodKind::CERTAIN);
            if roll < kind.chance_per_million {
                place_at_random::<EVENTS>(world, index, dice);
            }
        }
        let count = world.foods.count(index);
        is_settled &= count >= kind.keep && !kind.rolls_at(count);
    }
    is_settled
}

/// Places foods of a kind until it has its stock, or the board has no room.
pub(super) fn top_up<const EVENTS: bool>(world: &mut World, kind: usize, dice: &mut Dice<'_>) {
    let keep = world.config.rules.food_kinds[kind].keep;
    let missing = keep.saturating_sub(world.foods.count(kind));
    for _ in 0..missing.min(count_empty_cells(world)) {
        place_at_random::<EVENTS>(world, kind, dice);
    }
}

fn place_at_random<const EVENTS: bool>(world: &mut World, kind: usize, dice: &mut Dice<'_>) {
    if let Some(cell) = draw_empty_cell(world, dice) {
        world.place_food::<EVENTS>(cell, kind, None);
    }
}
