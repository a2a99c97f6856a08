//! A game as plain data. Unlike a game, it can be wrong.

use crate::{Cause, Cell, Direction, Event, Food, Game, Outcome, Pos, Rules, SnakeId};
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
        });
        let hazards = game.cells().map(|(at, _)| (at, game.hazard(at)));
        Self {
            rules: game.rules().clone(),
            tick: game.tick(),
            edits_made: game.state.edits_made,
            outcome: game.outcome(),
            events: game.events().to_vec(),
            cells: game.cells().filter(|&(_, cell)| cell != Cell::Empty).collect(),
            has_room: game.cells().any(|(_, cell)| cell == Cell::Empty),
            hazards: hazards.filter(|&(_, damage)| damage > 0).collect(),
            foods: game.foods().collect(),
            snakes: snakes.collect(),
            deaths: game
                .remains()
                .map(|dead| ObservedDeath { snake: dead.snake, cause: dead.cause })
                .collect(),
        }
    }

    pub fn stock(&self, kind: usize) -> u32 {
        self.foods.iter().filter(|food| food.kind == kind).count() as u32
    }
}
