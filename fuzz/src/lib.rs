//! What the fuzz targets do with a game that was accepted.

use snake_core::{Direction, Game, Input, Setup};

/// Plays on, and checks that the result can be stored and restored.
pub fn play(mut game: Game, moves: &[u8]) {
    // Larger boards only make the fuzzer slow.
    if game.width() * game.height() > 4096 {
        return;
    }
    let snakes = game.snakes().len();
    for turn in moves.chunks(snakes).take(32) {
        let input = |byte: &u8| {
            Direction::ALL.get(usize::from(byte % 5)).map_or(Input::Hold, |&way| way.into())
        };
        game.step_all(&turn.iter().map(input).collect::<Vec<_>>());
    }
    assert_eq!(game.to_bytes().and_then(|bytes| Game::from_bytes(&bytes)), Ok(game));
}

/// As [`play`], if the setup is valid.
pub fn play_setup(setup: &Setup, moves: &[u8]) {
    if let Ok(game) = Game::new(setup, 0) {
        play(game, moves);
    }
}
