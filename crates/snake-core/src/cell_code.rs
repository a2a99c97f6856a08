//! The bytes that [`Game::observe_board`](crate::Game::observe_board) and
//! [`Game::observe_window`](crate::Game::observe_window) write, one for each cell.
//!
//! ```
//! use snake_core::cell_code::{FOOD, HAZARD};
//!
//! let byte = 11;
//! assert_eq!(byte & !HAZARD, FOOD);
//! assert_ne!(byte & HAZARD, 0);
//! ```

/// An empty cell.
pub const EMPTY: u8 = 0;
/// A wall, or a place outside the board.
pub const WALL: u8 = 1;
/// A portal.
pub const PORTAL: u8 = 2;
/// A food of any kind.
pub const FOOD: u8 = 3;
/// The body of a snake other than the viewer.
pub const OTHER_BODY: u8 = 4;
/// The head of a snake other than the viewer.
pub const OTHER_HEAD: u8 = 5;
/// The viewer's body.
pub const OWN_BODY: u8 = 6;
/// The viewer's head.
pub const OWN_HEAD: u8 = 7;
/// The bit that is added to any of the others when a hazard lies under the cell.
pub const HAZARD: u8 = 8;
/// The bit that is added when the cell holds a [`Piece`](crate::Piece). A solid one is otherwise a
/// [`WALL`]. [`Game::observe_pieces`](crate::Game::observe_pieces) tells the kinds apart.
pub const PIECE: u8 = 16;
