//! Edits of foods, terrain and rules. Each checks all that it needs before it changes anything.

use super::EditError;
use crate::{
    Edges, Event, FoodKind, Pos, Rules, SetupError,
    board::{BodyCells, FoodEntry, PackedPos, Portal, Tile, Topology},
    rng::Dice,
    setup::{check_body, check_portals_apart, check_rules},
    state::{State, World},
    tick,
};
use alloc::vec::Vec;

pub(super) fn on_board(world: &World, at: Pos) -> Result<PackedPos, SetupError> {
    if world.config.topology.contains(at) {
        Ok(world.grid.pack(at))
    } else {
        Err(SetupError::OffBoard(at))
    }
}

pub(super) fn empty_cell(world: &World, at: Pos) -> Result<PackedPos, SetupError> {
    let cell = on_board(world, at)?;
    if world.grid[cell] == Tile::EMPTY { Ok(cell) } else { Err(SetupError::Overlap(at)) }
}

pub(super) fn random_cell(world: &World, dice: &mut Dice<'_>) -> Result<PackedPos, EditError> {
    tick::draw_bare_cell(world, dice).ok_or(EditError::NoEmptyCell)
}

pub(super) fn known_kind(world: &World, kind: usize) -> Result<usize, SetupError> {
    if kind < world.config.rules.food_kinds.len() {
        Ok(kind)
    } else {
        Err(SetupError::UnknownFoodKind(kind))
    }
}

pub(super) fn remove_food(world: &mut World, at: Pos) -> Result<(), EditError> {
    let cell = on_board(world, at)?;
    let food = world.foods.take(&mut world.grid, cell).ok_or(EditError::NothingToRemove(at))?;
    world.events.push(Event::FoodRemoved { at, kind: food.kind });
    Ok(())
}

pub(super) fn move_food(world: &mut World, from: Pos, to: Pos) -> Result<(), EditError> {
    let cell = on_board(world, from)?;
    if !world.grid[cell].is_food() {
        return Err(EditError::NoFood(from));
    }
    world.move_food::<true>(cell, empty_cell(world, to)?);
    Ok(())
}

pub(super) fn remove_wall(world: &mut World, at: Pos) -> Result<(), EditError> {
    let cell = on_board(world, at)?;
    if world.grid[cell] != Tile::WALL {
        return Err(EditError::NothingToRemove(at));
    }
    world.grid.remove_wall(&world.config.topology, cell);
    world.events.push(Event::WallRemoved { at });
    Ok(())
}

pub(super) fn set_hazard(world: &mut World, at: Pos, damage: u32) -> Result<(), SetupError> {
    if world.config.rules.health.is_none() {
        return Err(SetupError::HealthIsOff);
    }
    let cell = on_board(world, at)?;
    world.grid.set_hazard(cell, damage);
    world.events.push(Event::HazardChanged { at, damage });
    Ok(())
}

pub(super) fn remove_hazard(world: &mut World, at: Pos) -> Result<(), EditError> {
    if !on_board(world, at).is_ok_and(|cell| world.grid.hazard(cell) > 0) {
        return Err(EditError::NothingToRemove(at));
    }
    Ok(set_hazard(world, at, 0)?)
}

pub(super) fn set_food_kind(
    world: &mut World,
    kind: usize,
    to: FoodKind,
) -> Result<(), SetupError> {
    let mut rules = world.config.rules.clone();
    rules.food_kinds[known_kind(world, kind)?] = to;
    check_rules(&rules, world.config.topology.area())?;
    world.set_config(rules, world.config.topology.clone());
    // No setup or snapshot can state a food that lasts for ever while its kind expires.
    if to.lifetime.is_some() {
        let of_kind = world.foods.unordered().iter().filter(|food| food.kind == kind);
        let lasting = of_kind.filter(|food| food.last_tick == FoodEntry::FOR_EVER);
        let cells: Vec<PackedPos> = lasting.map(|food| food.cell).collect();
        for cell in cells {
            world.foods.take(&mut world.grid, cell);
            world.place_food::<false>(cell, kind, None);
        }
    }
    world.events.push(Event::FoodKindChanged { kind });
    Ok(())
}

pub(super) fn set_edges(state: &mut State, edges: Edges) -> Result<(), SetupError> {
    set_topology(state, Topology { edges, ..state.world.config.topology.clone() })?;
    state.world.events.push(Event::EdgesChanged { edges });
    Ok(())
}

pub(super) fn place_portals(state: &mut State, ends: [Pos; 2]) -> Result<(), SetupError> {
    let [one, other] = ends;
    empty_cell(&state.world, one)?;
    empty_cell(&state.world, other)?;
    if one == other {
        return Err(SetupError::LonePortal(one));
    }
    let mut topology = state.world.config.topology.clone();
    let digit = least_used_digit(&topology);
    let portal = Portal { at: one, other_end: other, digit };
    topology.portals.extend([portal, portal.mirrored()]);
    topology.portals.sort_by_key(|portal| portal.at);
    set_topology(state, topology)?;
    state.world.events.push(Event::PortalsPlaced { ends, digit });
    Ok(())
}

/// Of equals, it is the first of 1 to 9 and then 0.
fn least_used_digit(topology: &Topology) -> u8 {
    let uses = |digit: &u8| topology.first_ends().filter(|portal| portal.digit == *digit).count();
    (1..=9).chain([0]).min_by_key(uses).unwrap_or_default()
}

pub(super) fn remove_portals(state: &mut State, at: Pos) -> Result<(), EditError> {
    let mut topology = state.world.config.topology.clone();
    let portal = topology.portal(at).ok_or(EditError::NothingToRemove(at))?;
    let ends = [at, portal.other_end];
    topology.portals.retain(|portal| !ends.contains(&portal.at));
    set_topology(state, topology)?;
    state.world.events.push(Event::PortalsRemoved { ends });
    Ok(())
}

/// Changes which cell leads to which, if every body would still hold together.
fn set_topology(state: &mut State, new: Topology) -> Result<(), SetupError> {
    let State { world, snakes, .. } = state;
    check_portals_apart(&new)?;
    let living = || snakes.iter().filter(|snake| snake.is_alive());
    let mut bodies = Vec::new();
    for snake in living() {
        let body = Vec::from_iter(BodyCells::new(&world.grid, &world.config.topology, snake));
        check_body(&new, &body, snake.facing)?;
        bodies.push(body);
    }
    world.grid.replace_portals(&world.config.topology.portals, &new.portals);
    world.set_config(Rules { edges: new.edges, ..world.config.rules.clone() }, new);
    // Two cells may now be joined by another step than the one that their tiles name.
    for (snake, body) in living().zip(bodies) {
        world.link_body(snake.id, &body, snake.facing);
    }
    Ok(())
}
