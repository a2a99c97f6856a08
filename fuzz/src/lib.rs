//! What the fuzz targets do with an input that was accepted.

use snake_app::{App, FixedHost, Key, catalog::Catalog, profile::MemoryStorage};
use snake_core::{Direction, Game, Input, Setup};
use std::{sync::Mutex, time::Duration};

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

/// As [`play`], if the setup is valid. Says whether it is.
pub fn play_setup(setup: &Setup, moves: &[u8]) -> bool {
    Game::new(setup, 0).map(|game| play(game, moves)).is_ok()
}

pub fn app(storage: MemoryStorage) -> App {
    App::new(FixedHost(0), storage, Catalog::built_in())
}

/// Wanders through the screens, and lays out each.
pub fn press_keys(app: &mut App, choices: &[u8]) {
    let keys = [Key::Enter, Key::Tab, Key::Tab, Key::Arrow(Direction::Down), Key::Escape];
    for &choice in choices.iter().rev().take(16) {
        app.handle(snake_app::Input::Press(keys[usize::from(choice) % keys.len()]));
        app.advance(Duration::from_millis(100));
        app.page();
    }
}

/// Prints now and then how many inputs were accepted, since a run that accepts none shows little.
pub fn count(accepted: bool) {
    static COUNTS: Mutex<(u64, u64)> = Mutex::new((0, 0));
    let (accepted_so_far, all) = &mut *COUNTS.lock().expect("a panic ends the run");
    *accepted_so_far += u64::from(accepted);
    *all += 1;
    if all.is_multiple_of(1_000) {
        eprintln!("accepted {accepted_so_far} of {all} inputs");
    }
}
