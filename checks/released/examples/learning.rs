//! The plain loop that a learner would write on the first release, for `crates/snake-py/benches/speed.py`.
//!
//! For each line that it reads, it plays that many rounds, and prints its steps a second.

use old::{Direction, Game, Growth, Setup, Start};
use std::{error::Error, hint::black_box, io, time::Instant};

const GAMES: usize = 1024;
const WINDOW: usize = 11 * 11;

fn main() -> Result<(), Box<dyn Error>> {
    let setup =
        Setup::new(10, 10).growth(Growth::NextTick).snake(Start::at((5, 5), Direction::Right));
    let mut games =
        (0..GAMES as u64).map(|seed| Game::new(&setup, seed)).collect::<Result<Vec<_>, _>>()?;
    let (mut windows, mut seed, mut dice) = (vec![0; GAMES * WINDOW], GAMES as u64, 1u64);
    for line in io::stdin().lines() {
        let (rounds, start): (usize, _) = (line?.parse()?, Instant::now());
        for _ in 0..rounds {
            for (game, window) in games.iter_mut().zip(windows.chunks_exact_mut(WINDOW)) {
                dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                game.step(Direction::ALL[(dice >> 62) as usize]);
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
