//! Saves a game as JSON and goes on from it, then writes a replay, verifies it and seeks in it.

use snake_bot::{Opponent, Player, Strength};
use snake_core::{Game, Playback, Recorder, Replay, Setup};
use std::error::Error;

/// The tick at which the game is saved.
const SAVED_AT: u64 = 300;
const LAST_TICK: u64 = 600;

fn main() -> Result<(), Box<dyn Error>> {
    let mut recorder = Recorder::new(Game::new(&Setup::classic(), 3)?);
    let me = recorder.game().first_snake().id();
    let mut bot = Opponent::new(Strength::Medium);
    for _ in 0..SAVED_AT {
        let input = bot.choose(recorder.game(), me);
        recorder.step(input);
    }

    // A snapshot holds the generator too, so the restored game gets the same food.
    let json = serde_json::to_string(recorder.game())?;
    let mut restored: Game = serde_json::from_str(&json)?;
    let at_the_save = restored.clone();
    for _ in SAVED_AT..LAST_TICK {
        let input = bot.choose(recorder.game(), me);
        let original_events = recorder.step(input);
        let restored_events = restored.step(input);
        assert_eq!(restored_events, original_events);
    }
    println!("a snapshot of {} bytes went on exactly as the original", json.len());

    // Verifying a replay plays it again, and gives the game at its end.
    let file = recorder.to_replay().to_bytes()?;
    let replay: Replay = Replay::from_bytes(&file)?;
    assert_eq!(replay.verify()?, restored);
    println!("a replay of {} ticks takes {} bytes, and verifies", replay.ticks(), file.len());

    // A playback seeks both forward and back.
    let mut playback = Playback::new(replay)?;
    playback.seek(LAST_TICK);
    playback.seek(SAVED_AT);
    assert_eq!(playback.game(), &at_the_save);
    Ok(())
}
