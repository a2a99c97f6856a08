//! The random numbers that the model draws.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[derive(Clone)]
pub struct Dice {
    rng: ChaCha8Rng,
    /// How many foods were drawn among the bare cells, after too many misses.
    pub last_resorts: u32,
    /// What each `Roll` showed.
    pub rolls: Vec<u32>,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), last_resorts: 0, rolls: Vec::new() }
    }

    pub fn below(&mut self, n: usize) -> usize {
        (u128::from(self.rng.next_u64()) * n as u128 / 2u128.pow(64)) as usize
    }
}
