//! The JSON of an exported game, and its frames as requests. The engine leaves out lists that are
//! empty and numbers that are 0, and other keys are ignored.

use crate::Point;
use crate::import::log::Death;
use crate::request::{self, Request, or_default};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use snake_core::Cause;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase", expecting = "an object")]
pub(super) struct Game {
    width: i64,
    height: i64,
    #[serde(default, deserialize_with = "or_default")]
    ruleset: Ruleset,
    /// Older games have the name only in `ruleset`.
    #[serde(default, deserialize_with = "or_default")]
    ruleset_name: String,
    #[serde(default, deserialize_with = "or_default")]
    map: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
struct Ruleset {
    #[serde(deserialize_with = "or_default")]
    name: String,
    #[serde(deserialize_with = "quoted_number")]
    damage_per_turn: Option<i32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase", expecting = "an object")]
pub(super) struct Frame {
    #[serde(default, deserialize_with = "or_default")]
    turn: u32,
    snakes: Vec<Snake>,
    #[serde(default, deserialize_with = "or_default")]
    food: Vec<Cell>,
    #[serde(default, deserialize_with = "or_default")]
    hazards: Vec<Cell>,
}

/// A dead snake stays listed, as it lay after its fatal move.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase", expecting = "an object")]
struct Snake {
    #[serde(rename = "ID")]
    id: String,
    #[serde(default, deserialize_with = "or_default")]
    name: String,
    #[serde(default, deserialize_with = "or_default")]
    health: i64,
    #[serde(default, deserialize_with = "or_default")]
    body: Vec<Cell>,
    death: Option<Elimination>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase", expecting = "an object")]
struct Elimination {
    #[serde(default, deserialize_with = "or_default")]
    cause: String,
}

/// Small keys are read too, since a cell would otherwise pass as (0, 0).
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, rename_all = "UPPERCASE", expecting = "an object with X and Y")]
struct Cell {
    #[serde(alias = "x")]
    x: i32,
    #[serde(alias = "y")]
    y: i32,
}

fn points(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&Cell { x, y }| Point { x, y }).collect()
}

impl Game {
    /// What each request has as its `game`.
    fn for_requests(&self) -> request::Game {
        let name =
            if self.ruleset_name.is_empty() { &self.ruleset.name } else { &self.ruleset_name };
        let mut game = request::Game { map: self.map.clone(), ..request::Game::default() };
        game.ruleset.name = name.clone();
        game.ruleset.settings.hazard_damage_per_turn = self.ruleset.damage_per_turn;
        game
    }
}

/// The engine writes each setting as a string.
fn quoted_number<'de, D: Deserializer<'de>>(reader: D) -> Result<Option<i32>, D::Error> {
    match Value::deserialize(reader)? {
        Value::String(digits) => digits.parse().map(Some).map_err(Error::custom),
        other => Option::deserialize(other).map_err(Error::custom),
    }
}

impl Frame {
    /// The request for this turn, which lists the living. Its `you` is the first snake, and has no
    /// body.
    pub fn to_request(&self, game: &Game) -> Result<Request, String> {
        let first = self.snakes.first().ok_or("Snakes is empty")?;
        let you = request::You {
            id: first.id.clone(),
            name: first.name.clone(),
            body: Vec::new(),
            latency: Value::Null,
        };
        let living = self.snakes.iter().filter(|snake| snake.death.is_none());
        let board = request::Board {
            width: game.width,
            height: game.height,
            snakes: living.map(Snake::for_request).collect(),
            food: points(&self.food),
            hazards: points(&self.hazards),
        };
        Ok(Request { game: game.for_requests(), turn: self.turn, board, you })
    }

    pub fn deaths(&self) -> Vec<Death> {
        self.snakes.iter().filter_map(Snake::death).collect()
    }
}

impl Snake {
    fn for_request(&self) -> request::Snake {
        request::Snake {
            id: self.id.clone(),
            name: self.name.clone(),
            shout: String::new(),
            health: self.health,
            body: points(&self.body),
        }
    }

    fn death(&self) -> Option<Death> {
        let cause = match self.death.as_ref()?.cause.as_str() {
            "wall-collision" => Some(Cause::Edge),
            "snake-self-collision" => Some(Cause::OwnBody),
            "snake-collision" => Some(Cause::OtherBody),
            "head-collision" => Some(Cause::HeadOn),
            "out-of-health" | "hazard" => Some(Cause::Starved),
            _ => None,
        };
        let head = self.body.first().map(|&Cell { x, y }| Point { x, y });
        Some(Death { id: self.id.clone(), head, cause })
    }
}
