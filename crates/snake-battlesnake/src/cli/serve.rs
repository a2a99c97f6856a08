//! `snake-battlesnake serve`.

use anyhow::{Context, Result};
use snake_battlesnake::Server;
use snake_bot::Search;
use snake_core::printable;
use std::time::Duration;

const USUAL_PORT: u16 = 8000;
/// The most characters of a bad `PORT` that are printed.
const MOST_PRINTED: usize = 32;

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,
    /// The port; 0 takes any that is free [default: $PORT, or else 8000]
    #[arg(long, value_name = "P")]
    port: Option<u16>,
    /// The milliseconds of each timeout that are left for the network [default: 100, or more in a
    /// game whose latency needs it]
    #[arg(long, value_name = "MS")]
    margin: Option<u64>,
    /// Shout how many turns deep each move was searched
    #[arg(long)]
    shout: bool,
    /// Say where it listens, and log nothing else
    #[arg(long)]
    quiet: bool,
}

pub fn run(Options { host, port, margin, shout, quiet }: Options) -> Result<()> {
    let port = match port {
        Some(port) => port,
        None => port_from_environment()?,
    };
    let server = Server::with_shout(move |turn, deadline| {
        let stop = || deadline.has_passed();
        let decision = Search::new(u64::MAX).choose_until(&turn.game, turn.you, stop);
        let words = if shout { format!("depth {}", decision.depth) } else { String::new() };
        (decision.input, words)
    });
    let mut server = server.info("color", "#3fb950").info("version", env!("CARGO_PKG_VERSION"));
    if let Some(margin) = margin {
        server = server.margin(Duration::from_millis(margin));
    }
    if quiet {
        server = server.quiet();
    }
    server.run((host.as_str(), port)).with_context(|| format!("cannot serve on {host:?}"))
}

/// Hosts give the port in `PORT`. It does not change the address, since a variable that was set
/// for another program must not open the server to other machines.
fn port_from_environment() -> Result<u16> {
    let value = std::env::var_os("PORT").unwrap_or_default();
    let value = value.to_string_lossy();
    let digits = value.trim();
    if digits.is_empty() {
        return Ok(USUAL_PORT);
    }
    digits.parse().ok().with_context(|| {
        let value = printable(&value, MOST_PRINTED);
        format!("PORT is \"{value}\", and must be a number from 0 to 65535")
    })
}
