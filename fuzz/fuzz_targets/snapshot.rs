#![no_main]

use snake_core::{Game, Setup};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(game) = Game::from_bytes(bytes) {
        snake_fuzz::play(game, bytes);
    }
    let snapshot = snake_fuzz::inside_file(bytes);
    if let Ok(game) = postcard::from_bytes(snapshot) {
        snake_fuzz::play(game, bytes);
    }
    // A snapshot begins with its version and its position. Read alone, no checksum guards them.
    let is_accepted = match postcard::from_bytes::<(u32, Setup)>(snapshot) {
        Ok((_version, position)) => snake_fuzz::play_setup(&position, bytes),
        Err(_) => false,
    };
    snake_fuzz::count(is_accepted);
});
