//! Points and vectors.

use snake_core::{AnyGame, Direction, Pos};

/// A point or a vector. The y axis points down.
///
/// On a board the unit is a cell, and the origin is the top left corner. So the centre of the cell
/// `(2, 0)` is `(2.5, 0.5)`.
pub type Xy = (f32, f32);

pub const ORIGIN: Xy = (0.0, 0.0);

/// The centre of a cell, in cells.
pub fn centre(at: Pos) -> Xy {
    (at.x as f32 + 0.5, at.y as f32 + 0.5)
}

/// A step of one cell.
pub fn vector(direction: Direction) -> Xy {
    let (dx, dy) = direction.offset();
    (dx as f32, dy as f32)
}

/// The point that lies `times` a vector from another point.
pub fn moved((x, y): Xy, (dx, dy): Xy, times: f32) -> Xy {
    (x + dx * times, y + dy * times)
}

/// Whether a step joins two cells that share a side, as it does not over an edge or a portal.
pub fn is_plain_step(from: Pos, direction: Direction, to: Pos) -> bool {
    (to.x - from.x, to.y - from.y) == direction.offset()
}

/// The step that leads from one cell to another. Of two, it is the one that crosses nothing.
pub fn step_between(game: &AnyGame, from: Pos, to: Pos) -> Option<Direction> {
    let plain = Direction::ALL.into_iter().find(|&way| is_plain_step(from, way, to));
    plain.or_else(|| Direction::ALL.into_iter().find(|&way| game.neighbour(from, way) == Some(to)))
}
