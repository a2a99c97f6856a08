//! The plain loop that a learner would write on the first release, for `crates/snake-py/benches/speed.py`.
//!
//! For each line that it reads, it plays that many rounds, and prints its steps a second.

use first::{Direction, Game, Growth, Setup, Start};
use std::{error::Error, hint::black_box, io, time::Instant};

const GAMES: usize = 1024;
/// The cells in an observation, which reaches 5 cells to each side of the head.
const WINDOW: usize = 11 * 11;

/// A linear congruential generator, so that choosing a move costs next to nothing.
struct Dice(u64);

impl Dice {
    fn direction(&mut self) -> Direction {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let top_two_bits = self.0 >> 62;
        Direction::ALL[top_two_bits as usize]
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let setup =
        Setup::new(10, 10).growth(Growth::NextTick).snake(Start::at((5, 5), Direction::Right));
    let mut games = Vec::new();
    for seed in 0..GAMES as u64 {
        games.push(Game::new(&setup, seed)?);
    }
    let mut windows = vec![0; GAMES * WINDOW];
    let mut seed = GAMES as u64;
    let mut dice = Dice(1);
    for line in io::stdin().lines() {
        let rounds: usize = line?.parse()?;
        let start = Instant::now();
        for _ in 0..rounds {
            for (game, window) in games.iter_mut().zip(windows.chunks_exact_mut(WINDOW)) {
                game.step(dice.direction());
                if game.is_over() {
                    seed += 1;
                    game.restart(&setup, seed)?;
                }
                game.observe_window(game.first_snake().id(), 5, window)?;
            }
            black_box(&mut windows);
        }
        println!("{}", (rounds * GAMES) as f64 / start.elapsed().as_secs_f64());
    }
    Ok(())
}
