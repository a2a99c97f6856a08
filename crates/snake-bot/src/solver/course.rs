//! A route being followed, and the check that the game is still the one it was made for.

use super::reach::Position;
use super::streets::{Place, Streets};
use snake_core::{AnyGame, Cell, Direction, Pos, Snake};

#[derive(Debug)]
pub(super) struct Course {
    streets: Streets,
    /// The body at the start, from its tail, and then the route.
    trail: Vec<Place>,
    /// Where in `trail` the head was last seen.
    head: usize,
    length: u64,
    food: Option<Pos>,
}

impl Course {
    pub fn new(position: Position, route: &[Place], length: u64, food: Option<Pos>) -> Self {
        let Position { streets, body: mut trail, .. } = position;
        let head = trail.len() - 1;
        trail.extend(route);
        Self { streets, trail, head, length, food }
    }

    /// The next move, or `None` once the route is over or something has upset it.
    pub fn follow(&mut self, game: &AnyGame, snake: Snake<'_>) -> Option<Direction> {
        let cell = |index: usize| self.trail.get(index).map(|&place| self.streets.cell(place));
        let head = snake.head()?;
        // It has not moved if it was held, or if the host asks twice.
        let at = [self.head, self.head + 1].into_iter().find(|&at| cell(at) == Some(head))?;
        let as_planned = snake.length() == self.length
            && snake.tail() == cell((at + 1).checked_sub(snake.body().len())?)
            && self.food.is_none_or(|food| matches!(game.cell(food), Some(Cell::Food(_))));
        let next = cell(at + 1).filter(|_| as_planned)?;
        self.head = at;
        snake.safe_moves().find(|&direction| game.neighbour(head, direction) == Some(next))
    }
}
