//! `storm`: hazards close in from the sides, a ring of cells at a time.

use crate::{Event, Storm, board::ring_cells, state::World};

pub(super) fn close_in<const EVENTS: bool>(world: &mut World) {
    let Some(Storm { every, damage }) = world.config.rules.storm else { return };
    if !world.is_due(every) {
        return;
    }
    let Some(depth) = world.grid.outermost_clear_ring() else { return };
    let topology = &world.config.topology;
    for at in ring_cells(topology.width, topology.height, depth) {
        let cell = world.grid.pack(at);
        if world.grid.hazard(cell) == 0 {
            world.grid.set_hazard(cell, damage);
            world.report::<EVENTS>(Event::HazardChanged { at, damage });
        }
    }
}
