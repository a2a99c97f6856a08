//! The command line of `snake-battlesnake`.

use anyhow::{Context, Result, ensure};
use clap::Parser;
use snake_battlesnake::{Server, import};
use snake_bot::Search;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

const MAX_LOG_BYTES: u64 = 256 << 20;

/// Battlesnake on the Snake engine.
#[derive(Parser)]
#[command(name = "snake-battlesnake", version)]
enum Command {
    /// Play our strongest search on the protocol, until Ctrl-C
    Serve {
        /// The address to listen on; 0.0.0.0 lets other machines in
        #[arg(long, value_name = "H", default_value = "127.0.0.1")]
        host: String,
        /// The port; 0 takes any that is free
        #[arg(long, value_name = "P", default_value_t = 8000)]
        port: u16,
        /// The milliseconds of each timeout that are left for the network
        #[arg(long, value_name = "MS", default_value_t = Server::DEFAULT_MARGIN.as_millis() as u64)]
        margin: u64,
        /// Log nothing
        #[arg(long)]
        quiet: bool,
    },
    /// Turn a log of `battlesnake play --output` into a replay for `snake replay`
    Import {
        /// The log
        log: PathBuf,
        /// The replay to write
        replay: PathBuf,
    },
}

fn serve(host: &str, port: u16, margin: u64, quiet: bool) -> Result<()> {
    let server = Server::with_deadline(|turn, deadline| {
        Search::new(u64::MAX).choose_until(&turn.game, turn.you, || deadline.has_passed()).input
    });
    let server = (server.margin(Duration::from_millis(margin)))
        .info("color", "#3fb950")
        .info("version", env!("CARGO_PKG_VERSION"));
    let server = if quiet { server.quiet() } else { server };
    server.run((host, port)).with_context(|| format!("cannot serve on {host:?}"))
}

fn read_log(path: &Path) -> Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    let too_long = format!("a log may be at most {} MiB", MAX_LOG_BYTES >> 20);
    ensure!(file.metadata()?.len() <= MAX_LOG_BYTES, too_long);
    // A pipe has no length.
    ensure!(
        file.take(MAX_LOG_BYTES + 1).read_to_end(&mut bytes)? as u64 <= MAX_LOG_BYTES,
        too_long
    );
    Ok(bytes)
}

/// Only a replay is written over, since `import *.jsonl` would otherwise destroy a log.
fn is_free_for(path: &Path, replay: &[u8]) -> bool {
    let mut magic = [0; 8];
    let is_taken = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    let mut read_magic = || File::open(path)?.read_exact(&mut magic);
    !is_taken || read_magic().is_ok() && replay.starts_with(&magic)
}

fn import_file(log: &Path, replay: &Path) -> Result<()> {
    let bytes = read_log(log).with_context(|| format!("cannot read {log:?}"))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let game = import(&text).with_context(|| format!("cannot import {log:?}"))?;
    let bytes = game.replay.to_bytes()?;
    ensure!(
        is_free_for(replay, &bytes),
        "{replay:?} is there and is no replay, so it is left alone"
    );
    fs::write(replay, bytes).with_context(|| format!("cannot write {replay:?}"))?;

    let (turns, mut out) = (game.replay.ticks(), std::io::stdout());
    // The replay is written, so a reader that has gone away is no fault.
    let _ =
        writeln!(out, "imported {turns} turn{} to {replay:?}", if turns == 1 { "" } else { "s" });
    for (number, name) in (1..).zip(&game.names) {
        let _ = writeln!(out, "snake {number} is {:?}", String::from_iter(name.chars().take(64)));
    }
    if let first @ 1.. = game.replay.start().tick() {
        report(&format!("the log begins at turn {first}, and so does the replay"));
    }
    if let Some(shortfall) = game.shortfall {
        let last = game.replay.start().tick() + turns;
        report(&format!("{shortfall}, so the replay stops at turn {last}"));
    }
    Ok(())
}

fn report(message: &str) {
    let _ = writeln!(std::io::stderr(), "snake-battlesnake: {message}");
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Serve { host, port, margin, quiet } => serve(&host, port, margin, quiet),
        Command::Import { log, replay } => import_file(&log, &replay),
    };
    result.map_or_else(
        |error| {
            report(&format!("{error:#}"));
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
