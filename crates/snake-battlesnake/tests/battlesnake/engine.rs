//! Battlesnake's rules in its own terms, which writes requests and logs as its engine does. It
//! shares no code with ours.

use serde_json::{Value, json};

pub type Cell = (i32, i32);

pub const UP: Cell = (0, 1);
pub const RIGHT: Cell = (1, 0);
pub const DOWN: Cell = (0, -1);
pub const LEFT: Cell = (-1, 0);
pub const MOVES: [Cell; 4] = [UP, RIGHT, DOWN, LEFT];
pub const MOVE_NAMES: [&str; 4] = ["up", "right", "down", "left"];

const FULL_HEALTH: i32 = 100;

#[derive(Clone, Debug)]
pub struct Snake {
    pub name: String,
    pub health: i32,
    pub body: Vec<Cell>,
    pub alive: bool,
    /// The engine's word for how it died.
    pub cause: Option<&'static str>,
}

impl Snake {
    pub fn id(&self) -> String {
        format!("id-{}", self.name)
    }

    fn to_json(&self) -> Value {
        json!({
            "id": self.id(),
            "name": self.name,
            "health": self.health,
            "body": points(&self.body),
            "latency": "0",
            "shout": "",
        })
    }

    /// How it collides with one of the snakes, which include itself, if it does.
    fn collision(&self, snakes: &[Self]) -> Option<&'static str> {
        let head = self.body[0];
        let others = || snakes.iter().filter(|other| other.name != self.name);
        if self.body[1..].contains(&head) {
            Some("snake-self-collision")
        } else if others().any(|other| other.body[1..].contains(&head)) {
            Some("snake-collision")
        } else if others().any(|other| other.body[0] == head && other.body.len() >= self.body.len())
        {
            Some("head-collision")
        } else {
            None
        }
    }

    /// In constrictor, every snake is fed after every turn.
    fn constrict(&mut self) {
        self.health = FULL_HEALTH;
        if let [.., before, tail] = self.body[..]
            && before != tail
        {
            self.body.push(tail);
        }
    }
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
            health: FULL_HEALTH,
            body: body.to_vec(),
            alive: true,
            cause: None,
        };
        let snakes = bodies.iter().enumerate().map(snake).collect();
        Self { ruleset, side, damage: 14, turn: 0, snakes, food: vec![], hazards: vec![] }
    }

    /// The index of each snake that is alive.
    pub fn living(&self) -> Vec<usize> {
        (0..self.snakes.len()).filter(|&index| self.snakes[index].alive).collect()
    }

    pub fn request(&self, you: usize) -> Value {
        let living = self.snakes.iter().filter(|snake| snake.alive);
        json!({
            "game": {
                "id": "g",
                "map": "standard",
                "timeout": 20_000,
                "ruleset": { "name": self.ruleset, "settings": { "hazardDamagePerTurn": self.damage } },
            },
            "turn": self.turn,
            "board": {
                "width": self.side,
                "height": self.side,
                "food": points(&self.food),
                "hazards": points(&self.hazards),
                "snakes": Vec::from_iter(living.map(Snake::to_json)),
            },
            "you": self.snakes[you].to_json(),
        })
    }

    /// The cell that a move takes a snake's head to.
    pub fn target(&self, snake: usize, (dx, dy): Cell) -> Cell {
        let (x, y) = self.snakes[snake].body[0];
        let wrap =
            |at: i32| if self.ruleset.contains("wrapped") { at.rem_euclid(self.side) } else { at };
        (wrap(x + dx), wrap(y + dy))
    }

    fn is_on_board(&self, (x, y): Cell) -> bool {
        (0..self.side).contains(&x) && (0..self.side).contains(&y)
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        let is_covered = self.snakes.iter().any(|snake| snake.alive && snake.body.contains(&cell));
        self.is_on_board(cell) && !is_covered
    }

    pub fn is_over(&self) -> bool {
        let is_solo = self.ruleset == "solo" || self.snakes.len() == 1;
        let fewest_to_play_on = if is_solo { 1 } else { 2 };
        self.living().len() < fewest_to_play_on
    }

    pub fn step(&mut self, moves: &[Cell]) {
        let mut heads = Vec::new();
        for index in self.living() {
            self.advance(index, moves[index]);
            heads.push(self.snakes[index].body[0]);
        }
        self.food.retain(|at| !heads.contains(at));

        let moved = Vec::from_iter(self.snakes.iter().filter(|snake| snake.alive).cloned());
        for snake in self.snakes.iter_mut().filter(|snake| snake.alive) {
            snake.cause = snake.collision(&moved);
            snake.alive = snake.cause.is_none();
            if self.ruleset.contains("constrictor") {
                snake.constrict();
            }
        }
        self.turn += 1;
    }

    /// Moves one snake, which may eat, starve or leave the board.
    fn advance(&mut self, index: usize, direction: Cell) {
        let head = self.target(index, direction);
        let is_on_board = self.is_on_board(head);
        let layers = self.hazards.iter().filter(|&&at| at == head).count() as i32;
        let snake = &mut self.snakes[index];
        snake.body.insert(0, head);
        snake.body.pop();
        snake.health = (snake.health - 1 - layers * self.damage).min(FULL_HEALTH);
        if self.food.contains(&head) {
            snake.health = FULL_HEALTH;
            let tail = snake.body[snake.body.len() - 1];
            snake.body.push(tail);
        }
        if snake.health <= 0 {
            snake.cause = Some(if layers > 0 { "hazard" } else { "out-of-health" });
        } else if !is_on_board {
            snake.cause = Some("wall-collision");
        }
        snake.alive = snake.cause.is_none();
    }

    /// Plays to the end, and gives the log's lines. `play` may also change the food and hazards.
    pub fn log(&mut self, mut play: impl FnMut(&mut Self)) -> Vec<String> {
        let first = self.request(0);
        let mut lines = vec![first["game"].to_string(), first.to_string()];
        while !self.is_over() {
            play(self);
            let you = self.turn as usize % self.snakes.len();
            lines.push(self.request(you).to_string());
        }
        let winner = self.snakes.iter().find(|snake| snake.alive);
        let id = winner.map_or(String::new(), Snake::id);
        let result = json!({ "winnerId": id, "winnerName": "", "isDraw": winner.is_none() });
        lines.push(result.to_string());
        lines
    }
}

/// Two snakes on 7×7, of which the first eats, and the second runs off the top on turn 4.
pub fn short_game() -> Vec<String> {
    let mut engine = Engine::new("standard", 7, &[&[(1, 1); 3], &[(5, 3); 3]]);
    engine.food = vec![(2, 1), (0, 6)];
    engine.log(|engine| engine.step(&[RIGHT, UP]))
}
