//! What `snake verify` prints.

use anyhow::Result;
use snake_app::{
    stopwatch::Stopwatch,
    text::{clock_time, counted},
};
use snake_core::{Game, Outcome, Playback, Replay, printable};

pub fn summary(replay: &Replay) -> Result<String> {
    let game = replay.verify()?;
    let ticks = counted(replay.ticks(), "tick");
    let of_mode = match replay.mode() {
        Some(mode) => format!(" of {}", printable(&mode.name, 80)),
        None => String::new(),
    };
    let scores: Vec<_> = game.snakes().map(|snake| snake.score().to_string()).collect();
    let lines = [
        format!("verified: {ticks}{of_mode} on {}x{}", game.width(), game.height()),
        format!("result: {}", result(&game)),
        format!("score: {}", scores.join(" ")),
    ];
    Ok(lines.join("\n"))
}

/// The clock at the end, and at each split.
pub fn times(replay: Replay) -> Result<String> {
    let stopwatch = Stopwatch::of_replay(Playback::new(replay)?);
    let mut lines = vec![format!("time: {}", clock_time(stopwatch.time()))];
    for (split, &millis) in &stopwatch.splits {
        lines.push(format!("split: {}", split.with_time(millis)));
    }
    Ok(lines.join("\n"))
}

fn result(game: &Game) -> String {
    let Some(outcome) = game.outcome() else { return "the game is not over".into() };
    // A lone snake's other endings say by themselves whether it has won.
    let names_a_winner = game.snakes().len() > 1 || matches!(outcome, Outcome::Declared(Some(_)));
    if names_a_winner {
        return match outcome.winner() {
            Some(winner) => format!("{outcome}, and snake {} wins", winner.index() + 1),
            None => format!("{outcome}, and nobody wins"),
        };
    }
    match game.remains().next() {
        Some(remains) => format!("the snake died ({})", remains.cause),
        None => outcome.to_string(),
    }
}
