//! A hash that is worked out when it is asked for, so that a step pays nothing to keep one.

use super::Position;
use super::grid::runs;

impl<const CELLS: usize> Position<'_, CELLS> {
    /// A hash of the snakes and the foods, for a transposition table.
    ///
    /// It covers each snake's body, facing, health and owed growth, and whether the game is over.
    /// It covers the tick only where the game has a tick limit. It leaves out the rules, the
    /// hazards and the kinds of the foods, so clear a table when those change. On a wrapped board
    /// 2 cells across, it also tells apart which way round a body went.
    ///
    /// It is the same on every platform, but may change in a later release.
    ///
    /// ```
    /// use snake_bot::Board;
    /// use snake_core::{Direction::*, FoodKind, Game, Setup, Start};
    ///
    /// let setup = Setup::new(5, 5).food_kinds([FoodKind::new().keep(0)]);
    /// let board = Board::new(&Game::new(&setup.snake(Start::at((0, 0), Right)), 0)?)?;
    /// let after = |moves: [_; 3]| {
    ///     let mut position = board.position();
    ///     moves.iter().for_each(|&direction| position.step(&[direction]));
    ///     position.position_hash()
    /// };
    /// assert_eq!(after([Right, Down, Down]), after([Down, Right, Down]));
    /// assert_ne!(after([Right, Down, Down]), after([Down, Down, Down]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position_hash(&self) -> u64 {
        let has_tick_limit = self.board.rules.has_tick_limit;
        let mut hash = if has_tick_limit { self.ticks_left } else { self.is_over().into() };
        hash = mix(0, [hash, 0]);
        for snake in self.snakes() {
            let fields = [snake.head.0, snake.tail.0, snake.health, snake.cells];
            let first = fields.iter().rfold(0, |word, &field| word << 16 | u64::from(field));
            hash = mix(hash, [first, u64::from(snake.owed) | (snake.facing as u64) << 32]);
        }
        for block in self.grid.blocks(self.board.layout.blocks) {
            hash = runs(block).fold(hash, mix);
        }
        mix(hash, [0, 0])
    }
}

/// Takes in two words by folding their 128-bit product. The constants are the first digits of the
/// fraction of pi. The second is no run of tiles, so the product cannot forget `hash` by being 0.
#[inline]
fn mix(hash: u64, [one, other]: [u64; 2]) -> u64 {
    let product =
        u128::from(hash ^ one ^ 0x243f_6a88_85a3_08d3) * u128::from(other ^ 0x1319_8a2e_0370_7344);
    product as u64 ^ (product >> 64) as u64
}
