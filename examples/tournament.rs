//! Measures the opponents: each strength duels the one below, and the strongest runs the mazes.
//!
//! `cargo run --release --example tournament -- --duels 500 --mazes 100`

use anyhow::{Context, Result};
use clap::Parser;
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use snake_bot::{Opponent, Player, Strength};
use snake_core::{Game, Mode, Outcome, Setup};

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
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

/// The strength that wins, if any does.
fn winner(setup: &Setup, seed: u64, sides: &[Strength]) -> Result<Option<Strength>> {
    let mut game = Game::new(&setup.clone().tick_limit(TICK_LIMIT), seed)?;
    let mut players: Vec<_> = sides.iter().map(|&strength| Opponent::new(strength)).collect();
    while !game.is_over() {
        let seats = players.iter_mut().zip(game.snakes());
        let inputs: Vec<_> =
            seats.map(|(player, snake)| player.choose(&game, snake.id())).collect();
        game.step_all(&inputs);
    }
    Ok(game.outcome().and_then(Outcome::winner).map(|id| sides[id.index()]))
}

fn play_all(
    games: u16,
    play: impl Fn(u64) -> Result<Option<Strength>> + Sync,
) -> Result<Vec<Strength>> {
    (0..games).into_par_iter().progress().filter_map(|n| play(n.into()).transpose()).collect()
}

fn main() -> Result<()> {
    let Options { duels, mazes, seed } = Options::parse();
    let seed = u64::from(seed);

    let duel = Mode::named("duel").context("no duel mode")?.setup;
    for &[weaker, stronger] in Strength::ALL.array_windows() {
        let sides = [[stronger, weaker], [weaker, stronger]];
        let winners = play_all(duels, |n| winner(&duel, seed + n / 2, &sides[n as usize % 2]))?;
        let wins = winners.iter().filter(|&&winner| winner == stronger).count();
        println!(
            "{stronger} against {weaker}: games={duels} decided={} wins={wins}",
            winners.len()
        );
    }

    for (number, level) in (1..).zip(Mode::maze_levels()) {
        let winners = play_all(mazes, |n| winner(&level.setup, seed + n, &[Strength::Hard]))?;
        println!("maze {number}: games={mazes} finished={}", winners.len());
    }
    Ok(())
}
