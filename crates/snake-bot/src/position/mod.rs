//! A compact position for search. It is the only other implementation of the rules, and tests
//! hold it to `Game`.

mod board;
mod exits;
mod flood;
mod grid;
mod hash;
mod layout;
mod mover;
mod read;
mod snake;
mod step;
#[cfg(test)]
mod tests;
mod unsupported;

pub use board::Board;
pub use flood::Territories;
pub(crate) use flood::{Racetrack, Share};
pub use unsupported::Unsupported;

use grid::Grid;
use snake::SnakeState;
use std::fmt;

const MAX_SNAKES: usize = 8;
const MAX_SIDE: usize = 32;
const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// The snakes and foods of a game, as a small `Copy` value to search on.
///
/// It plays exactly as [`Game::copy_without_restocking`](snake_core::Game::copy_without_restocking)
/// does, but reports no events and keeps no scores. It comes from a [`Board`], which it borrows.
///
/// A snake is named by its [index](snake_core::SnakeId::index), and an index that the game does
/// not have reads as a dead snake.
///
/// `CELLS` is the room that it has for cells, a byte each. The default holds every board, and
/// [`with_room`](Self::with_room) makes a position that is quicker to copy.
///
/// ```
/// use snake_bot::Board;
/// use snake_core::{Game, Mode};
///
/// let game = Game::new(&Mode::named("duel").unwrap().setup, 0)?;
/// let board = Board::new(&game)?;
/// let position = board.position();
///
/// // The move that gives snake 0 the most territory, if its rival keeps going.
/// let best = position.safe_move_set(0).into_iter().max_by_key(|&direction| {
///     let mut next = position;
///     next.step(&[direction]);
///     next.voronoi()[0]
/// });
/// assert!(best.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position<'a, const CELLS: usize = 1024> {
    board: &'a Board,
    grid: Grid<CELLS>,
    /// Those that the game does not have are dead.
    snakes: [SnakeState; MAX_SNAKES],
    /// The most ticks that can still be played, which is 0 once the game is over.
    ticks_left: u64,
}

// Past 256 bytes, `memcpy` takes a longer path.
const _: () = assert!(size_of::<Position<'_, 128>>() <= 256);

impl<'a, const CELLS: usize> Position<'a, CELLS> {
    /// The same position with room for only `ROOM` cells, or `None` if its board needs more.
    ///
    /// A board needs its area, rounded up to a multiple of 128. So 11×11 fits in 128, and 19×21
    /// in 512. Powers of two are the quickest.
    ///
    /// ```
    /// use snake_bot::{Board, Position};
    /// # use snake_core::{Game, Mode};
    /// # let game = Game::new(&Mode::named("arena").unwrap().setup, 0)?;
    ///
    /// fn search<const CELLS: usize>(position: Position<'_, CELLS>) -> u32 {
    ///     position.flood_fill(0)
    /// }
    ///
    /// let board = Board::new(&game)?;
    /// let room = match board.position().with_room::<128>() {
    ///     Some(small) => search(small),
    ///     None => search(board.position()),
    /// };
    /// assert_eq!(room, 117);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_room<const ROOM: usize>(&self) -> Option<Position<'a, ROOM>> {
        let Self { board, ref grid, snakes, ticks_left } = *self;
        Some(Position { board, grid: grid.resized(board.layout.blocks)?, snakes, ticks_left })
    }

    /// The game's snakes, alive or dead.
    #[inline]
    fn snakes(&self) -> &[SnakeState] {
        &self.snakes[..self.snake_count()]
    }

    #[inline]
    fn living(&self, snake: usize) -> Option<&SnakeState> {
        self.snakes.get(snake).filter(|snake| snake.is_alive())
    }
}

impl<const CELLS: usize> fmt::Debug for Position<'_, CELLS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |snake| Some((self.head(snake)?, self.facing(snake)?, self.length(snake)));
        f.debug_struct("Position")
            .field("snakes", &Vec::from_iter((0..self.snake_count()).map(describe)))
            .field("foods", &Vec::from_iter(self.foods()))
            .field("over", &self.is_over())
            .finish_non_exhaustive()
    }
}
