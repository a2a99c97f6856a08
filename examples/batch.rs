//! Plays many seeded games on all cores, as a learner would: observe, choose, step.
//!
//! `cargo run --release --example batch -- [GAMES]`. `RAYON_NUM_THREADS` sets the threads, and the
//! line on standard output is the same for any number of them.

use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use snake_core::{Direction, FoodKind, Game, Setup, Start, cell_code};
use std::{error::Error, time::Instant};

const DEFAULT_GAMES: u32 = 100_000;
/// The cells that the snake sees on each side of its head.
const RADIUS: i32 = 5;
const SIDE: i32 = 2 * RADIUS + 1;
/// What a food in line is worth to the policy, where an empty cell is worth 1.
const FOOD_VALUE: u32 = 11;

/// A square of cells in reading order, with the head at its centre.
type Window = [u8; (SIDE * SIDE) as usize];

/// Stands in for a network: go the way with food in line, or else with the most room.
fn policy(window: &Window) -> Option<Direction> {
    Direction::ALL.into_iter().max_by_key(|&direction| value_of_line(window, direction))
}

/// Adds up the cells in a straight line from the head, as far as the first that blocks it.
fn value_of_line(window: &Window, direction: Direction) -> u32 {
    let (dx, dy) = direction.offset();
    let mut value = 0;
    for distance in 1..=RADIUS {
        let x = RADIUS + dx * distance;
        let y = RADIUS + dy * distance;
        match window[(y * SIDE + x) as usize] {
            cell_code::EMPTY => value += 1,
            cell_code::FOOD => value += FOOD_VALUE,
            _ => break,
        }
    }
    value
}

/// Sums over any number of games.
#[derive(Default)]
struct Totals {
    steps: u64,
    score: i64,
    checksum: u64,
}

impl Totals {
    /// The result is the same in whatever order the threads finish.
    fn plus(self, other: Self) -> Self {
        Self {
            steps: self.steps + other.steps,
            score: self.score + other.score,
            checksum: self.checksum.wrapping_add(other.checksum),
        }
    }
}

/// Plays one game in the memory of `game`, so that it need not allocate.
fn play(game: &mut Game, setup: &Setup, seed: u64) -> Totals {
    game.restart(setup, seed).expect("the setup started once already");
    let me = game.first_snake().id();
    let mut window: Window = [0; _];
    while !game.is_over() {
        game.observe_window(me, RADIUS as u16, &mut window).expect("a living snake");
        game.step(policy(&window));
    }
    let score = game.first_snake().score().into();
    Totals { steps: game.tick(), score, checksum: game.checksum() }
}

fn main() -> Result<(), Box<dyn Error>> {
    let games: u32 = match std::env::args().nth(1) {
        Some(games) => games.parse()?,
        None => DEFAULT_GAMES,
    };
    let setup = Setup::new(20, 20)
        .food_kinds([FoodKind::new().keep(5)])
        .tick_limit(2000)
        .snake(Start::random(3, Direction::Right).cells(3));
    let first = Game::new(&setup, 0)?;

    let began = Instant::now();
    let Totals { steps, score, checksum } = (0..games)
        .into_par_iter()
        .progress()
        .map_init(|| first.clone(), |game, seed| play(game, &setup, seed.into()))
        .reduce(Totals::default, Totals::plus);
    let seconds = began.elapsed().as_secs_f64();

    eprintln!("{seconds:.2} s, {:.1} million steps a second", steps as f64 / seconds / 1e6);
    println!("games={games} steps={steps} score={score} checksum={checksum:016x}");
    Ok(())
}
