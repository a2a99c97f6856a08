//! Today's hard opponent against the released one, which fills every other seat.
//!
//! `bash .ci/released run --release --example strength -- --duels 100 --arenas 200`

use clap::Parser;
use cpu_time::ThreadTime;
use new_bot::Player as _;
use old_bot::Player as _;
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

/// Each pair is for today's opponent and for the released one.
#[derive(Default)]
struct Played {
    wins: [u32; 2],
    moves: [u32; 2],
    time: [Duration; 2],
}

/// Each opponent sees the game in its own core, and both cores play every move.
fn play(mode: &str, snakes: usize, seed: u64, seat: usize) -> Played {
    let mut game = new::Game::new(&new::Mode::named(mode).unwrap().setup, seed).unwrap();
    let mut twin = old::Game::new(&old::Mode::named(mode).unwrap().setup, seed).unwrap();
    let ids = Vec::from_iter(game.snakes().zip(twin.snakes()).map(|(a, b)| (a.id(), b.id())));
    for &(id, twin_id) in &ids[snakes..] {
        game.apply(new::Edit::Kill { snake: id }).unwrap();
        twin.apply(old::Edit::Kill { snake: twin_id }).unwrap();
    }
    let mut today = new_bot::Opponent::new(new_bot::Strength::Hard);
    let mut released = old_bot::Opponent::new(old_bot::Strength::Hard);
    let mut played = Played::default();
    while !game.is_over() && game.tick() < TICK_LIMIT {
        let turns = Vec::from_iter(ids.iter().map(|&(id, twin_id)| {
            game.snake(id)?.head()?;
            let (side, start) = (usize::from(id.index() != seat), ThreadTime::now());
            let turn = if side == 0 {
                let input = today.choose(&game, id);
                new::Direction::ALL.iter().position(|&turn| input == turn.into())
            } else {
                let input = released.choose(&twin, twin_id);
                old::Direction::ALL.iter().position(|&turn| input == turn.into())
            };
            played.time[side] += start.elapsed();
            played.moves[side] += 1;
            turn
        }));
        let turns = || turns.iter();
        game.step_all(&Vec::from_iter(
            turns().map(|turn| turn.map(|n| new::Direction::ALL[n]).into()),
        ));
        twin.step_all(&Vec::from_iter(
            turns().map(|turn| turn.map(|n| old::Direction::ALL[n]).into()),
        ));
    }
    if let Some(winner) = game.outcome().and_then(new::Outcome::winner) {
        played.wins[usize::from(winner.index() != seat)] += 1;
    }
    played
}

fn main() {
    let Options { duels, arenas, seed } = Options::parse();
    let contests = [("duel", 2, duels), ("arena", 2, arenas), ("arena", 4, arenas)];
    for (mode, snakes, games) in contests.into_iter().filter(|&(.., games)| games > 0) {
        // Each seed is played from every seat.
        let game = |n: usize| play(mode, snakes, u64::from(seed) + (n / snakes) as u64, n % snakes);
        let played: Vec<_> = (0..games.into()).into_par_iter().map(game).collect();
        let [wins, losses] =
            [0, 1].map(|side| played.iter().map(|game| game.wins[side]).sum::<u32>());
        let [time, released_time] = [0, 1].map(|side| {
            let moves = played.iter().map(|game| game.moves[side]).sum::<u32>();
            played.iter().map(|game| game.time[side]).sum::<Duration>() / moves.max(1)
        });
        println!(
            "{mode}, {snakes} snakes: games={games} decided={} wins={wins} time={time:.0?} ({:.2}x)",
            wins + losses,
            time.div_duration_f64(released_time)
        );
    }
}
