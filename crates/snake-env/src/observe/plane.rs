//! The planes that [`planes`] writes, by index. A cell is 0 in each plane that does not speak of it.

use super::{index_of, remains_of};
use crate::{Error, error::check_length};
use snake_core::{AnyGame, Cell, Pos, Segment, SnakeId};

/// 1 on a wall.
pub const WALL: usize = 0;
/// On a portal, a tenth of its digit plus a tenth.
pub const PORTAL: usize = 1;
/// A hazard's damage as a share of full health, and 1 at most.
pub const DAMAGE: usize = 2;
/// 1 on the viewer's head.
pub const OWN_HEAD: usize = 3;
/// 1 on each of the viewer's cells.
pub const OWN_BODY: usize = 4;
/// 1 on another snake's head.
pub const OTHER_HEAD: usize = 5;
/// 1 on each cell of another snake.
pub const OTHER_BODY: usize = 6;
/// The first of four: up, right, down and left. A head is 1 in the plane of its facing, and any
/// other cell of a snake in that of the way on toward its head.
pub const FACING: usize = 7;
/// On a head, its health as a share of full health. With that rule off, it is 1 while alive.
pub const HEALTH: usize = 11;
/// On a snake's cell, the ticks until its tail has left it, divided by the board's cells. Owed
/// growth counts up to that number of cells, so this alone can exceed 1, and reach 2.
pub const TICKS_UNTIL_FREE: usize = 12;
/// On a food that expires, 1 divided by the ticks in which it can still be eaten.
pub const EXPIRY: usize = 13;
/// The first of one for each kind of food, with 1 on each such food.
pub const FOOD: usize = 14;

/// Writes the whole board once for each [plane](self), in reading order.
///
/// ```
/// use snake_core::{Direction::Right, Game, Setup, Start};
/// use snake_env::observe::{self, plane};
///
/// let game = Game::new(&Setup::new(4, 2).snake(Start::at((2, 0), Right).cells(3)), 0)?;
/// let mut planes = [[0.0; 8]; plane::FOOD + 1];
/// observe::planes(&game, game.first_snake().id(), planes.as_flattened_mut())?;
/// assert_eq!(planes[plane::TICKS_UNTIL_FREE][..4], [1.0 / 8.0, 2.0 / 8.0, 3.0 / 8.0, 0.0]);
/// # Ok::<(), snake_env::Error>(())
/// ```
///
/// # Errors
///
/// If `out` has any other size.
pub fn planes(game: &AnyGame, viewer: SnakeId, out: &mut [f32]) -> Result<(), Error> {
    let cells = (game.width() * game.height()) as usize;
    check_length("planes", out.len(), cells.saturating_mul(FOOD + game.rules().food_kinds.len()))?;
    out.fill(0.0);
    let mut planes = Planes { game, viewer, cells, out };
    let full_health = game.rules().health.unwrap_or(1) as f32;
    for (at, cell) in game.cells() {
        planes.set(DAMAGE, at, (game.hazard(at) as f32 / full_health).min(1.0));
        match cell {
            Cell::Wall => planes.set(WALL, at, 1.0),
            Cell::Portal { digit, .. } => planes.set(PORTAL, at, f32::from(digit + 1) / 10.0),
            Cell::Food(food) => {
                planes.set(FOOD + food.kind, at, 1.0);
                planes.set(EXPIRY, at, food.life.map_or(0.0, |life| 1.0 / life.max(1) as f32));
            }
            _ => {}
        }
    }
    for snake in game.snakes() {
        let health = snake.health().unwrap_or(1) as f32 / full_health;
        let ticks = snake.body().len() + (snake.owed() as usize).min(cells);
        planes.add_snake(snake.id(), snake.segments(), ticks, health);
    }
    if let Some(dead) = remains_of(game, viewer) {
        let segments = game.segments(dead.body.iter().copied(), dead.facing);
        planes.add_snake(viewer, segments, dead.body.len(), 0.0);
    }
    Ok(())
}

struct Planes<'a> {
    game: &'a AnyGame,
    viewer: SnakeId,
    cells: usize,
    out: &'a mut [f32],
}

impl Planes<'_> {
    fn set(&mut self, plane: usize, at: Pos, value: f32) {
        self.out[plane * self.cells + index_of(self.game, at)] = value;
    }

    /// `ticks` is how long its head's cell stays taken. It leaves out any cell that has another snake.
    fn add_snake(
        &mut self,
        id: SnakeId,
        segments: impl Iterator<Item = Segment>,
        ticks: usize,
        health: f32,
    ) {
        let [head, body] =
            if id == self.viewer { [OWN_HEAD, OWN_BODY] } else { [OTHER_HEAD, OTHER_BODY] };
        for (index, Segment { at, way_out, .. }) in segments.enumerate() {
            if self.out[OTHER_BODY * self.cells + index_of(self.game, at)] > 0.0 {
                continue;
            }
            self.set(body, at, 1.0);
            self.set(FACING + way_out as usize, at, 1.0);
            self.set(TICKS_UNTIL_FREE, at, (ticks - index) as f32 / self.cells as f32);
            if index == 0 {
                self.set(head, at, 1.0);
                self.set(HEALTH, at, health);
            }
        }
    }
}
