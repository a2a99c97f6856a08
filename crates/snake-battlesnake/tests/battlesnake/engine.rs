//! Battlesnake's rules in its own terms, which writes requests and logs as its engine does. It
//! shares no code with ours.

use serde_json::{Value, json};

pub type Cell = (i32, i32);

pub const UP: Cell = (0, 1);
pub const RIGHT: Cell = (1, 0);
pub const DOWN: Cell = (0, -1);
pub const LEFT: Cell = (-1, 0);
pub const MOVES: [Cell; 4] = [UP, RIGHT, DOWN, LEFT];

#[derive(Clone, Debug)]
pub struct Snake {
    pub name: String,
    pub health: i32,
    pub body: Vec<Cell>,
    pub alive: bool,
}

#[derive(Clone, Debug)]
pub struct Engine {
    pub ruleset: &'static str,
    pub side: i32,
    pub damage: i32,
    pub turn: u32,
    pub snakes: Vec<Snake>,
    pub food: Vec<Cell>,
    pub hazards: Vec<Cell>,
}

fn points(cells: &[Cell]) -> Value {
    cells.iter().map(|(x, y)| json!({ "x": x, "y": y })).collect()
}

impl Engine {
    pub fn new(ruleset: &'static str, side: i32, bodies: &[&[Cell]]) -> Self {
        let snake = |(number, body): (usize, &&[Cell])| Snake {
            name: format!("s{number}"),
            health: 100,
            body: body.to_vec(),
            alive: true,
        };
        let snakes = bodies.iter().enumerate().map(snake).collect();
        Self { ruleset, side, damage: 14, turn: 0, snakes, food: vec![], hazards: vec![] }
    }

    pub fn request(&self, you: usize) -> Value {
        let snake = |snake: &Snake| {
            let Snake { name, health, body, .. } = snake;
            json!({ "id": format!("id-{name}"), "name": name, "health": health, "body": points(body),
                "latency": "0", "shout": "" })
        };
        json!({
            "game": { "id": "g", "map": "standard", "timeout": 20_000, "ruleset": {
                "name": self.ruleset, "settings": { "hazardDamagePerTurn": self.damage } } },
            "turn": self.turn,
            "board": { "width": self.side, "height": self.side, "food": points(&self.food),
                "hazards": points(&self.hazards),
                "snakes": Vec::from_iter(self.snakes.iter().filter(|snake| snake.alive).map(snake)) },
            "you": snake(&self.snakes[you]),
        })
    }

    pub fn target(&self, snake: usize, (dx, dy): Cell) -> Cell {
        let (x, y) = self.snakes[snake].body[0];
        let wrap =
            |at: i32| if self.ruleset.contains("wrapped") { at.rem_euclid(self.side) } else { at };
        (wrap(x + dx), wrap(y + dy))
    }

    pub fn is_free(&self, (x, y): Cell) -> bool {
        let covered = self.snakes.iter().any(|snake| snake.alive && snake.body.contains(&(x, y)));
        (0..self.side).contains(&x) && (0..self.side).contains(&y) && !covered
    }

    pub fn is_over(&self) -> bool {
        let alive = self.snakes.iter().filter(|snake| snake.alive).count();
        alive < if self.ruleset == "solo" || self.snakes.len() == 1 { 1 } else { 2 }
    }

    pub fn step(&mut self, moves: &[Cell]) {
        let mut eaten = vec![];
        for (index, &direction) in moves.iter().enumerate() {
            let head @ (x, y) = self.target(index, direction);
            let snake = &mut self.snakes[index];
            if !snake.alive {
                continue;
            }
            snake.body.insert(0, head);
            snake.body.pop();
            let layers = self.hazards.iter().filter(|&&at| at == head).count() as i32;
            snake.health = (snake.health - 1 - layers * self.damage).min(100);
            if self.food.contains(&head) {
                snake.health = 100;
                snake.body.extend(snake.body.last().copied());
                eaten.push(head);
            }
            snake.alive = snake.health > 0 && [x, y].iter().all(|at| (0..self.side).contains(at));
        }
        self.food.retain(|at| !eaten.contains(at));
        let moved = Vec::from_iter(self.snakes.iter().filter(|snake| snake.alive).cloned());
        for snake in &mut self.snakes {
            snake.alive &= !moved.iter().any(|other| {
                let meets = other.name != snake.name && other.body[0] == snake.body[0];
                other.body[1..].contains(&snake.body[0])
                    || meets && other.body.len() >= snake.body.len()
            });
            if self.ruleset.contains("constrictor") {
                snake.health = 100;
                if let [.., before, tail] = snake.body[..]
                    && before != tail
                {
                    snake.body.push(tail);
                }
            }
        }
        self.turn += 1;
    }

    /// Plays to the end, and gives the log's lines. `play` may also change the food and hazards.
    pub fn log(&mut self, mut play: impl FnMut(&mut Self)) -> Vec<String> {
        let mut lines = vec![self.request(0)["game"].to_string(), self.request(0).to_string()];
        while !self.is_over() {
            play(self);
            lines.push(self.request(self.turn as usize % self.snakes.len()).to_string());
        }
        let winner = self.snakes.iter().find(|snake| snake.alive);
        let id = winner.map_or(String::new(), |snake| format!("id-{}", snake.name));
        lines.push(
            json!({ "winnerId": id, "winnerName": "", "isDraw": winner.is_none() }).to_string(),
        );
        lines
    }
}

/// Two snakes on 7×7, of which the first eats, and the second runs off the top on turn 4.
pub fn short_game() -> Vec<String> {
    let mut engine = Engine::new("standard", 7, &[&[(1, 1); 3], &[(5, 3); 3]]);
    engine.food = vec![(2, 1), (0, 6)];
    engine.log(|engine| engine.step(&[RIGHT, UP]))
}
