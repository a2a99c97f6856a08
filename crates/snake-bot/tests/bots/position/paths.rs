//! What the floods should find, from a plain breadth-first search for each snake.

use snake_core::{Cell, Direction, Game, Pos, Snake};
use std::{collections::VecDeque, ops::Range};

pub struct Paths {
    /// For each snake, the steps from its head to each cell.
    distances: Vec<Vec<Option<u32>>>,
    foods: Vec<usize>,
}

impl Paths {
    pub fn new(game: &Game) -> Self {
        let open = Vec::from_iter(game.cells().map(|(at, _)| is_open(game, at)));
        Self {
            distances: game.snakes().map(|snake| distances(game, &open, snake)).collect(),
            foods: game.foods().map(|food| index(game, food.at)).collect(),
        }
    }

    pub fn flood_fill(&self, snake: usize) -> u32 {
        self.distances[snake].iter().flatten().count() as u32
    }

    pub fn food_distance(&self, snake: usize) -> Option<u32> {
        self.foods.iter().filter_map(|&food| self.distances[snake][food]).min()
    }

    pub fn voronoi(&self) -> Vec<u32> {
        let mut counts = vec![0; self.distances.len()];
        for cell in self.cells() {
            if let [only] = self.nearest(cell)[..] {
                counts[only] += 1;
            }
        }
        counts
    }

    pub fn has_ties(&self) -> bool {
        self.cells().any(|cell| self.nearest(cell).len() > 1)
    }

    fn cells(&self) -> Range<usize> {
        0..self.distances[0].len()
    }

    /// The snakes that are nearest to a cell. There are none if no snake reaches it.
    fn nearest(&self, cell: usize) -> Vec<usize> {
        let snakes = 0..self.distances.len();
        let steps = |snake: usize| self.distances[snake][cell];
        let Some(least) = snakes.clone().filter_map(steps).min() else { return Vec::new() };
        snakes.filter(|&snake| steps(snake) == Some(least)).collect()
    }
}

pub fn is_deadly(game: &Game, at: Pos) -> bool {
    game.hazard(at) > 0 && game.rules().health.is_some_and(|full| game.hazard(at) >= full - 1)
}

fn is_open(game: &Game, at: Pos) -> bool {
    let leaves = |snake: Snake<'_>| {
        snake.tail() == Some(at) && snake.owed() == 0 && snake.head() != Some(at)
    };
    let is_free = matches!(game.cell(at), Some(Cell::Empty | Cell::Food(_)));
    (is_free || game.snakes().any(leaves)) && !is_deadly(game, at)
}

fn index(game: &Game, at: Pos) -> usize {
    (at.y * game.width() + at.x) as usize
}

fn distances(game: &Game, open: &[bool], snake: Snake<'_>) -> Vec<Option<u32>> {
    let mut distances = vec![None; open.len()];
    let Some(head) = snake.head() else { return distances };
    let mut queue = VecDeque::from([head]);
    while let Some(from) = queue.pop_front() {
        // The head's own cell is not open, so it has no distance.
        let steps = distances[index(game, from)].unwrap_or(0);
        for to in Direction::ALL.into_iter().filter_map(|way| game.neighbour(from, way)) {
            let cell = index(game, to);
            if open[cell] && distances[cell].is_none() {
                distances[cell] = Some(steps + 1);
                queue.push_back(to);
            }
        }
    }
    distances
}
