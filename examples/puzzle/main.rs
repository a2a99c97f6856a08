//! A turn-based puzzle with gravity, boxes, keys, doors and an exit. `rules.rs` is all of its rules.
//!
//! `cargo run --release --example puzzle` opens it in a window. With `-- --solve FILE`, it writes a
//! solution of the first level as a replay instead.

mod rules;
mod solve;

use clap::Parser;
use rules::{BOX, DOOR, EXIT, KEY, KEYS, SPIKE, puzzle, steered_snake};
use snake_core::{Game, Level, LevelError, Mode, Outcome, Pace, Recorder};
use snake_minifb::{GameSpec, Look};
use std::{error::Error, fs, path::PathBuf};

/// Each level, with the hint that is shown before its first move.
const LEVELS: [(&str, &str); 5] = [
    (include_str!("levels/1.txt"), "Eat the fruit, and then climb to the exit."),
    (include_str!("levels/2.txt"), "You can push a box, and stand on it."),
    (include_str!("levels/3.txt"), "A key opens a door."),
    (include_str!("levels/4.txt"), "Spikes kill you, but not a box."),
    (include_str!("levels/5.txt"), "Both must get out. Swap to steer the other."),
];

#[derive(Parser)]
struct Arguments {
    /// Find a shortest solution, and write it here as a replay
    #[arg(long, value_name = "FILE")]
    solve: Option<PathBuf>,
    /// The level to solve
    #[arg(long, default_value_t = 1, value_parser = 1..=5, requires = "solve")]
    level: i64,
}

fn mode_of((text, hint): (&str, &str)) -> Result<Mode, LevelError> {
    let level: Level = text.parse()?;
    // In an endless game no death ends anything, so the ending is the mechanic's to decide.
    let mut mode = Mode::new(level.title().unwrap_or("puzzle"), level.to_setup().endless(true));
    mode.description = hint.into();
    mode.pace = Pace::per_second(4);
    Ok(mode)
}

fn status(game: &Game) -> String {
    let which =
        if steered_snake(game) == Some(game.first_snake().id()) { "first" } else { "second" };
    match game.snakes().len() {
        1 => format!("Fruit left: {}. Keys: {}.", game.foods().len(), game.counter(KEYS)),
        _ => format!("You steer the {which} snake."),
    }
}

fn ending(game: &Game) -> String {
    let has_won = game.outcome().and_then(Outcome::winner).is_some();
    if has_won { "Everybody is out" } else { "The spikes got you" }.into()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let levels = LEVELS.into_iter().map(mode_of).collect::<Result<Vec<_>, _>>()?;
    if let Some(path) = arguments.solve {
        let mode = levels[arguments.level as usize - 1].clone();
        let mut recorder = Recorder::new(Game::new(&mode.setup, 0)?);
        for input in solve::solve(recorder.game().clone())? {
            println!("{input:?}");
            recorder.play(&puzzle, &[input])?;
        }
        return Ok(fs::write(path, recorder.to_replay().with_mode(mode).to_bytes()?)?);
    }
    let spec = GameSpec::new("Tumble", levels, puzzle)
        .levels()
        .turn_based()
        .action("Swap")
        .status(status)
        .ending(ending)
        .look(BOX, Look::BOX)
        .look(DOOR, Look::DOOR)
        .look(KEY, Look::KEY)
        .look(EXIT, Look::EXIT)
        .look(SPIKE, Look::SPIKE);
    snake_minifb::run(spec)
}
