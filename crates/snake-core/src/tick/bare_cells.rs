//! Drawing a bare cell: one that is empty, and has no flat piece.
//!
//! Seeded results are kept for good, so no draw may change.

use crate::{
    Pos,
    board::{PackedPos, Tile},
    rng::Dice,
    state::World,
};

/// It takes time in proportion to the host's pieces.
#[inline]
pub(super) fn count_bare_cells(world: &World) -> u32 {
    let empty = world.grid.floor() - world.covered - world.foods.unordered().len() as u32;
    let pieces = world.host.pieces().iter();
    let on_empty_cells =
        pieces.filter(|piece| world.grid[world.grid.pack(piece.at)] == Tile::EMPTY);
    empty - on_empty_cells.count() as u32
}

pub(crate) fn draw_bare_cell(world: &World, dice: &mut Dice<'_>) -> Option<PackedPos> {
    draw_among(count_bare_cells(world), world, dice)
}

/// As [`draw_bare_cell`], for a caller that has counted the `bare_cells`.
///
/// Guessing cells is quickest until the board is nearly full. After too many misses it draws among
/// the bare cells instead, so that it ends with any generator.
pub(super) fn draw_among(bare_cells: u32, world: &World, dice: &mut Dice<'_>) -> Option<PackedPos> {
    if bare_cells == 0 {
        return None;
    }
    if let Some(cell) = guess_bare_cell(world, dice, |_| true) {
        return Some(cell);
    }
    let nth = dice.below(bare_cells) as usize;
    if world.host.pieces().is_empty() {
        return nth_empty_cell(world, nth);
    }
    let cells = world.config.topology.positions().map(|at| world.grid.pack(at));
    cells.filter(|&cell| world.is_bare(cell)).nth(nth)
}

/// Draws cells until one is bare and `suits`, or it has missed too often.
#[inline]
pub(super) fn guess_bare_cell(
    world: &World,
    dice: &mut Dice<'_>,
    suits: impl Fn(PackedPos) -> bool,
) -> Option<PackedPos> {
    let width = world.config.topology.width as u32;
    let area = world.config.topology.area();
    let most_guesses = 8 + area / 64;
    for _ in 0..most_guesses {
        let number = dice.below(area);
        let cell = world.grid.pack(Pos::new((number % width) as i32, (number / width) as i32));
        if world.is_bare(cell) && suits(cell) {
            return Some(cell);
        }
    }
    None
}

/// The empty cell that has `nth` others before it in reading order.
fn nth_empty_cell(world: &World, mut nth: usize) -> Option<PackedPos> {
    for y in 0..world.config.topology.height {
        let row = world.grid.row(y);
        // Summed in the tiles' own width and with no `if`, so that it compiles to vector code.
        let in_row: u16 = row.iter().map(|&tile| u16::from(tile == Tile::EMPTY)).sum();
        if nth < usize::from(in_row) {
            let mut empty_columns = (0..row.len()).filter(|&x| row[x] == Tile::EMPTY);
            let x = empty_columns.nth(nth)?;
            return Some(world.grid.pack(Pos::new(x as i32, y)));
        }
        nth -= usize::from(in_row);
    }
    None
}
