//! The command line of `snake-battlesnake`.

mod cli {
    pub mod import;
    pub mod matches;
    pub mod serve;
}
mod replace;

use clap::Parser;
use std::io::Write;
use std::process::ExitCode;

/// Battlesnake on the Snake engine.
#[derive(Parser)]
#[command(name = "snake-battlesnake", version)]
enum Command {
    /// Play our strongest search on the protocol, until Ctrl-C
    Serve(cli::serve::Options),
    /// Turn a log of `battlesnake play --output`, or a game that the site's engine exported, into a
    /// replay for `snake replay`
    Import(cli::import::Options),
    /// Play standard games between our players and servers on this machine, and give the win rates
    Match(cli::matches::Options),
}

fn report(message: &str) {
    let _ = writeln!(std::io::stderr(), "snake-battlesnake: {message}");
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Serve(options) => cli::serve::run(options),
        Command::Import(options) => cli::import::run(&options),
        Command::Match(options) => cli::matches::run(options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}
