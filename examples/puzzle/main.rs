//! A turn-based puzzle with gravity, boxes, keys, doors and an exit. `rules.rs` is all of its rules.
//!
//! `cargo run --example puzzle -- --solve FILE` writes a solution of the first level as a replay.

mod rules;
mod solve;

use anyhow::{Context, Result};
use clap::Parser;
use snake_core::{Game, Level, Mode};
use std::{fs, path::PathBuf};

const LEVELS: [&str; 5] = [
    include_str!("levels/1.txt"),
    include_str!("levels/2.txt"),
    include_str!("levels/3.txt"),
    include_str!("levels/4.txt"),
    include_str!("levels/5.txt"),
];

#[derive(Parser)]
struct Arguments {
    /// Finds a shortest solution, and writes it here as a replay
    #[arg(long, value_name = "FILE")]
    solve: PathBuf,
    /// The level to solve
    #[arg(long, default_value_t = 1, value_parser = 1..=5, requires = "solve")]
    level: i64,
}

fn mode_of(text: &str) -> Result<Mode> {
    let level: Level = text.parse()?;
    // In an endless game no death ends anything, so the ending is the mechanic's to decide.
    Ok(Mode::new(level.title().unwrap_or("puzzle"), level.to_setup().endless(true)))
}

fn main() -> Result<()> {
    let Arguments { solve: path, level } = Arguments::parse();
    let mode = mode_of(LEVELS[level as usize - 1])?;
    let solved = solve::solve(Game::new(&mode.setup, 0)?)?;
    println!("{} takes {} moves", mode.name, solved.turns());
    let file = solved.to_replay().with_mode(mode).to_bytes()?;
    fs::write(&path, file).with_context(|| format!("cannot write {}", path.display()))
}
