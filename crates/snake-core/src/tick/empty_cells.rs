//! Drawing an empty cell. Seeded results are kept for good, so no draw may change.

use crate::{
    Pos,
    board::{PackedPos, Tile},
    rng::Dice,
    state::World,
};

pub(super) fn count_empty_cells(world: &World) -> u32 {
    world.grid.floor() - world.covered - world.foods.unordered().len() as u32
}

/// Guessing cells is quickest until the board is nearly full. After too many misses it counts the
/// empty cells instead, so that it ends with any generator.
pub(crate) fn draw_empty_cell(world: &World, dice: &mut Dice<'_>) -> Option<PackedPos> {
    let empty_cells = count_empty_cells(world);
    if empty_cells == 0 {
        return None;
    }
    if let Some(cell) = guess_empty_cell(world, dice, |_| true) {
        return Some(cell);
    }
    let nth = dice.below(empty_cells) as usize;
    nth_empty_cell(world, nth)
}

/// Draws cells until one is empty and `suits`, or it has missed too often.
#[inline]
pub(super) fn guess_empty_cell(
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
        if world.grid[cell] == Tile::EMPTY && suits(cell) {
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
