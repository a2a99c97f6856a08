//! `snake-battlesnake match`.

use anyhow::{Context, Result, bail};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use snake_battlesnake::{Contestant, Match, PlayedGame, Server};
use snake_bot::{Opponent, Search, Strength};
use snake_core::printable;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

/// The budget of `search` with no number.
const USUAL_NODES: u64 = 10_000;
/// The most characters of an unknown name that are printed.
const MOST_PRINTED: usize = 64;
const MOST_THREADS: i64 = 256;

#[derive(clap::Args)]
pub struct Options {
    /// Two to eight of: easy, medium, hard, search, search:NODES, or a URL on this machine such as
    /// http://127.0.0.1:8001. The games that the first one loses are kept
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The side of the board, an odd number from 7 to 25
    #[arg(long, value_name = "N", default_value_t = 11)]
    side: i32,
    /// The milliseconds that a URL has for each answer
    #[arg(long, value_name = "MS", default_value_t = 500, value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
    /// Where lost games are kept, in a new folder for each match
    #[arg(long, value_name = "FOLDER", default_value = "lost-games")]
    lost: PathBuf,
}

pub fn run(options: Options) -> Result<()> {
    let contestants: Result<Vec<_>> = options.players.iter().map(|name| contestant(name)).collect();
    let timeout = Duration::from_millis(options.timeout.into());
    let has_a_server = options.players.iter().any(|name| is_url(name));
    if has_a_server && timeout <= Server::DEFAULT_MARGIN {
        writeln!(
            io::stderr(),
            "warning: a server made with this crate keeps {:?} for the network, so it will answer \
             in its bot's place unless you give it a margin below {timeout:?}",
            Server::DEFAULT_MARGIN
        )?;
    }
    let mut contest = Match::new(contestants?)
        .games(options.games)
        .seed(options.seed)
        .side(options.side)
        .timeout(timeout);
    if let Some(threads) = options.threads.and_then(|threads| NonZeroUsize::new(threads.into())) {
        contest = contest.threads(threads);
    }

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left; {msg}")?;
    let progress = ProgressBar::new(options.games).with_style(style);
    // A game between servers can take minutes, and the bar should show before one ends.
    progress.set_message("no game has ended");
    let mut lost_games = LostGames { parent: options.lost, folder: None };
    let mut kept = Ok(());
    let mut wins = 0;
    let mut losses = 0;
    let report = contest.play(|game| {
        if game.winner == Some(0) {
            wins += 1;
        } else if game.winner.is_some() {
            losses += 1;
            // A folder that cannot be written must not cost the match's result.
            if kept.is_ok() {
                kept = lost_games.keep(&game);
            }
        }
        progress.set_message(format!("the first has won {wins} and lost {losses}"));
        progress.inc(1);
    });
    progress.finish_and_clear();

    let mut out = io::stdout();
    writeln!(out, "{}", report?)?;
    kept.with_context(|| format!("cannot keep the lost games in {:?}", lost_games.parent))?;
    if let Some(folder) = lost_games.folder {
        writeln!(out, "the games that the first player lost are in {folder:?}")?;
    }
    Ok(())
}

fn contestant(name: &str) -> Result<Contestant> {
    if is_url(name) {
        return Ok(Contestant::url(name)?);
    }
    if let Some(strength) = Strength::named(name) {
        return Ok(Contestant::player(name, move || Opponent::new(strength)));
    }
    if let Some(nodes) = nodes_of_search(name) {
        return Ok(Contestant::player(name, move || Search::new(nodes)));
    }
    bail!(
        "\"{}\" is no player; name easy, medium, hard, search, search:NODES, or a URL such as http://127.0.0.1:8001",
        printable(name, MOST_PRINTED)
    )
}

fn is_url(name: &str) -> bool {
    name.contains("://")
}

fn nodes_of_search(name: &str) -> Option<u64> {
    match name.to_ascii_lowercase().strip_prefix("search")? {
        "" => Some(USUAL_NODES),
        rest => rest.strip_prefix(':')?.parse().ok(),
    }
}

/// Each match has a folder of its own, so that it writes over nothing, and no game of an earlier
/// match passes for one of its own.
struct LostGames {
    parent: PathBuf,
    /// It is made for the first loss.
    folder: Option<PathBuf>,
}

impl LostGames {
    fn keep(&mut self, game: &PlayedGame) -> Result<()> {
        let folder = match &self.folder {
            Some(folder) => folder.clone(),
            None => self.new_folder()?,
        };
        // The viewer numbers the snakes from 1.
        let snake = 1 + game.seats.iter().take_while(|&&contestant| contestant != 0).count();
        let file = folder.join(format!("game-{}-as-snake-{snake}.replay", game.number + 1));
        self.folder = Some(folder);
        Ok(fs::write(file, game.replay.to_bytes()?)?)
    }

    fn new_folder(&self) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.parent)?;
        let mut number = 1;
        loop {
            let folder = self.parent.join(format!("match-{number}"));
            match fs::create_dir(&folder) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                made => return made.map(|()| folder),
            }
        }
    }
}
