//! Saves a game as JSON and goes on from it, then writes a replay, verifies it and seeks in it.

use snake_bot::{Opponent, Player, Strength};
use snake_core::{Game, Playback, Recorder, Replay, Setup};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let mut recorder = Recorder::new(Game::new(&Setup::classic(), 3)?);
    let (mut bot, me) = (Opponent::new(Strength::Medium), recorder.game().first_snake().id());
    for _ in 0..300 {
        recorder.step(bot.choose(recorder.game(), me));
    }

    let json = serde_json::to_string(recorder.game())?;
    let mut restored: Game = serde_json::from_str(&json)?;
    let at_the_save = restored.clone();
    for _ in 0..300 {
        let input = bot.choose(recorder.game(), me);
        assert_eq!(restored.step(input), recorder.step(input));
    }
    println!("a snapshot of {} bytes went on exactly as the original", json.len());

    let file = recorder.to_replay().to_bytes()?;
    let replay: Replay = Replay::from_bytes(&file)?;
    assert_eq!(replay.verify()?, restored);
    println!("a replay of {} ticks takes {} bytes, and verifies", replay.ticks(), file.len());

    let mut playback = Playback::new(replay)?;
    playback.seek(500);
    playback.seek(300);
    assert_eq!(playback.game(), &at_the_save);
    Ok(())
}
