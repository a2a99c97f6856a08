//! The board as bytes, for learners.

use super::{Game, Snake};
use crate::{
    Edges, Pos, SnakeId,
    board::{Grid, Tile, Topology},
    cell_code::{HAZARD, WALL},
    state::World,
};
use core::ops::Range;

type Block<T> = [T; Grid::BLOCK];

/// Why an observation was not written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ObserveError {
    /// The buffer is not of the size that the observation has, which this gives.
    #[error("the buffer must hold exactly {0} bytes")]
    BufferSize(u64),
    /// The snake is dead or from another game, so a window has no centre.
    #[error("snake {} has no head on this board", .0.index())]
    NoHead(SnakeId),
}

impl<R: ?Sized> Game<R> {
    /// Writes the board as `viewer` sees it: `width × height` bytes in reading order.
    ///
    /// | byte | cell | byte | cell |
    /// |---|---|---|---|
    /// | 0 | empty | 4 | another's body |
    /// | 1 | wall | 5 | another's head |
    /// | 2 | portal | 6 | own body |
    /// | 3 | food | 7 | own head |
    ///
    /// A hazard under the cell adds 8. [`cell_code`](crate::cell_code) names these bytes.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Setup, Start};
    /// let setup = Setup::new(3, 2).food((2, 0), 0).snake(Start::at((1, 0), Right).cells(2));
    /// let game = Game::new(&setup, 0)?;
    /// let mut board = [0; 6];
    /// game.observe_board(game.first_snake().id(), &mut board)?;
    /// assert_eq!(board, [6, 7, 3, 0, 0, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `out` has any other size.
    pub fn observe_board(&self, viewer: SnakeId, out: &mut [u8]) -> Result<(), ObserveError> {
        check_size(out, self.topology().area().into())?;
        observe(
            &self.state.world,
            viewer,
            Pos::new(0, 0),
            [self.width() as usize, self.height() as usize],
            out,
        );
        Ok(())
    }

    /// Writes the square of `2 × radius + 1` cells a side around the head of `viewer`, in the bytes
    /// of [`observe_board`](Self::observe_board). Up is up, whatever the facing. It wraps where the
    /// edges do, and otherwise shows wall outside the board.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Setup, Start};
    /// let setup = Setup::new(3, 2).food((2, 0), 0).snake(Start::at((1, 0), Right).cells(2));
    /// let game = Game::new(&setup, 0)?;
    /// let mut window = [0; 9];
    /// game.observe_window(game.first_snake().id(), 1, &mut window)?;
    /// assert_eq!(window, [1, 1, 1, 6, 7, 3, 0, 0, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `out` has any other size, or `viewer` is not alive.
    pub fn observe_window(
        &self,
        viewer: SnakeId,
        radius: u16,
        out: &mut [u8],
    ) -> Result<(), ObserveError> {
        let side = 2 * u64::from(radius) + 1;
        check_size(out, side * side)?;
        let head = self.snake(viewer).and_then(Snake::head).ok_or(ObserveError::NoHead(viewer))?;
        let corner = Pos::new(head.x - i32::from(radius), head.y - i32::from(radius));
        observe(&self.state.world, viewer, corner, [side as usize; 2], out);
        Ok(())
    }
}

/// Fills `out` with `rows` of `columns` cells, of which the first is `corner`.
///
/// It works in upright strips of up to a block's width, which end at the board's edge.
fn observe(
    world: &World,
    viewer: SnakeId,
    corner: Pos,
    [columns, rows]: [usize; 2],
    out: &mut [u8],
) {
    let &Topology { width, height, edges, .. } = &world.config.topology;
    let (mut x, shown_columns) = shown(corner.x, columns, width, edges);
    let (first_y, shown_rows) = shown(corner.y, rows, height, edges);
    let row_offsets = || {
        let mut next_y = first_y;
        shown_rows.clone().map(move |row| {
            let y = next_y;
            next_y = if y + 1 == height { 0 } else { y + 1 };
            (y, row * columns)
        })
    };
    out.fill(WALL);
    let mut column = shown_columns.start;
    while column < shown_columns.end {
        let cells = (shown_columns.end - column).min((width - x) as usize).min(Grid::BLOCK);
        let mask = &MASKS[cells];
        // Writing a whole block is quickest, and puts wall in the bytes after the strip. Those
        // either lie outside the board, or belong to a strip that is written later. The one
        // exception is a block that runs on into the next row, over an earlier strip.
        let may_spill = column + Grid::BLOCK <= columns || column == shown_columns.start;
        for (y, row) in row_offsets() {
            let (tiles, out) = (world.grid.block(Pos::new(x, y)), &mut out[row + column..]);
            match out.first_chunk_mut() {
                Some(block) if may_spill => see_block(tiles, mask, viewer, block),
                _ => see_exactly(tiles, viewer, &mut out[..cells]),
            }
        }
        if world.grid.has_hazards() {
            row_offsets().for_each(|(y, row)| {
                mark_hazards(&world.grid, Pos::new(x, y), &mut out[row + column..][..cells])
            });
        }
        column += cells;
        x = if x + cells as i32 == width { 0 } else { x + cells as i32 };
    }
}

fn mark_hazards(grid: &Grid, first: Pos, out: &mut [u8]) {
    for (x, byte) in (first.x..).zip(out) {
        *byte += HAZARD * u8::from(grid.hazard(grid.pack(Pos::new(x, first.y))) > 0);
    }
}

/// Entry `n` keeps the first `n` bytes of a block.
const MASKS: [Block<u8>; Grid::BLOCK + 1] = {
    let (mut masks, mut kept) = ([[0; Grid::BLOCK]; Grid::BLOCK + 1], 1);
    while kept <= Grid::BLOCK {
        masks[kept] = (u128::MAX >> (8 * (Grid::BLOCK - kept))).to_le_bytes();
        kept += 1;
    }
    masks
};

/// Has no branch and a fixed width, and as a function of its own it compiles to vector code.
#[inline(never)]
fn see_block(tiles: &Block<Tile>, mask: &Block<u8>, viewer: SnakeId, out: &mut Block<u8>) {
    for lane in 0..Grid::BLOCK {
        out[lane] = tiles[lane].seen_by(viewer) & mask[lane] | WALL & !mask[lane];
    }
}

fn see_exactly(tiles: &Block<Tile>, viewer: SnakeId, out: &mut [u8]) {
    let mut block = [0; Grid::BLOCK];
    see_block(tiles, &MASKS[Grid::BLOCK], viewer, &mut block);
    out.copy_from_slice(&block[..out.len()]);
}

/// Along one axis of a view that overlaps the board: the first coordinate shown, and the part of
/// the view that shows the board.
fn shown(first: i32, count: usize, side: i32, edges: Edges) -> (i32, Range<usize>) {
    match edges {
        Edges::Solid => {
            (first.max(0), (-first).max(0) as usize..count.min((side - first) as usize))
        }
        Edges::Wrap => (first.rem_euclid(side), 0..count),
    }
}

fn check_size(out: &[u8], size: u64) -> Result<(), ObserveError> {
    if out.len() as u64 == size { Ok(()) } else { Err(ObserveError::BufferSize(size)) }
}
