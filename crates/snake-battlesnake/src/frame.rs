//! A frame is one request's position, checked and turned into our terms: `y` runs down, and a
//! repeated tail is growth that is owed.

use crate::request::{Request, Snake};
use crate::variant::{FULL_HEALTH, USUAL_DAMAGE, Variant};
use crate::{Point, RequestError};
use snake_core::{Direction, Edit, Game, Pos, Start};
use std::collections::{BTreeMap, BTreeSet};

const MAX_SNAKES: usize = 255;
/// Owed growth that outlasts any game.
const FOR_EVER: u32 = 1 << 30;

pub(crate) struct Body {
    /// Head first, with no repeats.
    pub cells: Vec<Pos>,
    pub facing: Direction,
    /// How many more times the last cell was listed.
    pub stacked: u32,
    pub health: u32,
}

pub(crate) struct Frame {
    pub variant: Variant,
    pub turn: u32,
    /// In the order of `board.snakes`.
    pub bodies: Vec<Body>,
    pub foods: BTreeSet<Pos>,
    /// The damage of each cell that has any. It is negative where it heals.
    pub hazards: BTreeMap<Pos, i32>,
}

impl Frame {
    pub fn read(request: &Request) -> Result<Self, RequestError> {
        let variant = Variant::of(request)?;
        check_snake_count(request)?;
        let board = &request.board;
        let mut covered = CoveredCells { variant, owners: BTreeMap::new() };
        let mut bodies = Vec::new();
        for (number, snake) in board.snakes.iter().enumerate() {
            if board.snakes[..number].iter().any(|other| other.id == snake.id) {
                return Err(RequestError::SameId(snake.id.clone()));
            }
            bodies.push(covered.lay(number, snake)?);
        }
        let mut foods = BTreeSet::new();
        for (index, &at) in board.food.iter().enumerate() {
            foods.insert(covered.free_cell(at, || format!("board.food[{index}]"))?);
        }
        let hazards = read_hazards(request, variant);
        Ok(Self { variant, turn: request.turn, bodies, foods, hazards })
    }

    /// The damage that our rules have on a cell. They have no healing.
    pub fn damage(&self, at: Pos) -> u32 {
        self.hazards.get(&at).map_or(0, |&damage| damage.max(0) as u32)
    }

    /// The health that a cell gives, unless it holds food.
    pub fn healing(&self, at: Pos) -> u32 {
        self.hazards.get(&at).map_or(0, |&damage| damage.min(0).unsigned_abs())
    }

    /// The engine heals a snake before it can starve, so those that step onto a healing cell are
    /// healed before the tick.
    pub fn healing_edits(&self, game: &Game, moves: &[Direction]) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (snake, &direction) in game.snakes().zip(moves) {
            let Some(head) = snake.head() else { continue };
            let Some(target) = game.neighbour(head, direction) else { continue };
            let healing = self.healing(target);
            if healing > 0
                && let Some(health) = snake.health()
            {
                let health = health.saturating_add(healing).min(FULL_HEALTH);
                edits.push(Edit::SetHealth { snake: snake.id(), health });
            }
        }
        edits
    }

    /// A game in which no food appears. `dead` snakes follow those on the board.
    pub fn to_game(&self, dead: usize) -> Game {
        let Variant { constricts, solo, .. } = self.variant;
        let is_endless = solo && self.bodies.len() + dead > 1;
        let mut setup = self.variant.setup().endless(is_endless).tick(self.turn.into());
        for body in &self.bodies {
            let owed = if constricts { body.stacked + FOR_EVER } else { body.stacked };
            let start = Start::body(body.cells.iter().copied(), body.facing);
            setup = setup.snake(start.owed(owed).health(body.health));
        }
        for _ in 0..dead {
            setup = setup.snake(Start::dead());
        }
        for &at in &self.foods {
            setup = setup.food(at, 0);
        }
        for &at in self.hazards.keys() {
            let damage = self.damage(at);
            if damage > 0 {
                setup = setup.hazard(at, damage);
            }
        }
        Game::new(&setup, self.turn.into()).expect("`read` checks all that a setup must meet")
    }
}

/// A `you` that is not on the board counts too, since it becomes a dead snake.
fn check_snake_count(request: &Request) -> Result<(), RequestError> {
    let listed = &request.board.snakes;
    let is_you_listed = listed.iter().any(|snake| snake.id == request.you.id);
    let count = if is_you_listed { listed.len() } else { listed.len() + 1 };
    if count > MAX_SNAKES { Err(RequestError::Snakes(count)) } else { Ok(()) }
}

/// A cell that is listed several times gets the damage as often.
fn read_hazards(request: &Request, variant: Variant) -> BTreeMap<Pos, i32> {
    let damage = request.game.ruleset.settings.hazard_damage_per_turn.unwrap_or(USUAL_DAMAGE);
    let mut hazards = BTreeMap::new();
    if damage == 0 {
        return hazards;
    }
    for &point in &request.board.hazards {
        // Some maps keep notes as hazards off the board.
        let Some(at) = variant.pos(point) else { continue };
        let total: &mut i32 = hazards.entry(at).or_default();
        *total = total.saturating_add(damage);
    }
    hazards
}

/// The cells that the snakes so far cover.
struct CoveredCells {
    variant: Variant,
    owners: BTreeMap<Pos, usize>,
}

impl CoveredCells {
    /// Our cell for `at`, if it is on the board and no snake covers it. `field` names it in an error.
    fn free_cell(&self, at: Point, field: impl Fn() -> String) -> Result<Pos, RequestError> {
        let Some(pos) = self.variant.pos(at) else {
            return Err(RequestError::OffBoard { field: field(), at });
        };
        match self.owners.get(&pos) {
            Some(&snake) => Err(RequestError::Overlap { field: field(), at, snake }),
            None => Ok(pos),
        }
    }

    /// Checks the snake of this index, and covers its cells.
    fn lay(&mut self, snake: usize, listed: &Snake) -> Result<Body, RequestError> {
        let Snake { health, ref body, .. } = *listed;
        if !(1..=i64::from(FULL_HEALTH)).contains(&health) {
            return Err(RequestError::Health { snake, health });
        }
        let tail = body.last().ok_or(RequestError::EmptyBody { snake })?;
        let stacked = body.iter().rev().take_while(|&at| at == tail).count() - 1;
        let distinct = &body[..body.len() - stacked];

        let mut cells = Vec::new();
        // One cell has no facing, and may go any way. With no answer, the engine sends it up.
        let mut facing = Direction::Up;
        for (index, &at) in distinct.iter().enumerate() {
            let pos = self.free_cell(at, || format!("board.snakes[{snake}].body[{index}]"))?;
            if index > 0 {
                let previous = distinct[index - 1];
                let Some(toward_head) = self.variant.direction(at, previous) else {
                    return Err(RequestError::BrokenBody { snake, index, at, previous });
                };
                if index == 1 {
                    facing = toward_head;
                }
            }
            self.owners.insert(pos, snake);
            cells.push(pos);
        }
        Ok(Body { cells, facing, stacked: stacked as u32, health: health as u32 })
    }
}
