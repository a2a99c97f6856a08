//! Step 8, and every draw that places a food.

use super::Model;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::Pos;

pub struct Dice {
    rng: ChaCha8Rng,
    /// How many foods were drawn among the empty cells, after too many misses.
    pub last_resorts: u32,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), last_resorts: 0 }
    }

    pub fn below(&mut self, n: usize) -> usize {
        (u128::from(self.rng.next_u64()) * n as u128 / 2u128.pow(64)) as usize
    }
}

impl Model {
    pub(super) fn restock(&mut self) {
        let tick = self.now.tick;
        self.now.foods.retain(|_, food| food.until.is_none_or(|until| until > tick));
        for (index, kind) in self.now.rules.food_kinds.clone().into_iter().enumerate() {
            self.top_up(index);
            let chance = kind.chance_per_million as usize;
            let below_most = kind.most.is_none_or(|most| self.now.stock(index) < most);
            if chance > 0 && below_most && self.dice.below(1_000_000) < chance {
                self.place_food(index);
            }
        }
    }

    pub fn top_up(&mut self, kind: usize) {
        while self.now.stock(kind) < self.now.rules.food_kinds[kind].keep && self.place_food(kind) {
        }
    }

    /// Whether there was room. Without any, nothing is drawn.
    fn place_food(&mut self, kind: usize) -> bool {
        let cells: Vec<Pos> = self.now.places().collect();
        let empty: Vec<Pos> = self.now.places().filter(|&at| self.now.is_empty(at)).collect();
        if empty.is_empty() {
            return false;
        }
        let mut tries = (0..8 + cells.len() / 64).map(|_| cells[self.dice.below(cells.len())]);
        let at = tries.find(|at| empty.contains(at)).unwrap_or_else(|| {
            self.dice.last_resorts += 1;
            empty[self.dice.below(empty.len())]
        });
        self.now.add_food(at, kind);
        true
    }
}
