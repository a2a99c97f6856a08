//! Two yardsticks for one snake on 30×20, with no options and no events.

use crate::support::{cycle::Cycle, timing::Comparison};
use crate::time_against_laps;
use snake_core::{Direction, Pos};
use std::{collections::VecDeque, hint::black_box};

const WIDTH: i32 = 30;
const HEIGHT: i32 = 20;

/// Snake as tutorials write it.
struct Textbook {
    body: VecDeque<Pos>,
    facing: Direction,
    food: Pos,
}

impl Textbook {
    /// Moves the snake, and says whether it survived.
    fn step(&mut self, turn: Direction) -> bool {
        if turn != self.facing.opposite() {
            self.facing = turn;
        }
        let (dx, dy) = self.facing.offset();
        let head = Pos::new(self.body[0].x + dx, self.body[0].y + dy);
        if head != self.food {
            self.body.pop_back();
        }
        let safe = (0..WIDTH).contains(&head.x)
            && (0..HEIGHT).contains(&head.y)
            && !self.body.contains(&head);
        self.body.push_front(head);
        safe
    }
}

/// The least that a step can be: a ring buffer of cells, and a walled grid. Indexes are taken modulo
/// the size, which spares bounds checks.
struct Floor {
    grid: [u8; Self::SIZE],
    ring: [u16; Self::SIZE],
    head: usize,
    newest: usize,
    oldest: usize,
    facing: Direction,
}

impl Floor {
    const SIZE: usize = 1024;
    const STRIDE: usize = 32;
    const EMPTY: u8 = 0;
    const BLOCKED: u8 = 1;
    const FOOD: u8 = 2;

    fn new(body: &[Pos], facing: Direction) -> Self {
        let index = |at: Pos| (at.y + 1) as usize * Self::STRIDE + at.x as usize + 1;
        let mut grid = [Self::BLOCKED; Self::SIZE];
        for y in 0..HEIGHT {
            grid[index(Pos::new(0, y))..][..WIDTH as usize].fill(Self::EMPTY);
        }
        let mut ring = [0; Self::SIZE];
        for (slot, &at) in ring.iter_mut().zip(body.iter().rev()) {
            *slot = index(at) as u16;
            grid[index(at)] = Self::BLOCKED;
        }
        Self { grid, ring, head: index(body[0]), newest: body.len() - 1, oldest: 0, facing }
    }

    /// Moves the snake, and says whether it survived.
    fn step(&mut self, turn: Direction) -> bool {
        // What each direction adds to a cell, modulo the size.
        const STEPS: [usize; 4] = [Floor::SIZE - Floor::STRIDE, 1, Floor::STRIDE, Floor::SIZE - 1];
        if turn != self.facing.opposite() {
            self.facing = turn;
        }
        let head = (self.head + STEPS[self.facing as usize]) % Self::SIZE;
        if self.grid[head] != Self::FOOD {
            let tail = usize::from(self.ring[self.oldest % Self::SIZE]);
            self.grid[tail % Self::SIZE] = Self::EMPTY;
            self.oldest += 1;
        }
        let safe = self.grid[head] != Self::BLOCKED;
        self.head = head;
        self.newest += 1;
        self.grid[head] = Self::BLOCKED;
        self.ring[self.newest % Self::SIZE] = head as u16;
        safe
    }

    fn body(&self) -> impl Iterator<Item = Pos> {
        let cells =
            (self.oldest..=self.newest).rev().map(|slot| usize::from(self.ring[slot % Self::SIZE]));
        cells.map(|cell| {
            Pos::new((cell % Self::STRIDE) as i32 - 1, (cell / Self::STRIDE) as i32 - 1)
        })
    }
}

pub fn compare_textbook() -> Comparison {
    let cycle = Cycle::new(WIDTH, HEIGHT, 200);
    let facing = cycle.game().first_snake().facing();
    let mut snake =
        Textbook { body: cycle.body.clone().into(), facing, food: black_box(Pos::new(-1, -1)) };
    let result = time_against_laps(&cycle, &mut || {
        for &way in &cycle.lap {
            let survived = snake.step(way);
            assert!(survived);
        }
        cycle.lap.len() as u64
    });
    cycle.assert_back_at_start(snake.body.into_iter());
    result
}

pub fn compare_floor() -> Comparison {
    let cycle = Cycle::new(WIDTH, HEIGHT, 200);
    let mut snake = Floor::new(&cycle.body, cycle.game().first_snake().facing());
    let result = time_against_laps(&cycle, &mut || {
        for &way in &cycle.lap {
            let survived = snake.step(way);
            assert!(survived);
        }
        cycle.lap.len() as u64
    });
    cycle.assert_back_at_start(snake.body());
    result
}
