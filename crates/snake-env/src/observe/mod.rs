//! Any game as one snake sees it.
//!
//! On the step that kills it, the viewer is shown as it lay before its fatal move, wherever no
//! other snake now lies. After that it is gone, and its window is all wall.

mod padded;
pub mod plane;
mod planes;

pub(crate) use padded::{PaddedBoard, Padding};
pub use planes::planes;
pub(crate) use planes::write_planes;

use crate::{Error, error::check_length};
use snake_core::{AnyGame, Direction, Edges, Pos, Remains, SnakeId};

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const FOOD: u8 = 3;
const OWN_BODY: u8 = 6;
const OWN_HEAD: u8 = 7;
const HAZARD: u8 = 8;

/// The cells that [`bytes`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// The whole board.
    Board,
    /// A square round the head, in which up is up. It wraps where the edges do, and otherwise
    /// shows wall outside the board.
    Window {
        /// The cells on each side of the head.
        radius: u8,
    },
    /// That square, turned so that the snake faces up.
    TurnedWindow {
        /// The cells on each side of the head.
        radius: u8,
    },
}

impl View {
    /// Rows and columns.
    pub(crate) fn shape(self, [width, height]: [usize; 2]) -> [usize; 2] {
        self.radius().map_or([height, width], |radius| [2 * usize::from(radius) + 1; 2])
    }

    fn radius(self) -> Option<u8> {
        match self {
            Self::Board => None,
            Self::Window { radius } | Self::TurnedWindow { radius } => Some(radius),
        }
    }

    pub(crate) fn is_turned(self) -> bool {
        matches!(self, Self::TurnedWindow { .. })
    }
}

/// Writes a byte for each cell in reading order, as [`Game::observe_board`](snake_core::Game::observe_board)
/// numbers them.
///
/// ```
/// use snake_core::{Direction::Right, Game, Setup, Start};
/// use snake_env::{View, observe};
///
/// let game = Game::new(&Setup::new(3, 2).food((2, 0), 0).snake(Start::at((1, 0), Right).cells(2)), 0)?;
/// let mut window = [0; 9];
/// observe::bytes(&game, game.first_snake().id(), View::TurnedWindow { radius: 1 }, &mut window)?;
/// assert_eq!(window, [1, 3, 0,  // The food is ahead, and the edge on the left.
///                     1, 7, 0,
///                     1, 6, 0]);
/// # Ok::<(), snake_env::Error>(())
/// ```
///
/// # Errors
///
/// If `out` is not of the view's size.
pub fn bytes(game: &AnyGame, viewer: SnakeId, view: View, out: &mut [u8]) -> Result<(), Error> {
    let [rows, columns] = view.shape([game.width() as usize, game.height() as usize]);
    check_length("bytes", out.len(), rows * columns)?;
    write_bytes(game, viewer, view, out);
    Ok(())
}

pub(crate) fn write_bytes(game: &AnyGame, viewer: SnakeId, view: View, out: &mut [u8]) {
    let Some(radius) = view.radius() else { return board(game, viewer, out) };
    if game.observe_window(viewer, radius.into(), out).is_err() {
        window_of_the_dead(game, viewer, radius.into(), out);
    }
    if let Some(snake) = game.snake(viewer).filter(|_| view.is_turned()) {
        turn(out, 2 * usize::from(radius) + 1, snake.facing());
    }
}

fn remains_of(game: &AnyGame, viewer: SnakeId) -> Option<Remains<'_>> {
    game.remains().find(|remains| remains.snake == viewer)
}

fn index_of(game: &AnyGame, at: Pos) -> usize {
    (at.y * game.width() + at.x) as usize
}

fn board(game: &AnyGame, viewer: SnakeId, out: &mut [u8]) {
    game.observe_board(viewer, out).expect("the caller has checked the size");
    let body = remains_of(game, viewer).map_or(&[][..], |remains| remains.body);
    for (index, &at) in body.iter().enumerate() {
        let byte = &mut out[index_of(game, at)];
        if matches!(*byte & !HAZARD, EMPTY | FOOD) {
            *byte = *byte & HAZARD | if index == 0 { OWN_HEAD } else { OWN_BODY };
        }
    }
}

#[cold]
fn window_of_the_dead(game: &AnyGame, viewer: SnakeId, radius: i32, out: &mut [u8]) {
    let Some(&head) = remains_of(game, viewer).and_then(|remains| remains.body.first()) else {
        return out.fill(WALL);
    };
    let mut whole = vec![0; (game.width() * game.height()) as usize];
    board(game, viewer, &mut whole);
    let wraps = game.rules().edges == Edges::Wrap;
    let around = |centre: i32, side: i32| {
        let coordinates = centre - radius..=centre + radius;
        coordinates.map(move |n| (wraps || (0..side).contains(&n)).then(|| n.rem_euclid(side)))
    };
    let cells = around(head.y, game.height())
        .flat_map(|y| around(head.x, game.width()).map(move |x| Some(Pos::new(x?, y?))));
    for (byte, at) in out.iter_mut().zip(cells) {
        *byte = at.map_or(WALL, |at| whole[index_of(game, at)]);
    }
}

/// Turns a square in place, so that `facing` points up.
pub(crate) fn turn(square: &mut [u8], side: usize, facing: Direction) {
    if matches!(facing, Direction::Down | Direction::Left) {
        square.reverse();
    }
    if matches!(facing, Direction::Right | Direction::Left) {
        // A quarter turn anticlockwise moves the cells in rings of four.
        let last = side - 1;
        for y in 0..side / 2 {
            for x in y..last - y {
                let ring = [(x, y), (last - y, x), (last - x, last - y), (y, last - x)];
                let [a, b, c, d] = ring.map(|(x, y)| y * side + x);
                (square[a], square[b], square[c], square[d]) =
                    (square[b], square[c], square[d], square[a]);
            }
        }
    }
}
