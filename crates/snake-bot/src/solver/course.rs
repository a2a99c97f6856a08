//! A route being followed, and the check that the game is still the one it was made for.

use super::streets::{Place, Streets};
use snake_core::{AnyGame, Cell, Direction, Edges, Pos, Snake};

pub(super) struct Course {
    /// The body at the start, from its tail, and then the route.
    cells: Vec<Pos>,
    /// Where in `cells` the head was last seen.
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
        streets: Streets,
        route: &[Place],
        food: Option<Pos>,
    ) -> Self {
        let mut cells = Vec::from_iter(snake.body().rev());
        let (head, length) = (cells.len() - 1, snake.length());
        for &place in route {
            // A head that follows the tail into a twin must take the cell that the tail leaves.
            let tail = (cells.len() as u64).checked_sub(length).map(|at| cells[at as usize]);
            cells
                .push(tail.filter(|&at| streets.place(at) == place).unwrap_or(streets.cell(place)));
        }
        if let (Some(last), Some(food)) = (cells.last_mut(), food) {
            *last = food;
        }
        Self { cells, head, length, edges: game.rules().edges, food }
    }

    /// The next move, or `None` once the route is over or something has upset it.
    pub fn follow(&mut self, game: &AnyGame, snake: Snake<'_>) -> Option<Direction> {
        let head = snake.head()?;
        // It has not moved if it was held, or if the host asks twice.
        let at = (self.head..self.head + 2).find(|&at| self.cells.get(at) == Some(&head))?;
        let planned_body =
            self.cells[..=at].iter().rev().take(self.length.min(at as u64 + 1) as usize);
        let as_planned = snake.length() == self.length
            && game.rules().edges == self.edges
            && self.food.is_none_or(|food| matches!(game.cell(food), Some(Cell::Food(_))))
            && snake.body().eq(planned_body.copied());
        let &next = self.cells.get(at + 1).filter(|_| as_planned)?;
        self.head = at;
        snake.safe_moves().find(|&direction| game.neighbour(head, direction) == Some(next))
    }
}
