//! `snake-server`, which hosts rooms of Snake and the site that plays in them.

use clap::Parser;
use snake_net::{Ruleset, Server};
use std::{path::PathBuf, process::ExitCode};

/// Hosts Snake for friends to play together. It needs no database and no accounts.
#[derive(Parser)]
#[command(name = "snake-server", version)]
struct Arguments {
    /// Also serve this folder, which crates/snake-web/build has made
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The address to listen on; 0.0.0.0 lets other machines join
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "P", default_value_t = 8080)]
    port: u16,
    /// The most rooms at once [default: 1000]
    #[arg(long, value_name = "N")]
    rooms: Option<usize>,
    /// Begin every room's code with this letter, for a proxy to route by
    #[arg(long, value_name = "L")]
    letter: Option<char>,
    /// Take each client's address from the proxy's X-Real-IP header
    #[arg(long)]
    behind_proxy: bool,
    /// Log nothing but the address
    #[arg(long)]
    quiet: bool,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut server = Server::new(Ruleset::snake());
    if let Some(folder) = arguments.site {
        server = server.site(folder);
    }
    if let Some(rooms) = arguments.rooms {
        server = server.most_rooms(rooms);
    }
    if let Some(letter) = arguments.letter {
        server = server.letter(letter);
    }
    if arguments.behind_proxy {
        server = server.behind_proxy();
    }
    if arguments.quiet {
        server = server.quiet();
    }
    match server.run((arguments.host, arguments.port)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("snake-server: {error}");
            ExitCode::FAILURE
        }
    }
}
