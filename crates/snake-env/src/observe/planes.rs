use super::{
    lookup::{cell_count, index_of, remains_of},
    plane::*,
};
use crate::{Error, error::check_length};
use snake_core::{AnyGame, Cell, Pos, Segment, SnakeId};

/// Writes the whole board once for each [plane](super::plane), in reading order.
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
    let plane_count = FOOD + game.rules().food_kinds.len();
    check_length("planes", out.len(), cell_count(game).saturating_mul(plane_count))?;
    write_planes(game, viewer, out);
    Ok(())
}

/// As [`planes`], for an `out` that is known to be of the right size.
pub(crate) fn write_planes(game: &AnyGame, viewer: SnakeId, out: &mut [f32]) {
    let cells = cell_count(game);
    out.fill(0.0);
    let mut planes = Planes { game, viewer, cells, out };
    let full_health = game.rules().health.unwrap_or(1) as f32;
    for (at, cell) in game.cells() {
        let damage = game.hazard(at) as f32 / full_health;
        planes.set(DAMAGE, at, damage.min(1.0));
        match cell {
            Cell::Wall | Cell::Piece(_) => planes.set(WALL, at, 1.0),
            Cell::Portal { digit, .. } => planes.set(PORTAL, at, f32::from(digit + 1) / 10.0),
            Cell::Food(food) => {
                planes.set(FOOD + food.kind, at, 1.0);
                if let Some(life) = food.life {
                    planes.set(EXPIRY, at, 1.0 / life.max(1) as f32);
                }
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
}

struct Planes<'a> {
    game: &'a AnyGame,
    viewer: SnakeId,
    cells: usize,
    out: &'a mut [f32],
}

impl Planes<'_> {
    fn get(&self, plane: usize, at: Pos) -> f32 {
        self.out[plane * self.cells + index_of(self.game, at)]
    }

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
        let is_viewer = id == self.viewer;
        let head = if is_viewer { OWN_HEAD } else { OTHER_HEAD };
        let body = if is_viewer { OWN_BODY } else { OTHER_BODY };
        for (index, Segment { at, way_out, .. }) in segments.enumerate() {
            if self.get(OTHER_BODY, at) > 0.0 {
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
