use super::CounterName;
use snake_core::{Cell, Direction, Edges, Game, Outcome, Piece, Pos, Rules, Setup, SnakeId, Start};
use std::collections::{BTreeMap, BTreeSet};

pub(super) const CLOCKWISE: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub width: i32,
    pub height: i32,
    pub rules: Rules,
    pub tick: u64,
    pub outcome: Option<Outcome>,
    pub snakes: Vec<Snake>,
    pub foods: BTreeMap<Pos, Food>,
    pub walls: BTreeSet<Pos>,
    /// Each portal, with the other end of its pair.
    pub portals: BTreeMap<Pos, Pos>,
    pub hazards: BTreeMap<Pos, u32>,
    pub solid_pieces: BTreeMap<Pos, Piece>,
    pub flat_pieces: BTreeMap<Pos, Piece>,
    /// Those that are not 0, with their names in lower case.
    pub counters: BTreeMap<CounterName, i32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Food {
    pub kind: usize,
    /// The last tick on which it can be eaten.
    pub until: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Snake {
    /// Head first, and empty in death.
    pub body: Vec<Pos>,
    pub facing: Direction,
    pub owed: u32,
    pub score: i32,
    pub health: Option<i64>,
    pub has_left: bool,
}

impl Snake {
    pub fn dead(score: i32) -> Self {
        Self {
            body: Vec::new(),
            facing: Direction::Up,
            owed: 0,
            score,
            health: None,
            has_left: false,
        }
    }

    pub fn left(score: i32) -> Self {
        Self { has_left: true, ..Self::dead(score) }
    }

    pub fn is_alive(&self) -> bool {
        !self.body.is_empty()
    }

    pub fn length(&self) -> u64 {
        self.body.len() as u64 + u64::from(self.owed)
    }

    fn of(snake: snake_core::Snake<'_>) -> Self {
        if !snake.is_alive() {
            return Self { has_left: snake.has_left(), ..Self::dead(snake.score()) };
        }
        Self {
            body: snake.body().collect(),
            facing: snake.facing(),
            owed: snake.owed(),
            score: snake.score(),
            health: snake.health().map(i64::from),
            has_left: snake.has_left(),
        }
    }

    fn to_start(&self) -> Start {
        if self.has_left {
            return Start::left().score(self.score);
        }
        if !self.is_alive() {
            return Start::dead().score(self.score);
        }
        let start = Start::body(self.body.clone(), self.facing).owed(self.owed).score(self.score);
        match self.health {
            Some(health) => start.health(health as u32),
            None => start,
        }
    }
}

pub fn id(index: usize) -> SnakeId {
    SnakeId::from_index(index)
}

impl Position {
    pub fn contains(&self, at: Pos) -> bool {
        (0..self.width).contains(&at.x) && (0..self.height).contains(&at.y)
    }

    /// In reading order.
    pub fn places(&self) -> impl Iterator<Item = Pos> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| Pos::new(x, y)))
    }

    pub fn is_covered(&self, at: Pos) -> bool {
        self.snakes.iter().any(|snake| snake.body.contains(&at))
    }

    pub fn is_floor(&self, at: Pos) -> bool {
        self.contains(at)
            && !self.walls.contains(&at)
            && !self.portals.contains_key(&at)
            && !self.solid_pieces.contains_key(&at)
    }

    pub fn is_empty(&self, at: Pos) -> bool {
        self.is_floor(at) && !self.foods.contains_key(&at) && !self.is_covered(at)
    }

    pub fn is_bare(&self, at: Pos) -> bool {
        self.is_empty(at) && !self.flat_pieces.contains_key(&at)
    }

    pub fn stock(&self, kind: usize) -> u32 {
        self.foods.values().filter(|food| food.kind == kind).count() as u32
    }

    pub fn add_food(&mut self, at: Pos, kind: usize) {
        let lifetime = self.rules.food_kinds[kind].lifetime;
        let until = lifetime.map(|ticks| self.tick + u64::from(ticks));
        self.foods.insert(at, Food { kind, until });
    }

    /// The next cell, wrapped, with no regard for portals.
    pub fn beside(&self, from: Pos, direction: Direction) -> Pos {
        let Pos { x, y } = match direction {
            Direction::Up => Pos::new(from.x, from.y - 1),
            Direction::Right => Pos::new(from.x + 1, from.y),
            Direction::Down => Pos::new(from.x, from.y + 1),
            Direction::Left => Pos::new(from.x - 1, from.y),
        };
        if self.rules.edges == Edges::Wrap {
            Pos::new(x.rem_euclid(self.width), y.rem_euclid(self.height))
        } else {
            Pos::new(x, y)
        }
    }

    /// Stage 2: where a step lands.
    pub fn aim(&self, from: Pos, facing: Direction) -> Pos {
        let next = self.beside(from, facing);
        self.portals.get(&next).map_or(next, |&other_end| self.beside(other_end, facing))
    }

    /// The ways that lead from one cell to another in a step, clockwise from up.
    pub fn ways(&self, from: Pos, to: Pos) -> Vec<Direction> {
        CLOCKWISE.into_iter().filter(|&way| self.aim(from, way) == to).collect()
    }

    pub fn blank(width: i32, height: i32, rules: Rules) -> Self {
        Self {
            width,
            height,
            rules,
            tick: 0,
            outcome: None,
            snakes: Vec::new(),
            foods: BTreeMap::new(),
            walls: BTreeSet::new(),
            portals: BTreeMap::new(),
            hazards: BTreeMap::new(),
            solid_pieces: BTreeMap::new(),
            flat_pieces: BTreeMap::new(),
            counters: BTreeMap::new(),
        }
    }

    pub fn of<R: ?Sized>(game: &Game<R>) -> Self {
        let mut position = Self {
            tick: game.tick(),
            outcome: game.outcome(),
            snakes: game.snakes().map(Snake::of).collect(),
            flat_pieces: game.pieces().filter(|(_, piece)| !piece.is_solid()).collect(),
            counters: game.counters().map(|(name, value)| (CounterName::of(name), value)).collect(),
            ..Self::blank(game.width(), game.height(), game.rules().clone())
        };
        for (at, cell) in game.cells() {
            match cell {
                Cell::Wall => {
                    position.walls.insert(at);
                }
                Cell::Portal { twin: other_end, .. } => {
                    position.portals.insert(at, other_end);
                }
                Cell::Food(food) => {
                    let until = food.life.map(|life| game.tick() + u64::from(life));
                    position.foods.insert(at, Food { kind: food.kind, until });
                }
                Cell::Piece(piece) => {
                    position.solid_pieces.insert(at, piece);
                }
                _ => {}
            }
            if game.hazard(at) > 0 {
                position.hazards.insert(at, game.hazard(at));
            }
        }
        position
    }

    /// This position, with `first` ahead of its own snakes.
    pub fn to_setup(&self, first: impl IntoIterator<Item = Start>) -> Setup {
        let mut setup = Setup::new(self.width, self.height)
            .edges(self.rules.edges)
            .reversal(self.rules.reversal)
            .growth(self.rules.growth)
            .head_on(self.rules.head_on)
            .health(self.rules.health)
            .food_kinds(self.rules.food_kinds.clone())
            .goal(self.rules.goal)
            .tick_limit(self.rules.tick_limit)
            .endless(self.rules.endless)
            .bite_cost(self.rules.bite_cost)
            .corpse_food(self.rules.corpse_food)
            .storm(self.rules.storm)
            .fair_head_ons(self.rules.fair_head_ons)
            .tick(self.tick)
            .walls(self.walls.clone());
        for start in first.into_iter().chain(self.snakes.iter().map(Snake::to_start)) {
            setup = setup.snake(start);
        }
        for (&at, food) in &self.foods {
            setup = match food.until {
                Some(until) => setup.expiring_food(at, food.kind, (until - self.tick) as u32),
                None => setup.food(at, food.kind),
            };
        }
        for (&at, &other_end) in &self.portals {
            if at < other_end {
                setup = setup.portals(at, other_end);
            }
        }
        for (&at, &damage) in &self.hazards {
            setup = setup.hazard(at, damage);
        }
        for (&at, &piece) in self.solid_pieces.iter().chain(&self.flat_pieces) {
            setup = setup.piece(at, piece);
        }
        for (name, &value) in &self.counters {
            setup = setup.counter(name.to_counter(), value);
        }
        assert_eq!(setup.rules(), &self.rules, "a setting is missing from the list above");
        setup
    }
}
