//! The board as bytes, for learners.

use super::{Game, Snake};
use crate::{
    Edges, Pos, SnakeId,
    board::{Grid, Tile, Topology},
    cell_code::{HAZARD, PIECE, WALL},
    state::World,
};
use core::ops::Range;

type Block<T> = [T; Grid::BLOCK];

/// Why an observation was not written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ObserveError {
    /// The buffer is not of the size that the observation has, which this gives.
    #[error("the buffer must hold exactly {0} values")]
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
    /// A hazard under the cell adds 8. A piece adds 16, and a solid one is otherwise a wall.
    /// [`cell_code`](crate::cell_code) names these bytes.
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
    #[doc(alias("observation", "tensor"))]
    pub fn observe_board(&self, viewer: SnakeId, out: &mut [u8]) -> Result<(), ObserveError> {
        check_size(out, self.topology().area().into())?;
        let columns = self.width() as usize;
        let rows = self.height() as usize;
        observe(&self.state.world, viewer, View { corner: Pos::new(0, 0), columns, rows }, out);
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
    #[doc(alias = "egocentric")]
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
        let view = View { corner, columns: side as usize, rows: side as usize };
        observe(&self.state.world, viewer, view, out);
        Ok(())
    }
}

/// The rectangle that an observation shows. It overlaps the board, and may reach outside it.
#[derive(Clone, Copy)]
struct View {
    /// Its top left cell.
    corner: Pos,
    columns: usize,
    rows: usize,
}

/// Fills `out` with the cells of `view`.
///
/// It works in upright strips of up to a block's width, which end at the board's edge.
fn observe(world: &World, viewer: SnakeId, view: View, out: &mut [u8]) {
    let &Topology { width, height, edges, .. } = &world.config.topology;
    let across = Shown::along(view.corner.x, view.columns, width, edges);
    let down = Shown::along(view.corner.y, view.rows, height, edges);
    out.fill(WALL);
    let mut x = across.first;
    let mut column = across.in_view.start;
    while column < across.in_view.end {
        let left_in_view = across.in_view.end - column;
        let left_on_board = (width - x) as usize;
        let cells = left_in_view.min(left_on_board).min(Grid::BLOCK);
        let mask = &MASKS[cells];
        // Writing a whole block is quickest, and puts wall in the bytes after the strip. Those
        // either lie outside the board, or belong to a strip that is written later. The one
        // exception is a block that runs on into the next row, over an earlier strip.
        let may_spill = column + Grid::BLOCK <= view.columns || column == across.in_view.start;
        let mut y = down.first;
        for row in down.in_view.clone() {
            let tiles = world.grid.block(Pos::new(x, y));
            let rest = &mut out[row * view.columns + column..];
            match rest.first_chunk_mut() {
                Some(block) if may_spill => see_block(tiles, mask, viewer, block),
                _ => see_exactly(tiles, viewer, &mut rest[..cells]),
            }
            y = advance(y, 1, height);
        }
        if world.grid.has_hazards() || !world.host.pieces().is_empty() {
            let mut y = down.first;
            for row in down.in_view.clone() {
                let strip = &mut out[row * view.columns + column..][..cells];
                mark_hazards_and_pieces(world, Pos::new(x, y), strip);
                y = advance(y, 1, height);
            }
        }
        column += cells;
        x = advance(x, cells as i32, width);
    }
}

/// Moves a coordinate on, and back to 0 if that brings it to the end of its side.
fn advance(coordinate: i32, cells: i32, side: i32) -> i32 {
    if coordinate + cells == side { 0 } else { coordinate + cells }
}

fn mark_hazards_and_pieces(world: &World, first: Pos, out: &mut [u8]) {
    let has_pieces = !world.host.pieces().is_empty();
    for (x, byte) in (first.x..).zip(out) {
        let at = Pos::new(x, first.y);
        if world.grid.hazard(world.grid.pack(at)) > 0 {
            *byte += HAZARD;
        }
        if has_pieces && world.host.top_piece(at).is_some() {
            *byte += PIECE;
        }
    }
}

/// Entry `n` keeps the first `n` bytes of a block. Entry 2 is `[0xFF, 0xFF, 0, 0, …]`.
const MASKS: [Block<u8>; Grid::BLOCK + 1] = {
    let mut masks = [[0; Grid::BLOCK]; Grid::BLOCK + 1];
    let mut kept = 1;
    while kept <= Grid::BLOCK {
        masks[kept] = masks[kept - 1];
        masks[kept][kept - 1] = 0xFF;
        kept += 1;
    }
    masks
};

/// Writes the bytes that `mask` keeps, and wall in the others.
///
/// It has no branch and a fixed width, and as a function of its own it compiles to vector code.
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

/// The part of a view that shows the board, along one axis.
struct Shown {
    /// The first coordinate of the board that is shown.
    first: i32,
    /// The columns or rows of the view that show the board.
    in_view: Range<usize>,
}

impl Shown {
    /// For a view of `count` cells from `corner`, on a board with this `side`.
    fn along(corner: i32, count: usize, side: i32, edges: Edges) -> Self {
        match edges {
            Edges::Solid => {
                let before_board = (-corner).max(0) as usize;
                let end = count.min((side - corner) as usize);
                Self { first: corner.max(0), in_view: before_board..end }
            }
            Edges::Wrap => Self { first: corner.rem_euclid(side), in_view: 0..count },
        }
    }
}

pub(super) fn check_size<T>(out: &[T], size: u64) -> Result<(), ObserveError> {
    if out.len() as u64 == size { Ok(()) } else { Err(ObserveError::BufferSize(size)) }
}
