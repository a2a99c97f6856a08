//! The board as bytes, for learners.

use super::{Game, Snake, SnakeId};
use crate::{Edges, Pos, board::Tile};

const HAZARD: u8 = 8;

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
    /// A hazard under the cell adds 8.
    ///
    /// # Errors
    ///
    /// If `out` has any other size.
    pub fn observe_board(&self, viewer: SnakeId, out: &mut [u8]) -> Result<(), ObserveError> {
        check_size(out, self.topology().area().into())?;
        self.observe(viewer, Pos::new(0, 0), self.width() as usize, out);
        Ok(())
    }

    /// Writes the square of `2 × radius + 1` cells a side around the head of `viewer`, in the bytes
    /// of [`observe_board`](Self::observe_board). Up is up, whatever the facing. It wraps where the
    /// edges do, and otherwise shows wall outside the board.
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
        self.observe(viewer, corner, side as usize, out);
        Ok(())
    }

    fn observe(&self, viewer: SnakeId, corner: Pos, columns: usize, out: &mut [u8]) {
        let grid = &self.state.world.grid;
        for (y, row) in (corner.y..).zip(out.chunks_exact_mut(columns)) {
            for (x, byte) in (corner.x..).zip(row) {
                let at = match self.rules().edges {
                    Edges::Solid => Pos::new(x, y),
                    Edges::Wrap => {
                        Pos::new(x.rem_euclid(self.width()), y.rem_euclid(self.height()))
                    }
                };
                let tile = self.spot(at).map_or(Tile::WALL, |spot| grid[spot]);
                *byte = tile.seen_by(viewer) + if self.hazard(at) > 0 { HAZARD } else { 0 };
            }
        }
    }
}

fn check_size(out: &[u8], size: u64) -> Result<(), ObserveError> {
    if out.len() as u64 == size { Ok(()) } else { Err(ObserveError::BufferSize(size)) }
}
