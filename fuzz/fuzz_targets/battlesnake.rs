#![no_main]

use snake_battlesnake::{Turn, import};
use snake_core::Input;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut is_accepted = false;
    for line in text.lines() {
        if let Ok(mut turn) = Turn::from_json(line) {
            let direction = turn.vetted(Input::KeepGoing);
            turn.game.step(direction);
            is_accepted = true;
        }
    }
    if let Ok(game) = import(text) {
        game.replay.verify().unwrap();
        is_accepted = true;
    }
    snake_fuzz::count(is_accepted);
});
