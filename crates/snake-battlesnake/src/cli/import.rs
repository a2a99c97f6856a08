//! `snake-battlesnake import`.

use crate::{replace, report};
use anyhow::{Context, Result, ensure};
use snake_battlesnake::{Import, import};
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

const MAX_LOG_BYTES: u64 = 256 << 20;
/// Every replay begins with the same bytes, and this many of them.
const SIGNATURE_BYTES: usize = 8;
/// The most characters of a snake's name that are printed.
const MOST_NAME: usize = 64;

#[derive(clap::Args)]
pub struct Options {
    /// The log, or the exported game
    log: PathBuf,
    /// The replay to write
    replay: PathBuf,
}

pub fn run(Options { log, replay }: &Options) -> Result<()> {
    let bytes = read_log(log).with_context(|| format!("cannot read {log:?}"))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let game = import(&text).with_context(|| format!("cannot import {log:?}"))?;
    let bytes = game.replay.to_bytes()?;
    // Only a replay is written over, since `import *.jsonl` would otherwise destroy a log.
    let may_write = !replace::has_content(replay) || has_signature_of(replay, &bytes);
    ensure!(may_write, "{replay:?} is there and is no replay, so it is left alone");
    replace::write(replay, &bytes).with_context(|| format!("cannot write {replay:?}"))?;
    describe(&game, replay);
    Ok(())
}

fn read_log(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    let too_long = format!("a log may be at most {} MiB", MAX_LOG_BYTES >> 20);
    ensure!(file.metadata()?.len() <= MAX_LOG_BYTES, too_long);
    // A pipe has no length, so what is read is limited too.
    let mut bytes = Vec::new();
    file.take(MAX_LOG_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_LOG_BYTES, too_long);
    Ok(bytes)
}

/// Whether the file at `path` begins as `replay` does.
fn has_signature_of(path: &Path, replay: &[u8]) -> bool {
    let Ok(mut file) = File::open(path) else { return false };
    let mut signature = [0; SIGNATURE_BYTES];
    let read = file.read_exact(&mut signature);
    read.is_ok() && replay.starts_with(&signature)
}

/// Tells the user what was imported, and what is missing from it.
fn describe(game: &Import, path: &Path) {
    let turns = game.replay.ticks();
    let unit = if turns == 1 { "turn" } else { "turns" };
    // The replay is written, so a reader that has gone away is no fault.
    let mut out = std::io::stdout();
    let _ = writeln!(out, "imported {turns} {unit} to {path:?}");
    for (number, name) in (1..).zip(&game.names) {
        let name = String::from_iter(name.chars().take(MOST_NAME));
        let _ = writeln!(out, "snake {number} is {name:?}");
    }

    let first = game.replay.start().tick();
    if first > 0 {
        report(&format!("the log begins at turn {first}, and so does the replay"));
    }
    if let Some(shortfall) = game.shortfall {
        let last = first + turns;
        report(&format!("{shortfall}, so the replay stops at turn {last}"));
    }
}
