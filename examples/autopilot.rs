//! The autopilot plays seeded games on all cores, and reports how many steps they took.
//!
//! `cargo run --release --example autopilot -- --size 30x30 --games 10 --seed 1`

// It writes over a file without the risk of losing it.
#[path = "../crates/snake-battlesnake/src/replace.rs"]
mod replace;

use anyhow::{Context, Result};
use clap::Parser;
use cpu_time::ThreadTime;
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use snake_bot::{Autopilot, Player};
use snake_core::{
    Direction, Edges, Game, Growth, Input, Mode, Outcome, Recorder, Setup, SnakeId, Start,
};
use std::{
    path::{Path, PathBuf},
    time::Duration,
};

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

impl Options {
    /// The named mode if there is one, and otherwise the open board.
    fn chosen_mode(&self) -> Mode {
        if let Some(named) = &self.mode {
            return named.clone();
        }
        let edges = if self.wrap { Edges::Wrap } else { Edges::Solid };
        let growth = if self.next_tick { Growth::NextTick } else { Growth::AtOnce };
        let mut open = self.size.clone();
        open.setup = open.setup.edges(edges).growth(growth);
        open
    }
}

fn board_of_size(size: &str) -> Result<Mode> {
    let size = size.trim().to_lowercase();
    let (width, height) = size.split_once(['x', '×']).context("expected a size such as 30x30")?;
    let board = Setup::new(width.trim().parse()?, height.trim().parse()?);
    let start = Start::at((1, 0), Direction::Right).cells(2);
    Ok(Mode::new(size, board.snake(start)))
}

fn named_mode(name: &str) -> Result<Mode> {
    let names = || Vec::from_iter(Mode::presets().map(|mode| mode.name)).join(", ");
    Mode::named(name).with_context(|| format!("the modes are {}", names()))
}

/// How one game went.
struct Played {
    won: bool,
    /// Whether it was still going at the limit on ticks.
    stopped: bool,
    score: i32,
    /// The most cells that the first snake had.
    cells: usize,
    steps: u64,
    thinking: Thinking,
}

/// The time that the autopilots took. It is the thread's own, so other programs do not count.
#[derive(Default)]
struct Thinking {
    total: Duration,
    slowest_move: Duration,
}

impl Thinking {
    /// Asks `pilot` for a move, and counts its time.
    fn choose(&mut self, pilot: &mut Autopilot, game: &Game, snake: SnakeId) -> Input {
        let start = ThreadTime::now();
        let input = pilot.choose(game, snake);
        let mut took = start.elapsed();
        if took > self.slowest_move {
            // A virtual machine can stall for 100 ms, so a new record must be repeatable.
            let start = ThreadTime::now();
            Autopilot::new(game, snake).choose(game, snake);
            took = took.min(start.elapsed());
            self.slowest_move = self.slowest_move.max(took);
        }
        self.total += took;
        input
    }
}

/// Plays one game for at most `ticks`, and writes its replay to `record`, if that is given.
fn play(mode: &Mode, seed: u64, ticks: u64, record: Option<&Path>) -> Result<Played> {
    let start = Game::new(&mode.setup, seed)?;
    let me = start.first_snake().id();
    // One autopilot steers every snake.
    let mut pilot = Autopilot::new(&start, me);
    let mut cells = start.first_snake().body().len();
    let mut thinking = Thinking::default();

    let mut recorder = Recorder::new(start);
    while !recorder.game().is_over() && recorder.game().tick() < ticks {
        let game = recorder.game();
        let mut inputs = Vec::new();
        for snake in game.snakes() {
            inputs.push(thinking.choose(&mut pilot, game, snake.id()));
        }
        recorder.step_all(&inputs);
        cells = cells.max(recorder.game().first_snake().body().len());
    }

    if let Some(path) = record {
        let bytes = recorder.to_replay().with_mode(mode.clone()).to_bytes()?;
        replace::write(path, &bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let game = recorder.game();
    Ok(Played {
        won: game.outcome().and_then(Outcome::winner) == Some(me),
        stopped: !game.is_over(),
        score: game.first_snake().score(),
        cells,
        steps: game.tick(),
        thinking,
    })
}

fn report(played: &[Played]) {
    let games = played.len() as u32;

    let stopped = played.iter().filter(|game| game.stopped).count();
    let total_score: f64 = played.iter().map(|game| f64::from(game.score)).sum();
    let mean_score = total_score / f64::from(games);
    let least_cells = played.iter().map(|game| game.cells).min().unwrap_or_default();
    println!("stopped={stopped} mean_score={mean_score:.1} least_cells={least_cells}");

    let most_steps = played.iter().map(|game| game.steps).max().unwrap_or_default();
    let total_time: Duration = played.iter().map(|game| game.thinking.total).sum();
    let mean_time = total_time / games;
    let slowest_moves = played.iter().map(|game| game.thinking.slowest_move);
    let slowest_move = slowest_moves.max().unwrap_or_default();
    println!("most_steps={most_steps} mean_time={mean_time:.1?} slowest_move={slowest_move:.1?}");

    let wins = played.iter().filter(|game| game.won).count();
    let total_steps: u64 = played.iter().map(|game| game.steps).sum();
    let mean_steps = total_steps as f64 / f64::from(games);
    println!("games={games} wins={wins} mean_steps={mean_steps:.1}");
}

fn main() -> Result<()> {
    let options = Options::parse();
    let mode = options.chosen_mode();

    let game = Game::new(&mode.setup, options.seed)?;
    let pilot = Autopilot::new(&game, game.first_snake().id());
    let mut default_ticks = u64::MAX;
    if let Some(reason) = pilot.out_of_reach() {
        eprintln!("out of the solver's reach, so the hard opponent plays: {reason}");
        default_ticks = TICK_LIMIT;
    }
    let ticks = options.ticks.unwrap_or(default_ticks);

    let play_game = |number: u32| {
        let seed = options.seed.wrapping_add(number.into());
        let record = if number == 0 { options.record.as_deref() } else { None };
        play(&mode, seed, ticks, record)
    };
    let played: Vec<Played> =
        (0..options.games).into_par_iter().progress().map(play_game).collect::<Result<_>>()?;
    report(&played);
    Ok(())
}
