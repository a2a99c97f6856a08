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

type Entrant<'a> = &'a (dyn Fn() -> Box<dyn Player> + Sync);

/// The seat that wins, if any does. Snakes with no player are taken off the board.
fn winner(setup: &Setup, seed: u64, mut players: Vec<Box<dyn Player>>) -> Result<Option<usize>> {
    let mut game = Game::new(&setup.clone().tick_limit(TICK_LIMIT), seed)?;
    for snake in Vec::from_iter(game.snakes().skip(players.len()).map(|snake| snake.id())) {
        game.apply(Edit::Kill { snake })?;
    }
    while !game.is_over() {
        let seats = players.iter_mut().zip(game.snakes());
        let inputs: Vec<_> =
            seats.map(|(player, snake)| player.choose(&game, snake.id())).collect();
        game.step_all(&inputs);
    }
    Ok(game.outcome().and_then(Outcome::winner).map(|id| id.index()))
}

/// The two entrants take every other seat, and play each seed from both sides.
fn contest(
    setup: &Setup,
    seats: usize,
    sides: [Entrant; 2],
    games: u16,
    seed: u64,
) -> Result<String> {
    let play = |n: u16| {
        let side = |seat: usize| (seat + usize::from(n)) % 2;
        let players = (0..seats).map(|seat| sides[side(seat)]()).collect();
        Ok(winner(setup, seed + u64::from(n / 2), players)?.map(side))
    };
    let results: Vec<_> = (0..games).into_par_iter().progress().map(play).collect::<Result<_>>()?;
    let decided = results.iter().flatten().count();
    let wins = results.iter().filter(|&&side| side == Some(0)).count();
    Ok(format!("games={games} decided={decided} wins={wins}"))
}

fn main() -> Result<()> {
    let Options { duels, mazes, searches, nodes, seed } = Options::parse();
    let (seed, nodes) = (u64::from(seed), u64::from(nodes));
    let opponent = |strength| move || Box::new(Opponent::new(strength)) as Box<dyn Player>;
    let search = |nodes| move || Box::new(Search::new(nodes)) as Box<dyn Player>;

    let duel = Mode::named("duel").context("no duel mode")?.setup;
    for &[weaker, stronger] in Strength::ALL.array_windows() {
        let result = contest(&duel, 2, [&opponent(stronger), &opponent(weaker)], duels, seed)?;
        println!("{stronger} against {weaker}: {result}");
    }

    for (number, level) in (1..).zip(Mode::maze_levels()) {
        let play = |n| winner(&level.setup, seed + u64::from(n), vec![opponent(Strength::Hard)()]);
        let winners: Vec<_> =
            (0..mazes).into_par_iter().progress().map(play).collect::<Result<_>>()?;
        println!("maze {number}: games={mazes} finished={}", winners.iter().flatten().count());
    }

    let arena = Mode::named("arena").context("no arena mode")?.setup;
    for seats in [2, 4].into_iter().filter(|_| searches > 0) {
        let result = contest(&arena, seats, [&search(10 * nodes), &search(nodes)], searches, seed)?;
        println!("{} nodes against {nodes}, {seats} snakes: {result}", 10 * nodes);
    }
    Ok(())
}
