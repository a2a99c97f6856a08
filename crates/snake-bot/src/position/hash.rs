//! A hash that is worked out when it is asked for, so that a step pays nothing to keep one.

use super::grid::runs;
use super::state::Position;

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
    ///     for direction in moves {
    ///         position.step(&[direction]);
    ///     }
    ///     position.position_hash()
    /// };
    /// assert_eq!(after([Right, Down, Down]), after([Down, Right, Down]));
    /// assert_ne!(after([Right, Down, Down]), after([Down, Down, Down]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("zobrist", "transposition"))]
    pub fn position_hash(&self) -> u64 {
        let has_tick_limit = self.board.rules.has_tick_limit;
        let clock = if has_tick_limit { self.ticks_left } else { self.is_over().into() };
        let mut hash = mix(0, [clock, 0]);
        for snake in self.snakes() {
            // A snake's fields lie side by side in two words.
            let first = u64::from(snake.head.0)
                | (u64::from(snake.tail.0) << 16)
                | (u64::from(snake.health) << 32)
                | (u64::from(snake.cells) << 48);
            let second = u64::from(snake.owed) | ((snake.facing as u64) << 32);
            hash = mix(hash, [first, second]);
        }
        for block in self.grid.blocks(self.board.layout.blocks) {
            hash = runs(block).fold(hash, mix);
        }
        mix(hash, [0, 0])
    }
}

/// Arbitrary words: the first hexadecimal digits of the fraction of pi. The second cannot be a word
/// of tiles, so tiles never make a factor 0, which would wipe out the hash so far.
const SALTS: [u64; 2] = [0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344];

/// Mixes two words into the hash. It multiplies them, and folds the product's halves together.
#[inline]
fn mix(hash: u64, words: [u64; 2]) -> u64 {
    let one = hash ^ words[0] ^ SALTS[0];
    let other = words[1] ^ SALTS[1];
    let product = u128::from(one) * u128::from(other);
    let high_half = (product >> 64) as u64;
    product as u64 ^ high_half
}
