//! A recorded game, as a file has it.

use serde::Deserialize;
use serde_json::Value;
use snake_core::{
    Direction, Edges, Edit, FoodKind, Game, Growth, HeadOn, Input, Pos, Reversal, Setup, Start,
};
use std::error::Error;

#[derive(Deserialize)]
pub struct Trace {
    pub name: String,
    width: i32,
    height: i32,
    edges: Edges,
    reversal: Reversal,
    growth: Growth,
    head_on: HeadOn,
    health: Option<u32>,
    food_growth: u32,
    walls: Vec<Pos>,
    food: Vec<Pos>,
    portals: Vec<[Pos; 2]>,
    hazards: Vec<Hazard>,
    snakes: Vec<TracedSnake>,
    pub ticks: Vec<Tick>,
}

#[derive(Deserialize)]
struct TracedSnake {
    body: Vec<Pos>,
    facing: char,
    owed: u32,
}

/// A file has it as `[x, y, damage]`.
#[derive(Deserialize)]
struct Hazard {
    x: i32,
    y: i32,
    damage: u32,
}

#[derive(Deserialize)]
pub struct Tick {
    /// A letter for each snake.
    moves: String,
    pub snakes: Vec<Value>,
    pub foods: usize,
    #[serde(default)]
    pub over: bool,
    #[serde(default)]
    place_food: Vec<Pos>,
    #[serde(default)]
    place_hazards: Vec<Hazard>,
}

impl Trace {
    /// The game before its first tick. No food appears in it but what the trace places.
    pub fn start(&self) -> Result<Game, Box<dyn Error>> {
        let mut setup = Setup::new(self.width, self.height)
            .edges(self.edges)
            .reversal(self.reversal)
            .growth(self.growth)
            .head_on(self.head_on)
            .health(self.health)
            .food_kinds([FoodKind::new().growth(self.food_growth).keep(0)])
            .walls(self.walls.iter().copied());
        for &at in &self.food {
            setup = setup.food(at, 0);
        }
        for &[one_end, other_end] in &self.portals {
            setup = setup.portals(one_end, other_end);
        }
        for &Hazard { x, y, damage } in &self.hazards {
            setup = setup.hazard((x, y), damage);
        }
        for snake in &self.snakes {
            let start = Start::body(snake.body.iter().copied(), direction(snake.facing)?);
            setup = setup.snake(start.owed(snake.owed));
        }
        Ok(Game::new(&setup, 0)?)
    }
}

impl Tick {
    pub fn inputs(&self) -> Result<Vec<Input>, String> {
        self.moves.chars().map(input).collect()
    }

    /// What to apply after the tick is checked.
    pub fn edits(&self) -> impl Iterator<Item = Edit> {
        let foods = self.place_food.iter().map(|&at| Edit::PlaceFood { at, kind: 0 });
        let hazard = |&Hazard { x, y, damage }| Edit::PlaceHazard { at: Pos::new(x, y), damage };
        foods.chain(self.place_hazards.iter().map(hazard))
    }
}

fn direction(letter: char) -> Result<Direction, String> {
    match letter {
        'U' => Ok(Direction::Up),
        'R' => Ok(Direction::Right),
        'D' => Ok(Direction::Down),
        'L' => Ok(Direction::Left),
        _ => Err(format!("unknown direction {letter:?}")),
    }
}

fn input(letter: char) -> Result<Input, String> {
    match letter {
        '.' => Ok(Input::KeepGoing),
        '-' => Ok(Input::Hold),
        _ => direction(letter).map(Input::Go),
    }
}
