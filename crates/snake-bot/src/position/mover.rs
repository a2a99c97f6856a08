//! What one snake does by itself in a tick.

use super::board::Board;
use super::grid::{CellId, Grid, Tile};
use super::snake::SnakeState;
use snake_core::Direction;

/// How a snake left its place.
pub(super) enum Departure {
    /// It moved, and none of the others applies.
    Plain,
    /// It aims at a head, with which it may be swapping cells.
    TowardHead,
    /// It made a fatal reversal.
    Reversed,
    /// The ground killed it, and it did not move.
    Died,
}

/// One snake, with all that it needs to move.
pub(super) struct Mover<'m, const CELLS: usize> {
    pub board: &'m Board,
    pub grid: &'m mut Grid<CELLS>,
    pub snake: &'m mut SnakeState,
}

impl<const CELLS: usize> Mover<'_, CELLS> {
    /// Moves the snake if the move is a *slide*, and says whether it was. A slide goes onto an empty
    /// cell with no growth, so it affects no other snake.
    #[inline(always)]
    pub fn slide(&mut self, direction: Direction) -> bool {
        let SnakeState { head, tail, health, cells, owed, .. } = *self.snake;
        let exit = self.board.exits.get::<CELLS>(head, direction);
        // A snake of one cell can find an empty cell by turning round, which needs the full rules.
        if self.grid[exit.to] != Tile::EMPTY || owed != 0 || health <= exit.cost || cells == 1 {
            return false;
        }
        self.snake.health = health - exit.cost;
        self.grid[head] = Tile::body(direction);
        self.grid[exit.to] = Tile::HEAD;
        self.snake.head = exit.to;
        self.snake.facing = direction;
        let tail = self.vacate(tail);
        self.snake.tail = tail;
        self.grid[tail].mark_leaving(cells);
        true
    }

    /// Steers, pays for the ground and moves. The head is not on the grid until [`enter`](Self::enter).
    #[inline(always)]
    pub fn set_out(&mut self, mut direction: Direction) -> Departure {
        let rules = &self.board.rules;
        let mut is_fatal = false;
        if self.snake.is_reversal(direction) {
            cold();
            if rules.reversal_is_fatal {
                is_fatal = self.snake.cells > 1;
            } else {
                direction = self.snake.facing;
            }
        }
        let exit = self.board.exits.get::<CELLS>(self.snake.head, direction);
        let target = self.grid[exit.to];
        if target == Tile::FOOD {
            self.snake.health = rules.full_health.unwrap_or(1);
            self.move_head(direction, exit.to);
            let growth = self.board.growth(exit.to);
            if rules.grows_at_once {
                self.snake.owe(growth);
                self.move_tail_or_grow();
            } else {
                self.move_tail_or_grow();
                self.snake.owe(growth);
            }
            return Departure::Plain;
        }
        if self.snake.health <= exit.cost {
            return Departure::Died;
        }
        self.snake.health -= exit.cost;
        self.move_head(direction, exit.to);
        self.move_tail_or_grow();
        if is_fatal {
            Departure::Reversed
        } else if target.is_head() {
            Departure::TowardHead
        } else {
            Departure::Plain
        }
    }

    /// Puts the head on its cell, and marks the tail if it is about to leave.
    #[inline(always)]
    pub fn enter(&mut self) {
        self.grid[self.snake.head] = Tile::HEAD;
        if self.snake.owed == 0 {
            self.grid[self.snake.tail].mark_leaving(self.snake.cells);
        }
    }

    /// Kills the snake, and empties this many cells from its tail on.
    #[inline]
    pub fn die(&mut self, cells: u16) {
        let mut cell = self.snake.tail;
        for _ in 0..cells {
            cell = self.vacate(cell);
        }
        *self.snake = SnakeState::DEAD;
    }

    /// The head leaves a neck behind, and is not yet on the grid.
    #[inline(always)]
    fn move_head(&mut self, direction: Direction, target: CellId) {
        let neck = self.snake.head;
        self.snake.head = target;
        self.snake.facing = direction;
        self.grid[neck] = Tile::body(direction);
    }

    #[inline(always)]
    fn move_tail_or_grow(&mut self) {
        if self.snake.owed == 0 {
            self.snake.tail = self.vacate(self.snake.tail);
        } else {
            self.snake.owed -= 1;
            self.snake.cells += 1;
            self.grid[self.snake.tail].mark_staying();
        }
    }

    /// Empties a cell of the body, and gives the next one toward the head.
    #[inline(always)]
    fn vacate(&mut self, cell: CellId) -> CellId {
        let toward_head = self.grid[cell].toward_head();
        self.grid[cell] = Tile::EMPTY;
        self.board.exits.get::<CELLS>(cell, toward_head).to
    }
}

/// Tells the compiler that a branch is seldom taken.
#[cold]
#[inline]
fn cold() {}
