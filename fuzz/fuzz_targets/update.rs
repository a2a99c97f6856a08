#![no_main]

use snake_core::{Game, Update};

/// A game with pieces, counters and several snakes.
const GAME: &[u8] = include_bytes!("../../crates/snake-core/tests/fixtures/v3/game.bin");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // An update is played in full before its checksum refuses it, so any that is read counts.
    let update = postcard::from_bytes::<Update>(bytes);
    snake_fuzz::count(update.is_ok());
    let Ok(update) = update else { return };
    let server: Game = Game::from_bytes(GAME).unwrap();
    let before = server.client_copy();
    let mut client = before.clone();
    match client.catch_up(&update) {
        Ok(_) => snake_fuzz::play(client, bytes),
        Err(_) => assert_eq!(client, before),
    }
});
