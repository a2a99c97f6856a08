#![no_main]

use snake_battlesnake::{Turn, import};
use snake_core::Input;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let turns = text.lines().filter_map(|line| Turn::from_json(line).ok());
    let answered = turns.map(|mut turn| turn.game.step(turn.vetted(Input::KeepGoing)).len());
    let (answered, imported) = (answered.count(), import(text));
    if let Ok(game) = &imported {
        game.replay.verify().unwrap();
    }
    snake_fuzz::count(answered > 0 || imported.is_ok());
});
