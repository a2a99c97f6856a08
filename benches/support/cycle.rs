//! One snake that goes round a Hamiltonian cycle, which passes every cell, and so never dies.

use super::consume;
use snake_core::{Direction, FoodKind, Game, Pos, Setup, Start};

/// The way on from a cell: along the rows and back, then up column 0. `height` must be even.
pub fn onward(at: Pos, width: i32, height: i32) -> Direction {
    match (at.x, at.y) {
        (0, 1..) => Direction::Up,
        (x, y) if y % 2 == 0 && x < width - 1 => Direction::Right,
        (x, y) if y % 2 == 1 && (x > 1 || y == height - 1) => Direction::Left,
        _ => Direction::Down,
    }
}

/// The cycle's cells from `first` on, for ever.
pub fn walk(first: Pos, width: i32, height: i32) -> impl Iterator<Item = Pos> {
    std::iter::successors(Some(first), move |&at| {
        let (dx, dy) = onward(at, width, height).offset();
        Some(Pos::new(at.x + dx, at.y + dy))
    })
}

pub struct Cycle {
    /// It has no food, so that the length stays.
    pub setup: Setup,
    /// The body at the start, from its head.
    pub body: Vec<Pos>,
    /// The moves that bring the snake back to where it starts.
    pub lap: Vec<Direction>,
}

impl Cycle {
    pub fn new(width: i32, height: i32, length: usize) -> Self {
        let mut body: Vec<Pos> = walk(Pos::new(0, 0), width, height).take(length).collect();
        body.reverse();
        let every_cell = walk(body[0], width, height).take((width * height) as usize);
        let lap = every_cell.map(|at| onward(at, width, height)).collect();
        let start = Start::body(body.iter().copied(), onward(body[1], width, height));
        let setup = Setup::new(width, height).food_kinds([FoodKind::new().keep(0)]).snake(start);
        Self { setup, body, lap }
    }

    pub fn game(&self) -> Game {
        Game::new(&self.setup, 0).expect("a valid setup")
    }

    #[inline(never)]
    pub fn play_lap(&self, game: &mut Game) -> u64 {
        let mut tally = 0;
        for &way in &self.lap {
            tally += consume(game.step(way));
        }
        tally
    }

    /// Panics unless `body` lies as it did at the start, as it must after whole laps.
    pub fn assert_back_at_start(&self, body: impl Iterator<Item = Pos>) {
        assert!(body.eq(self.body.iter().copied()), "the snake left its cycle");
    }
}
