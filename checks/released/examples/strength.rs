//! Today's hard opponent against the first release's, which fills every other seat.
//!
//! `bash .ci/released run --release --example strength -- --duels 100 --arenas 200`

use clap::Parser;
use cpu_time::ThreadTime;
use first as old;
use first_bot::{self as old_bot, Player as _};
use new_bot::Player as _;
use rayon::prelude::*;
use std::time::Duration;

/// A game that lasts this long is undecided.
const TICK_LIMIT: u64 = 10_000;

#[derive(Parser)]
struct Options {
    /// Games of `duel`
    #[arg(long, default_value_t = 4)]
    duels: u16,
    /// Games of `arena` with two snakes, and as many with four
    #[arg(long, default_value_t = 20)]
    arenas: u16,
    /// The first seed
    #[arg(long, default_value_t = 1_000_000)]
    seed: u32,
}

struct Contest {
    mode: &'static str,
    snakes: usize,
    games: usize,
}

/// How one side fared, in a game or in many.
#[derive(Clone, Copy, Default)]
struct Record {
    wins: u32,
    moves: u32,
    time: Duration,
}

impl Record {
    /// Counts a move, and the time that it took to choose.
    fn time_move<T>(&mut self, choose: impl FnOnce() -> T) -> T {
        let start = ThreadTime::now();
        let input = choose();
        self.time += start.elapsed();
        self.moves += 1;
        input
    }

    fn add(&mut self, other: Self) {
        self.wins += other.wins;
        self.moves += other.moves;
        self.time += other.time;
    }

    fn time_a_move(&self) -> Duration {
        self.time / self.moves.max(1)
    }
}

#[derive(Default)]
struct Records {
    today: Record,
    released: Record,
}

/// Plays one game with today's opponent in `seat`. Each opponent sees the game in its own core, and
/// both cores play every move.
fn play(contest: &Contest, seed: u64, seat: usize) -> Records {
    let new_setup = new::Mode::named(contest.mode).unwrap().setup;
    let old_setup = old::Mode::named(contest.mode).unwrap().setup;
    let mut new_game = new::Game::new(&new_setup, seed).unwrap();
    let mut old_game = old::Game::new(&old_setup, seed).unwrap();
    let new_ids: Vec<_> = new_game.snakes().map(new::Snake::id).collect();
    let old_ids: Vec<_> = old_game.snakes().map(old::Snake::id).collect();
    for spare in contest.snakes..new_ids.len() {
        new_game.apply(new::Edit::Kill { snake: new_ids[spare] }).unwrap();
        old_game.apply(old::Edit::Kill { snake: old_ids[spare] }).unwrap();
    }

    let mut today = new_bot::Opponent::new(new_bot::Strength::Hard);
    let mut released = old_bot::Opponent::new(old_bot::Strength::Hard);
    let mut records = Records::default();
    while !new_game.is_over() && new_game.tick() < TICK_LIMIT {
        let mut new_inputs = Vec::new();
        let mut old_inputs = Vec::new();
        for (index, snake) in new_game.snakes().enumerate() {
            // A move crosses over as its index in `Direction::ALL`.
            let turn = if !snake.is_alive() {
                None
            } else if index == seat {
                let input = records.today.time_move(|| today.choose(&new_game, new_ids[index]));
                new::Direction::ALL.iter().position(|&turn| input == turn.into())
            } else {
                let choose = || released.choose(&old_game, old_ids[index]);
                let input = records.released.time_move(choose);
                old::Direction::ALL.iter().position(|&turn| input == turn.into())
            };
            new_inputs.push(turn.map(|turn| new::Direction::ALL[turn]).into());
            old_inputs.push(turn.map(|turn| old::Direction::ALL[turn]).into());
        }
        new_game.step_all(&new_inputs);
        old_game.step_all(&old_inputs);
    }
    match new_game.outcome().and_then(new::Outcome::winner) {
        Some(winner) if winner.index() == seat => records.today.wins += 1,
        Some(_) => records.released.wins += 1,
        None => {}
    }
    records
}

fn report(contest: &Contest, first_seed: u64) {
    let Contest { mode, snakes, games } = *contest;
    // Each seed is played from every seat.
    let play_game = |game: usize| play(contest, first_seed + (game / snakes) as u64, game % snakes);
    let played: Vec<Records> = (0..games).into_par_iter().map(play_game).collect();

    let mut total = Records::default();
    for records in played {
        total.today.add(records.today);
        total.released.add(records.released);
    }
    let wins = total.today.wins;
    let decided = wins + total.released.wins;
    let time = total.today.time_a_move();
    let ratio = time.div_duration_f64(total.released.time_a_move());
    println!(
        "{mode}, {snakes} snakes: games={games} decided={decided} wins={wins} time={time:.0?} ({ratio:.2}x)"
    );
}

fn main() {
    let options = Options::parse();
    let contests = [
        Contest { mode: "duel", snakes: 2, games: options.duels.into() },
        Contest { mode: "arena", snakes: 2, games: options.arenas.into() },
        Contest { mode: "arena", snakes: 4, games: options.arenas.into() },
    ];
    for contest in contests.iter().filter(|contest| contest.games > 0) {
        report(contest, options.seed.into());
    }
}
