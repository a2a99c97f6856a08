//! Measures the opponents: each strength duels the one below, the strongest runs the mazes, and a
//! search plays one with a tenth of its budget.
//!
//! `cargo run --release --example tournament -- --duels 500 --mazes 100 --searches 200`

use anyhow::{Context, Result};
use clap::Parser;
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use snake_bot::{Opponent, Player, Search, Strength};
use snake_core::{Edit, Game, Mode, Outcome, Setup};

/// A game that lasts this long is undecided.
const TICK_LIMIT: u64 = 10_000;

/// Plays the opponents against each other, and through the mazes.
#[derive(Parser)]
struct Options {
    /// Duels for each pairing; every seed is played from both sides
    #[arg(long, default_value_t = 10)]
    duels: u16,
    /// Games on each maze level
    #[arg(long, default_value_t = 10)]
    mazes: u16,
    /// Games between two searches, in an arena of two and in one of four
    #[arg(long, default_value_t = 0)]
    searches: u16,
    /// The smaller search's nodes a move
    #[arg(long, default_value_t = 300)]
    nodes: u32,
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

/// A kind of player. Each game makes new ones, so that games can run on any thread.
#[derive(Clone, Copy)]
enum Entrant {
    Opponent(Strength),
    Search { nodes: u64 },
}

impl Entrant {
    fn player(self) -> Box<dyn Player> {
        match self {
            Self::Opponent(strength) => Box::new(Opponent::new(strength)),
            Self::Search { nodes } => Box::new(Search::new(nodes)),
        }
    }
}

/// Plays one game, and gives the seat that wins, if any does.
fn winning_seat(setup: &Setup, seed: u64, seats: &[Entrant]) -> Result<Option<usize>> {
    let mut game = Game::new(&setup.clone().tick_limit(TICK_LIMIT), seed)?;
    let unsteered = Vec::from_iter(game.snakes().skip(seats.len()).map(|snake| snake.id()));
    for snake in unsteered {
        game.apply(Edit::Kill { snake })?;
    }
    let mut players = Vec::from_iter(seats.iter().map(|entrant| entrant.player()));
    while !game.is_over() {
        let mut inputs = Vec::new();
        for (player, snake) in players.iter_mut().zip(game.snakes()) {
            inputs.push(player.choose(&game, snake.id()));
        }
        game.step_all(&inputs);
    }
    let winner = game.outcome().and_then(Outcome::winner);
    Ok(winner.map(|snake| snake.index()))
}

/// Calls `play` with each game's number, on all cores.
fn play_all<T: Send>(games: u16, play: impl Fn(u16) -> Result<T> + Send + Sync) -> Result<Vec<T>> {
    (0..games).into_par_iter().progress().map(play).collect()
}

/// The two sides take every other seat, and play each seed both ways round. Counts the first's wins.
fn contest(
    setup: &Setup,
    seat_count: usize,
    sides: [Entrant; 2],
    games: u16,
    first_seed: u64,
) -> Result<String> {
    let winning_sides = play_all(games, |number| {
        let side_at = |seat: usize| (seat + usize::from(number)) % 2;
        let seats = Vec::from_iter((0..seat_count).map(|seat| sides[side_at(seat)]));
        let seed = first_seed + u64::from(number / 2);
        let winner = winning_seat(setup, seed, &seats)?;
        Ok(winner.map(side_at))
    })?;
    let decided = winning_sides.iter().filter(|side| side.is_some()).count();
    let wins = winning_sides.iter().filter(|&&side| side == Some(0)).count();
    Ok(format!("games={games} decided={decided} wins={wins}"))
}

fn play_duels(games: u16, first_seed: u64) -> Result<()> {
    let duel = Mode::named("duel").context("no duel mode")?.setup;
    for &[weaker, stronger] in Strength::ALL.array_windows() {
        let sides = [Entrant::Opponent(stronger), Entrant::Opponent(weaker)];
        let result = contest(&duel, 2, sides, games, first_seed)?;
        println!("{stronger} against {weaker}: {result}");
    }
    Ok(())
}

fn run_mazes(games: u16, first_seed: u64) -> Result<()> {
    let runner = Entrant::Opponent(Strength::Hard);
    for (level_number, level) in (1..).zip(Mode::maze_levels()) {
        let winners = play_all(games, |number| {
            winning_seat(&level.setup, first_seed + u64::from(number), &[runner])
        })?;
        let finished = winners.iter().filter(|winner| winner.is_some()).count();
        println!("maze {level_number}: games={games} finished={finished}");
    }
    Ok(())
}

fn play_searches(games: u16, fewer_nodes: u64, first_seed: u64) -> Result<()> {
    let arena = Mode::named("arena").context("no arena mode")?.setup;
    let more_nodes = 10 * fewer_nodes;
    let sides = [Entrant::Search { nodes: more_nodes }, Entrant::Search { nodes: fewer_nodes }];
    for seats in [2, 4] {
        let result = contest(&arena, seats, sides, games, first_seed)?;
        println!("{more_nodes} nodes against {fewer_nodes}, {seats} snakes: {result}");
    }
    Ok(())
}

fn main() -> Result<()> {
    let options = Options::parse();
    let first_seed = u64::from(options.seed);
    play_duels(options.duels, first_seed)?;
    run_mazes(options.mazes, first_seed)?;
    if options.searches > 0 {
        play_searches(options.searches, options.nodes.into(), first_seed)?;
    }
    Ok(())
}
