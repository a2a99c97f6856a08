use super::{
    lookup::{cell_count, index_of, remains_of},
    view::{View, window_side},
};
use crate::{Error, error::check_length};
use snake_core::{
    AnyGame, Direction, Edges, Pos, SnakeId,
    cell_code::{EMPTY, FOOD, HAZARD, OWN_BODY, OWN_HEAD, PIECE, WALL},
};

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
    let [rows, columns] = view.bytes_shape(game);
    check_length("bytes", out.len(), rows * columns)?;
    write_bytes(game, viewer, view, out);
    Ok(())
}

/// As [`bytes`], for an `out` that is known to be of the right size.
pub(crate) fn write_bytes(game: &AnyGame, viewer: SnakeId, view: View, out: &mut [u8]) {
    let Some(radius) = view.radius() else { return write_board(game, viewer, out) };
    // The engine refuses a window only for a viewer that has no head.
    let written = game.observe_window(viewer, radius.into(), out);
    if written.is_err() {
        write_window_of_the_dead(game, viewer, radius.into(), out);
    }
    if view.is_turned()
        && let Some(snake) = game.snake(viewer)
    {
        turn(out, window_side(radius), snake.facing());
    }
}

pub(super) fn write_board(game: &AnyGame, viewer: SnakeId, out: &mut [u8]) {
    game.observe_board(viewer, out).expect("the caller has checked the size");
    let Some(remains) = remains_of(game, viewer) else { return };
    for (index, &at) in remains.body.iter().enumerate() {
        let byte = &mut out[index_of(game, at)];
        let beneath = *byte & (HAZARD | PIECE);
        let content = *byte - beneath;
        if content == EMPTY || content == FOOD {
            let part = if index == 0 { OWN_HEAD } else { OWN_BODY };
            *byte = beneath | part;
        }
    }
}

#[cold]
fn write_window_of_the_dead(game: &AnyGame, viewer: SnakeId, radius: i32, out: &mut [u8]) {
    out.fill(WALL);
    let Some(remains) = remains_of(game, viewer) else { return };
    let Some(&head) = remains.body.first() else { return };
    let mut board = vec![0; cell_count(game)];
    write_board(game, viewer, &mut board);

    let edges = game.rules().edges;
    let side = (2 * radius + 1) as usize;
    for (row, y) in out.chunks_exact_mut(side).zip(head.y - radius..) {
        let Some(y) = onto_board(y, game.height(), edges) else { continue };
        for (byte, x) in row.iter_mut().zip(head.x - radius..) {
            if let Some(x) = onto_board(x, game.width(), edges) {
                *byte = board[index_of(game, Pos::new(x, y))];
            }
        }
    }
}

/// Where a coordinate lies on an axis of `side` cells, or `None` if it is beyond a solid edge.
pub(super) fn onto_board(coordinate: i32, side: i32, edges: Edges) -> Option<i32> {
    if (0..side).contains(&coordinate) {
        Some(coordinate)
    } else if edges == Edges::Wrap {
        Some(coordinate.rem_euclid(side))
    } else {
        None
    }
}

/// Turns a square in place, so that `facing` points up.
pub(crate) fn turn(square: &mut [u8], side: usize, facing: Direction) {
    if matches!(facing, Direction::Down | Direction::Left) {
        // Reversing the reading order is a half turn.
        square.reverse();
    }
    if matches!(facing, Direction::Right | Direction::Left) {
        turn_anticlockwise(square, side);
    }
}

/// A quarter turn moves the cells round in groups of four, one from each side of the square.
fn turn_anticlockwise(square: &mut [u8], side: usize) {
    let last = side - 1;
    let index = |x: usize, y: usize| y * side + x;
    for y in 0..side / 2 {
        for x in y..last - y {
            let top = index(x, y);
            let right = index(last - y, x);
            let bottom = index(last - x, last - y);
            let left = index(y, last - x);

            let old_top = square[top];
            square[top] = square[right];
            square[right] = square[bottom];
            square[bottom] = square[left];
            square[left] = old_top;
        }
    }
}
