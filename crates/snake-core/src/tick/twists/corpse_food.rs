//! `corpse_food`: a dead snake leaves food on every second cell.

use crate::state::World;

/// Leaves the food of all the snakes that have died in this tick.
pub(super) fn leave_food<const EVENTS: bool>(world: &mut World) {
    for death in 0..world.deaths.count_in(world.tick) {
        leave_food_of::<EVENTS>(world, death);
    }
}

/// Leaves the food of one snake. `death` is its place among the latest deaths.
pub(crate) fn leave_food_of<const EVENTS: bool>(world: &mut World, death: usize) {
    let Some(kind) = world.config.rules.corpse_food else { return };
    let body_cells = world.deaths.body(death).len();
    for segment in (0..body_cells).step_by(2) {
        let cell = world.grid.pack(world.deaths.body(death)[segment]);
        if world.is_bare(cell) {
            world.place_food::<EVENTS>(cell, kind, None);
        }
    }
}
