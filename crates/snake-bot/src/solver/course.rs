//! A route being followed, and the check that the game is still the one it was made for.

use super::graph::{Graph, Vertex};
use crate::survey::food_at;
use snake_core::{AnyGame, Direction, Edges, Pos, Snake};

#[derive(Clone)]
pub(super) struct Course {
    /// The body at the start, from its tail, and then the route.
    cells: Vec<Pos>,
    /// The index in `cells` where the head was last seen.
    head: usize,
    length: u64,
    edges: Edges,
    food: Option<Pos>,
}

impl Course {
    /// `food` is where the route ends, if it ends on one.
    pub fn new(
        game: &AnyGame,
        snake: Snake<'_>,
        graph: Graph,
        route: &[Vertex],
        food: Option<Pos>,
    ) -> Self {
        let mut cells = Vec::from_iter(snake.body().rev());
        let head = cells.len() - 1;
        let length = snake.length();
        for &vertex in route {
            let tail_index = (cells.len() as u64).checked_sub(length);
            let cell = match tail_index.map(|index| cells[index as usize]) {
                // A head that follows the tail into the shared vertex must take the tail's cell.
                Some(tail) if graph.vertex(tail) == vertex => tail,
                _ => graph.cell(vertex),
            };
            cells.push(cell);
        }
        // The food may lie on either cell of the shared vertex.
        if let (Some(last), Some(food)) = (cells.last_mut(), food) {
            *last = food;
        }
        Self { cells, head, length, edges: game.rules().edges, food }
    }

    /// The next move, or `None` once the route is over or something has upset it.
    pub fn follow(&mut self, game: &AnyGame, snake: Snake<'_>) -> Option<Direction> {
        let head = snake.head()?;
        // The snake has not moved if it was held, or if the host asks twice.
        let index = (self.head..=self.head + 1).find(|&at| self.cells.get(at) == Some(&head))?;
        if !self.is_as_planned(game, snake, index) {
            return None;
        }
        let next = *self.cells.get(index + 1)?;
        self.head = index;
        snake.safe_moves().find(|&direction| game.neighbour(head, direction) == Some(next))
    }

    /// Whether the game is as it should be with the head at this index.
    fn is_as_planned(&self, game: &AnyGame, snake: Snake<'_>, head: usize) -> bool {
        let cells_passed = &self.cells[..=head];
        let body_cells = self.length.min(cells_passed.len() as u64) as usize;
        let planned_body = cells_passed.iter().rev().take(body_cells).copied();
        snake.length() == self.length
            && game.rules().edges == self.edges
            && self.food.is_none_or(|at| food_at(game, at).is_some())
            && snake.body().eq(planned_body)
    }
}
