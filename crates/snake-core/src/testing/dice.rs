//! Random choices, drawn from a proptest runner so that its seed decides them.

use crate::RandomSource;
use core::ops::RangeInclusive;
use proptest::test_runner::TestRunner;

pub(super) struct Dice<'a> {
    pub runner: &'a mut TestRunner,
}

impl Dice<'_> {
    /// A number from 0 to `limit - 1`.
    pub fn below(&mut self, limit: usize) -> usize {
        (self.word() % limit as u64) as usize
    }

    /// A number of a range that is not empty.
    pub fn among(&mut self, range: &RangeInclusive<i32>) -> i32 {
        let choices = u64::from(range.end().abs_diff(*range.start())) + 1;
        range.start().wrapping_add((self.word() % choices) as i32)
    }

    /// As [`among`](Self::among), for a number of things.
    pub fn count(&mut self, range: &RangeInclusive<usize>) -> usize {
        let choices = (range.end() - range.start()).saturating_add(1);
        range.start() + self.below(choices)
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// The index of one of the weights, each as likely as its share of their sum.
    pub fn weighted(&mut self, weights: &[usize]) -> usize {
        let mut ticket = self.below(weights.iter().sum());
        let mut index = 0;
        while ticket >= weights[index] {
            ticket -= weights[index];
            index += 1;
        }
        index
    }

    fn word(&mut self) -> u64 {
        self.runner.rng().next_word()
    }
}
