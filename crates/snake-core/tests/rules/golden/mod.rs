//! The same game in every release. `checks/wasm` plays these from the same source.

mod games;
pub mod player;

use snake_core::Mode;

#[test]
fn every_mode_has_a_golden_game() {
    assert!(Mode::presets().map(|mode| mode.name).eq(games::GOLDEN.map(|(name, _)| name)));
}

#[test]
fn golden_games_have_their_recorded_values() {
    assert_eq!(games::GOLDEN.map(|(name, _)| (name, games::play(name))), games::GOLDEN);
}
