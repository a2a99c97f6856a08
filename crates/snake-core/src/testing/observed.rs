//! A game as plain data. Unlike a game, it can be wrong.

use crate::{
    Cause, Cell, Counter, Direction, Event, Food, Game, Outcome, Piece, Pos, Rules, SnakeId,
};
use alloc::{collections::BTreeMap, vec::Vec};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ObservedGame {
    pub rules: Rules,
    pub tick: u64,
    pub edits_made: u64,
    pub outcome: Option<Outcome>,
    pub events: Vec<Event>,
    /// The cells that are not empty.
    pub cells: BTreeMap<Pos, Cell>,
    pub has_room: bool,
    pub hazards: BTreeMap<Pos, u32>,
    pub foods: Vec<Food>,
    pub pieces: Vec<(Pos, Piece)>,
    pub counters: BTreeMap<Counter, i32>,
    pub snakes: Vec<ObservedSnake>,
    pub deaths: Vec<ObservedDeath>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ObservedDeath {
    pub snake: SnakeId,
    pub cause: Cause,
}

/// A cell of a body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct BodyCell {
    pub at: Pos,
    /// Where a step from it lands in each direction.
    pub neighbours: [Option<Pos>; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ObservedSnake {
    pub id: SnakeId,
    /// Its cells, head first.
    pub body: Vec<BodyCell>,
    pub facing: Direction,
    pub owed: u32,
    pub length: u64,
    pub score: i32,
    pub health: Option<u32>,
    pub has_left: bool,
}

impl ObservedGame {
    pub fn of<R: ?Sized>(game: &Game<R>) -> Self {
        let with_neighbours =
            |at| BodyCell { at, neighbours: Direction::ALL.map(|way| game.neighbour(at, way)) };
        let snakes = game.snakes().map(|snake| ObservedSnake {
            id: snake.id(),
            body: snake.body().map(with_neighbours).collect(),
            facing: snake.facing(),
            owed: snake.owed(),
            length: snake.length(),
            score: snake.score(),
            health: snake.health(),
            has_left: snake.has_left(),
        });
        let hazards = game.cells().map(|(at, _)| (at, game.hazard(at)));
        Self {
            rules: game.rules().clone(),
            tick: game.tick(),
            edits_made: game.state.edits_made,
            outcome: game.outcome(),
            events: game.events().to_vec(),
            cells: game.cells().filter(|&(_, cell)| cell != Cell::Empty).collect(),
            has_room: game
                .cells()
                .any(|(at, cell)| cell == Cell::Empty && game.piece(at).is_none()),
            hazards: hazards.filter(|&(_, damage)| damage > 0).collect(),
            foods: game.foods().collect(),
            pieces: game.pieces().collect(),
            counters: game.counters().collect(),
            snakes: snakes.collect(),
            deaths: game
                .remains()
                .map(|dead| ObservedDeath { snake: dead.snake, cause: dead.cause })
                .collect(),
        }
    }

    pub fn flat_pieces(&self) -> BTreeMap<Pos, Piece> {
        self.pieces.iter().copied().filter(|(_, piece)| !piece.is_solid()).collect()
    }

    pub fn stock(&self, kind: usize) -> u32 {
        self.foods.iter().filter(|food| food.kind == kind).count() as u32
    }
}
