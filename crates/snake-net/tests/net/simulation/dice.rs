use snake_core::{RandomSource, SeededRng};

pub struct Dice(pub SeededRng);

impl Dice {
    pub fn below(&mut self, bound: u32) -> u32 {
        (self.0.next_word() % u64::from(bound)) as u32
    }
}
