//! A game's board size and ruleset, and the way between Battlesnake's coordinates and ours.

use crate::request::{Board, Request};
use crate::{MAX_SIDE, Point, RequestError};
use snake_core::{Direction, Edges, FoodKind, Growth, HeadOn, Pos, Reversal, Setup};

pub(crate) const FULL_HEALTH: u32 = 100;

// What the engine's command line has by default.
pub(crate) const USUAL_FOOD: u32 = 1;
/// In percent.
pub(crate) const USUAL_CHANCE: u32 = 15;
pub(crate) const USUAL_DAMAGE: i32 = 14;
/// In milliseconds.
pub(crate) const USUAL_TIMEOUT: u64 = 500;

const MILLIONTHS_A_PERCENT: u32 = 10_000;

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

impl Variant {
    pub fn standard(side: i32) -> Self {
        Self { width: side, height: side, wraps: false, constricts: false, solo: false }
    }

    pub fn of(request: &Request) -> Result<Self, RequestError> {
        let Board { width, height, .. } = request.board;
        let sides = 2..=i64::from(MAX_SIDE);
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(RequestError::Size { width, height });
        }
        let name = &request.game.ruleset.name;
        Ok(Self {
            width: width as i32,
            height: height as i32,
            wraps: name.contains("wrapped"),
            constricts: name.contains("constrictor"),
            solo: name == "solo",
        })
    }

    /// Our cell for one of Battlesnake's, or `None` if it is off the board.
    pub fn pos(self, Point { x, y }: Point) -> Option<Pos> {
        let is_on_board = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_on_board.then(|| Pos::new(x, self.height - 1 - y))
    }

    /// Battlesnake's cell for one of ours.
    pub fn point(self, at: Pos) -> Point {
        Point { x: at.x, y: self.height - 1 - at.y }
    }

    /// The move from one point to the other, which may be off a board that does not wrap.
    pub fn direction(self, from: Point, to: Point) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(from, direction) == to)
    }

    fn step(self, from: Point, direction: Direction) -> Point {
        let (right, down) = direction.offset();
        let x = from.x + right;
        let y = from.y - down;
        if self.wraps {
            Point { x: x.rem_euclid(self.width), y: y.rem_euclid(self.height) }
        } else {
            Point { x, y }
        }
    }

    /// An empty board with these rules, on which no food appears.
    pub fn setup(self) -> Setup {
        Setup::new(self.width, self.height)
            .edges(if self.wraps { Edges::Wrap } else { Edges::Solid })
            .reversal(Reversal::Fatal)
            .growth(Growth::NextTick)
            .head_on(HeadOn::LongerWins)
            .health(FULL_HEALTH)
            .food_kinds([self.stocked_food(0, 0)])
    }

    /// The game's one kind of food, with a number to `keep` and a chance each turn of one more. In
    /// constrictor it does nothing.
    pub fn stocked_food(self, keep: u32, percent: u32) -> FoodKind {
        let kind = FoodKind::new().keep(keep).chance_per_million(percent * MILLIONTHS_A_PERCENT);
        if self.constricts { kind.points(0).growth(0) } else { kind }
    }
}
