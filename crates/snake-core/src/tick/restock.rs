//! Stage 8: foods expire and appear. Seeded results are kept for good, so no draw may change.

use super::{
    bare_cells::{count_bare_cells, draw_among},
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

#[inline(always)]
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
                place_at_random::<EVENTS>(world, index, 1, dice);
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
    if missing > 0 {
        place_at_random::<EVENTS>(world, kind, missing, dice);
    }
}

/// Places this many `foods`, as far as there is room.
fn place_at_random<const EVENTS: bool>(
    world: &mut World,
    kind: usize,
    foods: u32,
    dice: &mut Dice<'_>,
) {
    let room = count_bare_cells(world);
    for placed in 0..foods.min(room) {
        if let Some(cell) = draw_among(room - placed, world, dice) {
            world.place_food::<EVENTS>(cell, kind, None);
        }
    }
}
