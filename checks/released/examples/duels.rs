//! Today's `Search` against the second release's, in `arena` with two snakes.
//!
//! `bash .ci/released run --release --example duels -- --micros 1000` gives both the same time for a
//! move, and needs a quiet machine. `--nodes 1000` gives both the same nodes, and plays the same
//! games on any machine.

use clap::{ArgGroup, Parser};
use new_bot::Search;
use rayon::prelude::*;
use second as old;
use std::time::{Duration, Instant};

/// A game that lasts this long is undecided.
const TICK_LIMIT: u64 = 2_000;

#[derive(Parser)]
#[command(group(ArgGroup::new("budget").required(true).args(["micros", "nodes"])))]
struct Options {
    /// Microseconds for each move
    #[arg(long)]
    micros: Option<u32>,
    /// Nodes for each move
    #[arg(long)]
    nodes: Option<u64>,
    /// Nodes for each move of the release, if it is not to have as many
    #[arg(long, requires = "nodes")]
    released_nodes: Option<u64>,
    /// It plays until this many games have had a winner, or twice as many have been played
    #[arg(long, default_value_t = 400)]
    decided: u16,
    /// The first seed
    #[arg(long, default_value_t = 1_000_000)]
    seed: u32,
}

impl Options {
    /// What tells a search that begins now to stop.
    fn timer(&self) -> impl FnMut() -> bool {
        let deadline = self.micros.map(|time| Instant::now() + Duration::from_micros(time.into()));
        move || deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// How one side fared, in a game or in many.
#[derive(Clone, Copy, Default)]
struct Record {
    wins: u32,
    moves: u64,
    nodes: u64,
}

impl Record {
    fn count_move(&mut self, nodes: u64) {
        self.moves += 1;
        self.nodes += nodes;
    }

    fn add(&mut self, other: Self) {
        self.wins += other.wins;
        self.moves += other.moves;
        self.nodes += other.nodes;
    }

    fn nodes_a_move(&self) -> u64 {
        self.nodes / self.moves.max(1)
    }
}

#[derive(Default)]
struct Records {
    today: Record,
    released: Record,
}

impl Records {
    fn decided(&self) -> u32 {
        self.today.wins + self.released.wins
    }
}

/// Plays one game. Each seed is played from both seats. Each search sees the game in its own core,
/// and both cores play every move.
fn play(options: &Options, game_number: u32) -> Records {
    let seed = u64::from(options.seed) + u64::from(game_number / 2);
    let seat = game_number as usize % 2;
    let mut new_game = new::Game::new(&new::Mode::named("arena").unwrap().setup, seed).unwrap();
    let mut old_game = old::Game::new(&old::Mode::named("arena").unwrap().setup, seed).unwrap();
    let new_ids: Vec<_> = new_game.snakes().map(new::Snake::id).collect();
    let old_ids: Vec<_> = old_game.snakes().map(old::Snake::id).collect();
    for spare in 2..new_ids.len() {
        new_game.apply(new::Edit::Kill { snake: new_ids[spare] }).unwrap();
        old_game.apply(old::Edit::Kill { snake: old_ids[spare] }).unwrap();
    }

    let nodes = options.nodes.unwrap_or(u64::MAX);
    let mut today = Search::new(nodes);
    let mut released = second_bot::Search::new(options.released_nodes.unwrap_or(nodes));
    let mut records = Records::default();
    while !new_game.is_over() && new_game.tick() < TICK_LIMIT {
        let ours = today.choose_until(&new_game, new_ids[seat], options.timer());
        let theirs = released.choose_until(&old_game, old_ids[1 - seat], options.timer());
        records.today.count_move(ours.nodes);
        records.released.count_move(theirs.nodes);

        // A move crosses over as its index in `Direction::ALL`.
        let mut turns = [None; 2];
        turns[seat] = new::Direction::ALL.iter().position(|&turn| ours.input == turn.into());
        turns[1 - seat] = old::Direction::ALL.iter().position(|&turn| theirs.input == turn.into());
        new_game.step_all(&turns.map(|turn| turn.map(|turn| new::Direction::ALL[turn]).into()));
        old_game.step_all(&turns.map(|turn| turn.map(|turn| old::Direction::ALL[turn]).into()));
    }
    match new_game.outcome().and_then(new::Outcome::winner) {
        Some(winner) if winner.index() == seat => records.today.wins += 1,
        Some(_) => records.released.wins += 1,
        None => {}
    }
    records
}

fn main() {
    let options = Options::parse();
    let wanted = u32::from(options.decided);
    let mut total = Records::default();
    let mut games = 0;
    while total.decided() < wanted && games < 2 * wanted {
        let numbers = games..games + wanted - total.decided();
        games = numbers.end;
        let played: Vec<_> = numbers.into_par_iter().map(|game| play(&options, game)).collect();
        for records in played {
            total.today.add(records.today);
            total.released.add(records.released);
        }
    }

    let wins = total.today.wins;
    let decided = total.decided();
    let share = f64::from(wins) / f64::from(decided);
    let margin = 1.96 * (share * (1.0 - share) / f64::from(decided)).sqrt();
    println!("games={games} decided={decided} wins={wins}");
    println!("won {:.1}% ± {:.1}, at 95% confidence", 100.0 * share, 100.0 * margin);
    println!(
        "nodes a move: {} today, and {} in the release",
        total.today.nodes_a_move(),
        total.released.nodes_a_move()
    );
}
