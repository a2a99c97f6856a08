//! A request's position, checked and turned into our terms: `y` runs down, and a repeated tail is
//! growth that is owed.

use crate::request::{Board, Request, Snake};
use crate::{MAX_SIDE, Point, RequestError};
use snake_core::{
    Direction, Edges, Edit, FoodKind, Game, Growth, HeadOn, Pos, Reversal, Setup, Start,
};
use std::collections::{BTreeMap, BTreeSet};

pub(crate) const FULL_HEALTH: u32 = 100;
const MAX_SNAKES: usize = 255;
/// What the engine's command line has by default, for requests with no settings.
const USUAL_DAMAGE: i32 = 14;
/// Owed growth that outlasts any game.
const FOR_EVER: u32 = 1 << 30;

/// What stays the same through a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Variant {
    pub width: i32,
    pub height: i32,
    pub wraps: bool,
    pub constricts: bool,
    /// Whether the last snake alive plays on.
    pub solo: bool,
}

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

impl Variant {
    fn of(Request { game, board, .. }: &Request) -> Result<Self, RequestError> {
        let Board { width, height, .. } = *board;
        if [width, height].iter().any(|side| !(2..=i64::from(MAX_SIDE)).contains(side)) {
            return Err(RequestError::Size { width, height });
        }
        let name = &game.ruleset.name;
        Ok(Self {
            width: width as i32,
            height: height as i32,
            wraps: name.contains("wrapped"),
            constricts: name.contains("constrictor"),
            solo: name == "solo",
        })
    }

    /// `None` off the board.
    pub fn pos(self, Point { x, y }: Point) -> Option<Pos> {
        let on_board = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        on_board.then(|| Pos::new(x, self.height - 1 - y))
    }

    pub fn point(self, at: Pos) -> Point {
        Point { x: at.x, y: self.height - 1 - at.y }
    }

    /// The move from one point to the other, which may be off a board that does not wrap.
    pub fn direction(self, from: Point, to: Point) -> Option<Direction> {
        let along = |at: i32, step: i32, side: i32| {
            if self.wraps { (at + step).rem_euclid(side) } else { at + step }
        };
        Direction::ALL.into_iter().find(|direction| {
            let (right, down) = direction.offset();
            to == Point {
                x: along(from.x, right, self.width),
                y: along(from.y, -down, self.height),
            }
        })
    }

    /// In constrictor a food does nothing.
    pub fn food_kind(self) -> FoodKind {
        let kind = FoodKind::new().keep(0);
        if self.constricts { kind.points(0).growth(0) } else { kind }
    }
}

impl Frame {
    pub fn read(request: &Request) -> Result<Self, RequestError> {
        let (variant, board) = (Variant::of(request)?, &request.board);
        let ids = BTreeSet::from_iter(board.snakes.iter().map(|snake| &snake.id));
        let snakes = board.snakes.len() + usize::from(!ids.contains(&request.you.id));
        if snakes > MAX_SNAKES {
            return Err(RequestError::Snakes(snakes));
        }
        let mut cover = Cover { variant, owners: BTreeMap::new() };
        let mut bodies = Vec::new();
        for (number, snake) in board.snakes.iter().enumerate() {
            if board.snakes[..number].iter().any(|other| other.id == snake.id) {
                return Err(RequestError::SameId(snake.id.clone()));
            }
            bodies.push(cover.lay(number, snake)?);
        }
        let food = |(index, &at)| cover.free_cell(at, || format!("board.food[{index}]"));
        let foods = board.food.iter().enumerate().map(food).collect::<Result<_, _>>()?;

        let damage = request.game.ruleset.settings.hazard_damage_per_turn.unwrap_or(USUAL_DAMAGE);
        let mut hazards = BTreeMap::new();
        // Some maps keep notes as hazards off the board.
        for at in board.hazards.iter().filter_map(|&at| variant.pos(at)).filter(|_| damage != 0) {
            let total: &mut i32 = hazards.entry(at).or_default();
            *total = total.saturating_add(damage);
        }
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

    /// The engine heals a snake before it can starve, so those that step into a pool are healed first.
    pub fn healing_edits(&self, game: &Game, moves: &[Direction]) -> Vec<Edit> {
        let heal = |(snake, &direction): (snake_core::Snake<'_>, _)| {
            let healing = self.healing(game.neighbour(snake.head()?, direction)?);
            let health = snake.health()?.saturating_add(healing).min(FULL_HEALTH);
            (healing > 0).then_some(Edit::SetHealth { snake: snake.id(), health })
        };
        game.snakes().zip(moves).filter_map(heal).collect()
    }

    /// A game in which no food appears. `dead` snakes follow those on the board.
    pub fn to_game(&self, dead: usize) -> Game {
        let Variant { width, height, wraps, constricts, solo } = self.variant;
        let mut setup = Setup::new(width, height)
            .edges(if wraps { Edges::Wrap } else { Edges::Solid })
            .reversal(Reversal::Fatal)
            .growth(Growth::NextTick)
            .head_on(HeadOn::LongerWins)
            .health(FULL_HEALTH)
            .food_kinds([self.variant.food_kind()])
            .endless(solo && self.bodies.len() + dead > 1)
            .tick(self.turn.into());
        for body in &self.bodies {
            let owed = body.stacked + if constricts { FOR_EVER } else { 0 };
            let start = Start::body(body.cells.iter().copied(), body.facing);
            setup = setup.snake(start.owed(owed).health(body.health));
        }
        setup = (0..dead).fold(setup, |setup, _| setup.snake(Start::dead()));
        setup = self.foods.iter().fold(setup, |setup, &at| setup.food(at, 0));
        let harmful = self.hazards.keys().filter(|&&at| self.damage(at) > 0);
        setup = harmful.fold(setup, |setup, &at| setup.hazard(at, self.damage(at)));
        Game::new(&setup, self.turn.into()).expect("`read` checks all that a setup must meet")
    }
}

/// The cells that the snakes so far cover.
struct Cover {
    variant: Variant,
    owners: BTreeMap<Pos, usize>,
}

impl Cover {
    fn free_cell(&self, at: Point, field: impl Fn() -> String) -> Result<Pos, RequestError> {
        let pos =
            self.variant.pos(at).ok_or_else(|| RequestError::OffBoard { field: field(), at })?;
        match self.owners.get(&pos) {
            Some(&snake) => Err(RequestError::Overlap { field: field(), at, snake }),
            None => Ok(pos),
        }
    }

    fn lay(&mut self, snake: usize, listed: &Snake) -> Result<Body, RequestError> {
        let Snake { health, ref body, .. } = *listed;
        if !(1..=i64::from(FULL_HEALTH)).contains(&health) {
            return Err(RequestError::Health { snake, health });
        }
        let tail = body.last().ok_or(RequestError::EmptyBody { snake })?;
        let stacked = body.iter().rev().take_while(|&at| at == tail).count() - 1;
        // One cell has no facing, and may go any way. With no answer, the engine sends it up.
        let (mut cells, mut facing) = (Vec::new(), Direction::Up);
        for (index, &at) in body[..body.len() - stacked].iter().enumerate() {
            let pos = self.free_cell(at, || format!("board.snakes[{snake}].body[{index}]"))?;
            if let Some(&previous) = body[..index].last() {
                let onward = self.variant.direction(at, previous);
                let onward =
                    onward.ok_or(RequestError::BrokenBody { snake, index, at, previous })?;
                facing = if index == 1 { onward } else { facing };
            }
            self.owners.insert(pos, snake);
            cells.push(pos);
        }
        Ok(Body { cells, facing, stacked: stacked as u32, health: health as u32 })
    }
}
