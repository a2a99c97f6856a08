//! Plays many seeded games on all cores, as a learner would: observe, choose, step.
//!
//! `cargo run --release --example batch -- [GAMES]`. `RAYON_NUM_THREADS` sets the threads, and the
//! line on standard output is the same for any number of them.

use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use snake_core::{Direction, FoodKind, Game, Setup, Start};
use std::{error::Error, time::Instant};

const RADIUS: i32 = 5;
const SIDE: i32 = 2 * RADIUS + 1;
const EMPTY: u8 = 0;
const FOOD: u8 = 3;

type Window = [u8; (SIDE * SIDE) as usize];

/// Stands in for a network: go the way with food in line, or else with the most room.
fn policy(window: &Window) -> Option<Direction> {
    Direction::ALL.into_iter().max_by_key(|direction| {
        let (dx, dy) = direction.offset();
        let ray = (1..=RADIUS)
            .map(|far| window[((RADIUS + dy * far) * SIDE + RADIUS + dx * far) as usize]);
        ray.take_while(|&cell| cell == EMPTY || cell == FOOD)
            .map(|cell| 1 + 10 * u32::from(cell == FOOD))
            .sum::<u32>()
    })
}

/// Gives the game's steps, score and checksum.
fn play(game: &mut Game, setup: &Setup, seed: u64) -> [u64; 3] {
    game.restart(setup, seed).expect("the setup started once already");
    let (me, mut window) = (game.first_snake().id(), [0; _]);
    while !game.is_over() {
        game.observe_window(me, RADIUS as u16, &mut window).expect("a living snake");
        game.step(policy(&window));
    }
    [game.tick(), game.first_snake().score() as u64, game.checksum()]
}

fn main() -> Result<(), Box<dyn Error>> {
    let games: u32 = std::env::args().nth(1).map_or(Ok(100_000), |games| games.parse())?;
    let setup = Setup::new(20, 20)
        .food_kinds([FoodKind::new().keep(5)])
        .tick_limit(2000)
        .snake(Start::random(3, Direction::Right).cells(3));
    let (first, began) = (Game::new(&setup, 0)?, Instant::now());

    // Wrapping sums come out the same in any order.
    let [steps, score, checksum] = (0..games)
        .into_par_iter()
        .progress()
        .map_init(|| first.clone(), |game, seed| play(game, &setup, seed.into()))
        .reduce(
            || [0; 3],
            |one, other| std::array::from_fn(|field| one[field].wrapping_add(other[field])),
        );

    let seconds = began.elapsed().as_secs_f64();
    eprintln!("{seconds:.2} s, {:.1} million steps a second", steps as f64 / seconds / 1e6);
    println!("games={games} steps={steps} score={score} checksum={checksum:016x}");
    Ok(())
}
