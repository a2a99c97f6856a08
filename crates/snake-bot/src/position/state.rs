//! The position itself. Its methods are in the modules beside this one.

use super::board::Board;
use super::grid::Grid;
use super::limits::MAX_SNAKES;
use super::snake::SnakeState;
use std::fmt;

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
#[doc(alias = "bitboard")]
#[derive(Clone, Copy)]
pub struct Position<'a, const CELLS: usize = 1024> {
    pub(super) board: &'a Board,
    pub(super) grid: Grid<CELLS>,
    /// Those that the game does not have are dead.
    pub(super) snakes: [SnakeState; MAX_SNAKES],
    /// The most ticks that can still be played, which is 0 once the game is over.
    pub(super) ticks_left: u64,
}

// Past 256 bytes, `memcpy` takes a longer path.
const _: () = assert!(size_of::<Position<'_, 128>>() <= 256);

impl Board {
    /// The position that the game was in.
    pub fn position(&self) -> Position<'_> {
        Position { board: self, grid: self.grid, snakes: self.snakes, ticks_left: self.ticks_left }
    }
}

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
        let grid = self.grid.resized(self.board.layout.blocks)?;
        Some(Position { board: self.board, grid, snakes: self.snakes, ticks_left: self.ticks_left })
    }

    /// The game's snakes, alive or dead.
    #[inline]
    pub(super) fn snakes(&self) -> &[SnakeState] {
        &self.snakes[..self.snake_count()]
    }

    #[inline]
    pub(super) fn living(&self, snake: usize) -> Option<&SnakeState> {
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
