//! Writes a standard game as the engine's requests.

use crate::Point;
use crate::variant::{USUAL_CHANCE, USUAL_DAMAGE, USUAL_FOOD, Variant};
use serde_json::{Value, json};
use snake_core::{Game, Pos, Snake};
use std::time::Duration;

/// What the requests of one game hold beside its position.
pub(super) struct Requests {
    game_id: String,
    timeout: Duration,
    /// By snake.
    pub seats: Vec<Seat>,
}

#[derive(Default)]
pub(super) struct Seat {
    pub name: String,
    pub latency: Duration,
    pub shout: String,
    /// The engine shows a dead `you` too, and our game forgets it.
    last_body: Vec<Pos>,
}

impl Requests {
    pub fn new(game_id: String, timeout: Duration, names: &[String]) -> Self {
        let seats = names.iter().map(|name| Seat { name: name.clone(), ..Seat::default() });
        Self { game_id, timeout, seats: seats.collect() }
    }

    /// Notes the bodies of the living. It must follow each step.
    pub fn follow(&mut self, game: &Game) {
        for (snake, seat) in game.snakes().zip(&mut self.seats) {
            let Some(tail) = snake.tail() else { continue };
            // Growth that is owed shows as a repeated tail.
            let repeats = std::iter::repeat_n(tail, snake.owed() as usize);
            seat.last_body = snake.body().chain(repeats).collect();
        }
    }

    pub fn request(&self, game: &Game, you: Snake<'_>) -> String {
        let living = game.snakes().filter(|snake| snake.is_alive());
        let request = json!({
            "game": self.game(),
            "turn": game.tick(),
            "board": {
                "width": game.width(),
                "height": game.height(),
                "snakes": Value::from_iter(living.map(|snake| self.snake(game, snake))),
                "food": Value::from_iter(game.foods().map(|food| point(game, food.at))),
                "hazards": [],
            },
            "you": self.snake(game, you),
        });
        request.to_string()
    }

    /// It has every field that the engine sends, since a server may insist on any of them.
    fn game(&self) -> Value {
        let settings = json!({
            "foodSpawnChance": USUAL_CHANCE,
            "minimumFood": USUAL_FOOD,
            "hazardDamagePerTurn": USUAL_DAMAGE,
            "hazardMap": "",
            "hazardMapAuthor": "",
            "royale": { "shrinkEveryNTurns": 0 },
            "squad": {
                "allowBodyCollisions": false,
                "sharedElimination": false,
                "sharedHealth": false,
                "sharedLength": false,
            },
        });
        json!({
            "id": self.game_id,
            "ruleset": { "name": "standard", "version": "cli", "settings": settings },
            "map": "standard",
            "timeout": self.timeout.as_millis() as u64,
            "source": "custom",
        })
    }

    fn snake(&self, game: &Game, snake: Snake<'_>) -> Value {
        let index = snake.id().index();
        let seat = &self.seats[index];
        json!({
            "id": format!("{}-snake-{}", self.game_id, index + 1),
            "name": seat.name,
            "latency": seat.latency.as_millis().to_string(),
            "health": snake.health(),
            "body": Value::from_iter(seat.last_body.iter().map(|&at| point(game, at))),
            "head": point(game, seat.last_body[0]),
            "length": seat.last_body.len(),
            "shout": seat.shout,
            "squad": "",
            "customizations": { "color": "#888888", "head": "default", "tail": "default" },
        })
    }
}

fn point(game: &Game, at: Pos) -> Value {
    let Point { x, y } = Variant::standard(game.width()).point(at);
    json!({ "x": x, "y": y })
}
