//! What the fuzz targets do with an input that was accepted.

use snake_app::{App, FixedHost, Key, catalog::Catalog, profile::MemoryStorage};
use snake_core::{Direction, Game, Input, Level, Setup};
use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

/// Larger boards only make the fuzzer slow.
const MOST_CELLS: i32 = 4096;
const MOST_TICKS: usize = 32;
const MOST_KEYS: usize = 16;
/// The bytes at the start of a game file or a replay file that say which it is.
const SIGNATURE_BYTES: usize = 8;

/// What follows a file's signature. A file's digest stops every change, so targets read this too.
pub fn inside_file(bytes: &[u8]) -> &[u8] {
    bytes.get(SIGNATURE_BYTES..).unwrap_or_default()
}

/// Plays on, and checks that the result can be printed, stored and read again.
pub fn play(mut game: Game, moves: &[u8]) {
    if game.width() * game.height() > MOST_CELLS {
        return;
    }
    let snakes = game.snakes().len();
    for tick in moves.chunks(snakes).take(MOST_TICKS) {
        let inputs = Vec::from_iter(tick.iter().copied().map(input));
        game.step_all(&inputs);
    }
    if game.snakes().any(|snake| snake.is_alive()) {
        format!("{game:#}").parse::<Level>().unwrap();
    }
    let bytes = game.to_bytes().unwrap();
    assert_eq!(Game::from_bytes(&bytes), Ok(game));
}

/// One of the four directions, or a hold.
fn input(byte: u8) -> Input {
    match Direction::ALL.get(usize::from(byte % 5)) {
        Some(&direction) => Input::Go(direction),
        None => Input::Hold,
    }
}

/// As [`play`], if the setup is valid. Says whether it is.
pub fn play_setup(setup: &Setup, moves: &[u8]) -> bool {
    let Ok(game) = Game::new(setup, 0) else { return false };
    play(game, moves);
    true
}

pub fn app(storage: MemoryStorage) -> App {
    App::new(FixedHost(0), storage, Catalog::built_in())
}

/// Wanders through the screens, and lays out each.
pub fn press_keys(app: &mut App, choices: &[u8]) {
    let keys = [Key::Enter, Key::Tab, Key::Tab, Key::Arrow(Direction::Down), Key::Escape];
    for &choice in choices.iter().rev().take(MOST_KEYS) {
        app.handle(snake_app::Input::Press(keys[usize::from(choice) % keys.len()]));
        app.advance(Duration::from_millis(100));
        app.page();
    }
}

/// Prints now and then how many inputs were accepted, since a run that accepts none shows little.
pub fn count(is_accepted: bool) {
    static ACCEPTED: AtomicU64 = AtomicU64::new(0);
    static ALL: AtomicU64 = AtomicU64::new(0);
    if is_accepted {
        ACCEPTED.fetch_add(1, Ordering::Relaxed);
    }
    let all = ALL.fetch_add(1, Ordering::Relaxed) + 1;
    if all.is_multiple_of(1_000) {
        eprintln!("accepted {} of {all} inputs", ACCEPTED.load(Ordering::Relaxed));
    }
}
