//! What a search reads from a position.

use super::grid::Tile;
use super::limits::MAX_SNAKES;
use super::snake::SnakeState;
use super::state::Position;
use snake_core::{Direction, MoveSet, Pos};
use std::cmp::Reverse;

impl<const CELLS: usize> Position<'_, CELLS> {
    /// The directions that are not certainly fatal in the next tick, as
    /// [`Snake::safe_moves`](snake_core::Snake::safe_moves) has them. A dead snake has none.
    ///
    /// ```
    /// use snake_bot::Board;
    /// use snake_core::{Direction::*, Game, MoveSet, Setup, Start};
    ///
    /// let game = Game::new(&Setup::new(5, 5).snake(Start::at((2, 0), Right).cells(3)), 0)?;
    /// let board = Board::new(&game)?;
    /// assert_eq!(board.position().safe_move_set(0), MoveSet::from_iter([Right, Down]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn safe_move_set(&self, snake: usize) -> MoveSet {
        let Some(snake) = self.snakes.get(snake) else { return MoveSet::default() };
        // The tiles alone decide for a snake that can afford any step, and whose neck is no tail
        // and so blocks a reversal.
        if snake.health > self.board.highest_cost && snake.cells > 2 {
            return MoveSet::from_bits(Tile::flags::<{ Tile::SAFE_FLAG }>(self.around(snake)));
        }
        self.safe_moves_when_weak_or_short(snake)
    }

    #[inline(never)]
    fn safe_moves_when_weak_or_short(&self, snake: &SnakeState) -> MoveSet {
        if !snake.is_alive() {
            return MoveSet::default();
        }
        let mut affordable = 0;
        for direction in Direction::ALL {
            let cost = self.board.exits.get::<CELLS>(snake.head, direction).cost;
            if cost < snake.health {
                affordable |= move_bit(direction);
            }
        }
        let tiles = self.around(snake);
        let clear = Tile::flags::<{ Tile::SAFE_FLAG }>(tiles);
        let foods = Tile::flags::<{ Tile::FOOD_FLAG }>(tiles);
        // A food costs no health, whatever lies under it.
        let mut safe = (clear & affordable) | foods;
        if snake.cells > 1 || !self.board.rules.reversal_is_fatal {
            safe &= !move_bit(snake.facing.opposite());
        }
        MoveSet::from_bits(safe)
    }

    /// A guess at a snake's move: onto a food, or else to the most open cell, but into no dead end.
    pub(crate) fn roomiest_move(&self, snake: usize) -> Direction {
        let Some(state) = self.living(snake) else { return Direction::Up };
        let appeal = |&direction: &Direction| {
            let exit = self.board.exits.get::<CELLS>(state.head, direction);
            let beyond = self.around(&SnakeState { head: exit.to, ..*state });
            let room = Tile::flags::<{ Tile::OPEN_FLAG }>(beyond).count_ones();
            let eats = self.grid[exit.to] == Tile::FOOD;
            let is_straight = direction == state.facing;
            // Earlier parts matter more.
            (room > 0, eats, Reverse(exit.cost), room, is_straight)
        };
        self.safe_move_set(snake).into_iter().max_by_key(appeal).unwrap_or(Direction::Up)
    }

    /// What lies a step from the head, clockwise from up.
    #[inline(always)]
    fn around(&self, snake: &SnakeState) -> [Tile; 4] {
        let tile = |direction| self.grid[self.board.exits.get::<CELLS>(snake.head, direction).to];
        [tile(Direction::Up), tile(Direction::Right), tile(Direction::Down), tile(Direction::Left)]
    }

    /// Whether the game has ended: by deaths unless it is endless, by a full board, or by its
    /// tick limit.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.ticks_left == 0
    }

    /// The number of snakes, alive or dead.
    #[inline]
    pub fn snake_count(&self) -> usize {
        // There are never more. Saying so spares bounds checks.
        self.board.snake_count.min(MAX_SNAKES)
    }

    /// Whether a snake is on the board.
    #[inline]
    pub fn is_alive(&self, snake: usize) -> bool {
        self.living(snake).is_some()
    }

    /// A snake's head, while it is alive.
    #[inline]
    pub fn head(&self, snake: usize) -> Option<Pos> {
        self.living(snake).map(|snake| self.board.pos(snake.head))
    }

    /// A snake's last cell, while it is alive.
    #[inline]
    pub fn tail(&self, snake: usize) -> Option<Pos> {
        self.living(snake).map(|snake| self.board.pos(snake.tail))
    }

    /// The way that a snake goes with no move, while it is alive.
    #[inline]
    pub fn facing(&self, snake: usize) -> Option<Direction> {
        self.living(snake).map(|snake| snake.facing)
    }

    /// A snake's cells plus the growth that it is owed. A dead snake has 0.
    #[inline]
    pub fn length(&self, snake: usize) -> u64 {
        self.snakes.get(snake).map_or(0, |snake| snake.length())
    }

    /// A snake's health, if that rule is on. A dead snake has 0.
    #[inline]
    pub fn health(&self, snake: usize) -> Option<u32> {
        let health = self.snakes.get(snake).map_or(0, |snake| snake.health);
        self.board.rules.full_health.map(|_| health.into())
    }

    /// The cells that have a food, in reading order.
    #[inline]
    pub fn foods(&self) -> impl Iterator<Item = Pos> + Clone {
        let uneaten = self.board.foods.iter().filter(|&&cell| self.grid[cell] == Tile::FOOD);
        uneaten.map(|&cell| self.board.pos(cell))
    }
}

/// A direction's bit in a [`MoveSet`]. Up is `0b0001`, and the others follow clockwise.
#[inline]
fn move_bit(direction: Direction) -> u8 {
    1 << direction as u8
}
