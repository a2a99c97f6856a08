//! The autopilot plays seeded games on all cores, and reports how many steps they took.
//!
//! `cargo run --release --example autopilot -- --size 30x30 --games 10 --seed 1`

use anyhow::{Context, Result};
use clap::Parser;
use cpu_time::ThreadTime;
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use snake_bot::{Autopilot, Player};
use snake_core::{Direction, Edges, Game, Growth, Mode, Outcome, Recorder, Setup, Start};
use std::{fs, path::PathBuf, time::Duration};

/// Where the solver does not play, a game need not end, so by default it is stopped here.
const TICK_LIMIT: u64 = 100_000;

/// Plays seeded games with the autopilot.
#[derive(Parser)]
struct Options {
    /// An open board, with the head at (1,0) and the tail at (0,0)
    #[arg(long, value_name = "WxH", default_value = "30x30", value_parser = board_of_size)]
    size: Mode,
    /// Wrap the open board's edges
    #[arg(long)]
    wrap: bool,
    /// Grow on the tick after a meal, on the open board
    #[arg(long)]
    next_tick: bool,
    /// A named mode instead, with the autopilot steering every snake
    #[arg(long, value_name = "NAME", value_parser = named_mode)]
    #[arg(conflicts_with_all = ["size", "wrap", "next_tick"])]
    mode: Option<Mode>,
    /// Stop a game after this many ticks [default: 100000, or never while the solver plays]
    #[arg(long)]
    ticks: Option<u64>,
    /// How many games to play
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The seed of the first game; the others follow on
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Write the first game to this file as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

fn board_of_size(size: &str) -> Result<Mode> {
    let size = size.trim().to_lowercase();
    let (width, height) = size.split_once(['x', '×']).context("expected a size such as 30x30")?;
    let board = Setup::new(width.trim().parse()?, height.trim().parse()?);
    Ok(Mode::new(size, board.snake(Start::at((1, 0), Direction::Right).cells(2))))
}

fn named_mode(name: &str) -> Result<Mode> {
    let names = || Vec::from_iter(Mode::presets().map(|mode| mode.name)).join(", ");
    Mode::named(name).with_context(|| format!("the modes are {}", names()))
}

struct Played {
    won: bool,
    stopped: bool,
    score: i32,
    /// The most cells that the first snake had.
    cells: usize,
    steps: u64,
    time: Duration,
    slowest_move: Duration,
}

/// Times are the thread's own, so other work on the machine does not count.
fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ThreadTime::now();
    (work(), start.elapsed())
}

fn play(mode: &Mode, seed: u64, ticks: u64, record: Option<&PathBuf>) -> Result<Played> {
    let mut recorder = Recorder::new(Game::new(&mode.setup, seed)?);
    let game = recorder.game();
    let me = game.first_snake().id();
    let mut pilots: Vec<_> =
        game.snakes().map(|s| (Autopilot::new(game, s.id()), s.id())).collect();

    let (mut cells, mut time, mut slowest_move) =
        (game.first_snake().body().len(), Duration::ZERO, Duration::ZERO);
    while !recorder.game().is_over() && recorder.game().tick() < ticks {
        let game = recorder.game();
        let mut inputs = vec![];
        for (pilot, id) in &mut pilots {
            let (input, mut took) = timed(|| pilot.choose(game, *id));
            if took > slowest_move {
                // A virtual machine can stall for 100 ms, so a new record must be repeatable.
                took = took.min(timed(|| Autopilot::new(game, *id).choose(game, *id)).1);
                slowest_move = slowest_move.max(took);
            }
            time += took;
            inputs.push(input);
        }
        recorder.step_all(&inputs);
        cells = cells.max(recorder.game().first_snake().body().len());
    }

    if let Some(path) = record {
        let bytes = recorder.to_replay().with_mode(mode.clone()).to_bytes()?;
        fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let game = recorder.game();
    let (won, stopped) = (game.outcome().and_then(Outcome::winner) == Some(me), !game.is_over());
    let (score, steps) = (game.first_snake().score(), game.tick());
    Ok(Played { won, stopped, score, cells, steps, time, slowest_move })
}

fn main() -> Result<()> {
    let Options { mut size, wrap, next_tick, mode, ticks, games, seed, record } = Options::parse();
    size.setup = (size.setup)
        .edges(if wrap { Edges::Wrap } else { Edges::Solid })
        .growth(if next_tick { Growth::NextTick } else { Growth::AtOnce });
    let mode = mode.unwrap_or(size);
    let game = Game::new(&mode.setup, seed)?;
    let out_of_reach = Autopilot::new(&game, game.first_snake().id()).out_of_reach();
    let ticks = ticks.or(out_of_reach.map(|_| TICK_LIMIT)).unwrap_or(u64::MAX);
    if let Some(reason) = out_of_reach {
        eprintln!("out of the solver's reach, so the hard opponent plays: {reason}");
    }

    let played: Vec<Played> = (0..games)
        .into_par_iter()
        .progress()
        .map(|n| {
            play(&mode, seed.wrapping_add(n.into()), ticks, record.as_ref().filter(|_| n == 0))
        })
        .collect::<Result<_>>()?;

    let wins = played.iter().filter(|game| game.won).count();
    let mean_steps = played.iter().map(|game| game.steps).sum::<u64>() as f64 / f64::from(games);
    let most_steps = played.iter().map(|game| game.steps).max().unwrap_or_default();
    let mean_time = played.iter().map(|game| game.time).sum::<Duration>() / games;
    let slowest_move = played.iter().map(|game| game.slowest_move).max().unwrap_or_default();
    let stopped = played.iter().filter(|game| game.stopped).count();
    let mean_score =
        played.iter().map(|game| f64::from(game.score)).sum::<f64>() / f64::from(games);
    let least_cells = played.iter().map(|game| game.cells).min().unwrap_or_default();
    println!("stopped={stopped} mean_score={mean_score:.1} least_cells={least_cells}");
    println!("most_steps={most_steps} mean_time={mean_time:.1?} slowest_move={slowest_move:.1?}");
    println!("games={games} wins={wins} mean_steps={mean_steps:.1}");
    Ok(())
}
