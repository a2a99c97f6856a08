//! `builds_wall`: a meal builds a wall on a random cell that suits. No draw may change.
//!
//! A cell suits if it is bare, is not near a head, and touches no wall or portal. Where few cells
//! or none suit, they have to be counted. That count notes in `Grid::unfit_for_wall` each cell that
//! a food, a wall or a portal rules out, so later counts look only at the other cells. The notes
//! save work and decide nothing.

use crate::{
    Pos,
    board::{PackedPos, SnakeState, Tile, living_heads},
    rng::Dice,
    state::World,
    tick::bare_cells::{count_bare_cells, guess_bare_cell},
};

pub(super) fn build<const EVENTS: bool>(
    world: &mut World,
    snakes: &[SnakeState],
    walls: u32,
    dice: &mut Dice<'_>,
) {
    world.with_scratch(|world, near_heads| {
        near_heads.extend(living_heads(snakes));
        world.config.topology.add_cells_near(near_heads);
        for _ in 0..walls {
            if let Some(cell) = draw_cell(world, near_heads, dice) {
                world.place_wall::<EVENTS>(cell);
            }
        }
    });
}

fn draw_cell(world: &mut World, near_heads: &[Pos], dice: &mut Dice<'_>) -> Option<PackedPos> {
    if count_bare_cells(world) == 0 {
        return None;
    }
    let guessed = guess_bare_cell(world, dice, |cell| suits(world, near_heads, cell));
    if guessed.is_some() {
        return guessed;
    }

    rule_out_cells(world);
    let mut suitable = candidates(world).filter(|&cell| suits(world, near_heads, cell));
    match suitable.clone().count() as u32 {
        0 => None,
        count => suitable.nth(dice.below(count) as usize),
    }
}

fn suits(world: &World, near_heads: &[Pos], cell: PackedPos) -> bool {
    !world.grid.unfit_for_wall.contains(cell.index())
        && world.is_bare(cell)
        && near_heads.binary_search(&cell.pos()).is_err()
        && !touches_wall_or_portal(world, cell.pos())
}

fn touches_wall_or_portal(world: &World, at: Pos) -> bool {
    let mut square = world.config.topology.square_around(at);
    square.any(|at| matches!(world.grid[world.grid.pack(at)], Tile::WALL | Tile::PORTAL))
}

/// Notes the cells that cannot suit for as long as their food, or the terrain around them, stays.
///
/// A snake's cell is not noted, since the note would have to be taken back on every move.
fn rule_out_cells(world: &mut World) {
    let mut index = world.grid.unfit_for_wall.next_absent(0);
    while index < world.grid.tile_count() {
        let cell = world.grid.cell_at(index);
        let tile = world.grid[cell];
        if tile == Tile::BORDER || tile.is_food() || touches_wall_or_portal(world, cell.pos()) {
            world.grid.unfit_for_wall.insert(index);
        }
        index = world.grid.unfit_for_wall.next_absent(index + 1);
    }
}

/// The cells that are not ruled out, in reading order.
fn candidates(world: &World) -> impl Iterator<Item = PackedPos> + Clone {
    let grid = &world.grid;
    let first = grid.unfit_for_wall.next_absent(0);
    let next = |&index: &usize| Some(grid.unfit_for_wall.next_absent(index + 1));
    let indices = core::iter::successors(Some(first), next);
    indices.take_while(|&index| index < grid.tile_count()).map(|index| grid.cell_at(index))
}
