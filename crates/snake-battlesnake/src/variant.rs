//! A game's board size and ruleset, and the way between Battlesnake's coordinates and ours.

use crate::request::{Board, Request};
use crate::{MAX_SIDE, Point, RequestError};
use snake_core::{Direction, FoodKind, Pos};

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

    /// The game's one kind of food. In constrictor it does nothing.
    pub fn food_kind(self) -> FoodKind {
        let kind = FoodKind::new().keep(0);
        if self.constricts { kind.points(0).growth(0) } else { kind }
    }
}
