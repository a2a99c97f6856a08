//! Laying out a mode's first position.

use snake_core::{Game, Mode};

const MOST_TRIES: u64 = 64;

/// Every mode comes from a preset, or from a file that the core has checked. Only a random start
/// can still fail, by finding no room, and then a later seed is taken.
pub fn new_game(mode: &Mode, seed: u64) -> Game {
    for later in 0..MOST_TRIES {
        if let Ok(game) = Game::new(&mode.setup, seed.wrapping_add(later)) {
            return game;
        }
    }
    Game::new(&mode.setup, 0).expect("a mode is checked with seed 0 before it is played")
}
