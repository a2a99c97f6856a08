//! A tick. Snakes that only slide onto an empty cell go first, since that changes nothing for
//! anyone else. The few that remain go through the stages of the rules.

use super::board::Board;
use super::grid::Tile;
use super::limits::MAX_SNAKES;
use super::mover::{Departure, Mover};
use super::snake::{SnakeSet, SnakeState};
use super::state::Position;
use snake_core::Direction;

impl<const CELLS: usize> Position<'_, CELLS> {
    /// Plays one tick in which all snakes move at once, with a move for each in order of index.
    ///
    /// A snake with no move keeps going. Spare moves, and those of dead snakes, are ignored. After
    /// the end it changes nothing.
    ///
    /// ```
    /// use snake_bot::Board;
    /// use snake_core::{Direction::*, Game, Setup, Start};
    ///
    /// let setup = Setup::new(5, 5).snake(Start::at((1, 0), Right)).snake(Start::at((3, 0), Left));
    /// let board = Board::new(&Game::new(&setup, 0)?)?;
    ///
    /// let mut swerve = board.position();
    /// swerve.step(&[Down, Left]);
    /// assert_eq!(swerve.head(0), Some((1, 1).into()));
    ///
    /// let mut crash = board.position();
    /// crash.step(&[Right, Left]);
    /// assert!(crash.is_over() && !crash.is_alive(0) && !crash.is_alive(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn step(&mut self, moves: &[Direction]) {
        let board = self.board;
        if moves.len() != board.snake_count || moves.len() > MAX_SNAKES {
            return self.step_with_any_number(moves);
        }
        let Some(ticks_left) = self.ticks_left.checked_sub(1) else { return };
        self.ticks_left = ticks_left;
        let mut waiting = SnakeSet::default();
        for (index, (snake, &direction)) in self.snakes.iter_mut().zip(moves).enumerate() {
            let mut mover = Mover { board, grid: &mut self.grid, snake };
            let slid = mover.slide(direction);
            if !slid && mover.snake.is_alive() {
                waiting.insert(index);
            }
        }
        if !waiting.is_empty() {
            self.move_waiting(waiting, moves);
        }
    }

    /// Fills in missing moves and drops spare ones, and then steps.
    #[cold]
    #[inline(never)]
    fn step_with_any_number(&mut self, moves: &[Direction]) {
        let mut all = self.snakes.map(|snake| snake.facing);
        for (slot, &direction) in all.iter_mut().zip(moves) {
            *slot = direction;
        }
        self.step(&all[..self.snake_count()]);
    }

    #[inline(always)]
    fn mover<'m>(&'m mut self, board: &'m Board, index: usize) -> Mover<'m, CELLS> {
        Mover { board, grid: &mut self.grid, snake: &mut self.snakes[index] }
    }

    /// Moves the snakes that could not slide.
    #[inline(never)]
    fn move_waiting(&mut self, waiting: SnakeSet, moves: &[Direction]) {
        match waiting.only() {
            // Told that there is one snake, the compiler drops the loops.
            Some(index) => self.move_each([index].into_iter(), waiting, moves),
            None => self.move_several(waiting, moves),
        }
    }

    /// This is a function of its own so that its longer code stays out of the case of one snake.
    #[inline(never)]
    fn move_several(&mut self, waiting: SnakeSet, moves: &[Direction]) {
        self.move_each(waiting, waiting, moves);
    }

    /// Every tail leaves before any head enters, so the snakes' order decides nothing. `indexes`
    /// are those of `waiting`.
    #[inline(always)]
    fn move_each(
        &mut self,
        indexes: impl Iterator<Item = usize> + Clone,
        waiting: SnakeSet,
        moves: &[Direction],
    ) {
        let board = self.board;
        let mut fallen = SnakeSet::default();
        let mut reversed = SnakeSet::default();
        let mut may_swap = false;
        for index in indexes.clone() {
            let departure = self.mover(board, index).set_out(moves[index]);
            match departure {
                Departure::Plain => {}
                Departure::TowardHead => may_swap = true,
                Departure::Reversed => reversed.insert(index),
                Departure::Died => fallen.insert(index),
            }
        }
        if may_swap || !fallen.is_empty() || !reversed.is_empty() {
            return self.settle(waiting, fallen, reversed);
        }
        for index in indexes {
            let mut mover = self.mover(board, index);
            if !mover.grid[mover.snake.head].is_vacant() {
                return self.settle(waiting, fallen, reversed);
            }
            mover.enter();
        }
        self.end_if_full();
    }

    /// Finishes a tick in which a snake may die. Those `fallen` died on the ground, and block
    /// nobody. Those `dying` block until every collision is judged.
    #[cold]
    #[inline(never)]
    fn settle(&mut self, waiting: SnakeSet, fallen: SnakeSet, mut dying: SnakeSet) {
        let board = self.board;
        for index in fallen {
            let mut mover = self.mover(board, index);
            mover.die(mover.snake.cells);
        }
        for index in waiting.filter(|&index| self.snakes[index].is_alive()) {
            self.collide(index, &mut dying);
        }
        for index in dying {
            let mut mover = self.mover(board, index);
            // A food that the head reached goes with it.
            if !mover.grid[mover.snake.head].is_solid() {
                mover.grid[mover.snake.head] = Tile::EMPTY;
            }
            mover.die(mover.snake.cells - 1);
        }
        let mut alive = 0;
        for index in 0..self.snake_count() {
            if self.snakes[index].is_alive() {
                self.mover(board, index).enter();
                alive += 1;
            }
        }
        if alive < board.rules.fewest_alive {
            self.ticks_left = 0;
        }
        self.end_if_full();
    }

    /// Finds who dies where this snake's head arrives, on the board after every move.
    #[inline(always)]
    fn collide(&self, index: usize, dying: &mut SnakeSet) {
        let neck = |snake: &SnakeState| {
            self.board.exits.get::<CELLS>(snake.head, snake.facing.opposite()).to
        };
        let snake = &self.snakes[index];
        if self.grid[snake.head].is_solid() {
            dying.insert(index);
        }
        let own_neck = neck(snake);
        for (other, rival) in self.snakes().iter().enumerate() {
            let meets = rival.head == snake.head;
            let swaps = rival.head == own_neck && neck(rival) == snake.head;
            if (meets || swaps) && other != index && rival.is_alive() {
                let longer_wins = meets && self.board.rules.longer_wins;
                let snake_wins = longer_wins && snake.length() > rival.length();
                let rival_wins = longer_wins && rival.length() > snake.length();
                if !snake_wins {
                    dying.insert(index);
                }
                if !rival_wins {
                    dying.insert(other);
                }
            }
        }
    }

    /// Ends the game if snakes cover the floor. A tick in which every snake slides need not ask,
    /// since each left an empty cell behind.
    #[inline(always)]
    fn end_if_full(&mut self) {
        let covered: u16 = self.snakes.iter().map(|snake| snake.cells).sum();
        if covered == self.board.floor {
            self.ticks_left = 0;
        }
    }
}
