//! The batch and its observations, through the public API.

mod batches;
mod observations;
mod pieces;
mod stopping;
mod stored;

use proptest::test_runner::{Config, RngSeed};
use snake_core::{FoodKind, Game, Mode, Setup};
use snake_env::{Batch, Output, Rewards, Task};

/// All that a batch writes.
#[derive(Clone, Debug, Default, PartialEq)]
struct Seen {
    bytes: Vec<u8>,
    planes: Vec<f32>,
    masks: Vec<i8>,
    rewards: Vec<f64>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
    scores: Vec<i64>,
    lengths: Vec<i64>,
}

impl Seen {
    /// Adds another batch's entries after its own.
    fn append(&mut self, other: Self) {
        self.bytes.extend(other.bytes);
        self.planes.extend(other.planes);
        self.masks.extend(other.masks);
        self.rewards.extend(other.rewards);
        self.terminated.extend(other.terminated);
        self.truncated.extend(other.truncated);
        self.scores.extend(other.scores);
        self.lengths.extend(other.lengths);
    }
}

/// Steps a batch into buffers full of rubbish, so that any value which it fails to write shows.
fn step(batch: &mut Batch, actions: &[u8]) -> Seen {
    let rows = actions.len();
    let task = batch.task();
    let mut seen = Seen {
        bytes: vec![99; rows * task.bytes_shape().iter().product::<usize>()],
        planes: vec![9.0; rows * task.planes_shape().iter().product::<usize>()],
        masks: vec![9; rows * task.action_count()],
        rewards: vec![9.0; rows],
        terminated: vec![true; rows],
        truncated: vec![true; rows],
        scores: vec![9; rows],
        lengths: vec![9; rows],
    };
    let mut output = Output::default();
    output.bytes = &mut seen.bytes;
    output.planes = &mut seen.planes;
    output.action_masks = &mut seen.masks;
    output.rewards = &mut seen.rewards;
    output.terminated = &mut seen.terminated;
    output.truncated = &mut seen.truncated;
    output.scores = &mut seen.scores;
    output.lengths = &mut seen.lengths;
    batch.step(actions, output).unwrap();
    seen
}

fn task(setup: Setup) -> Task {
    Task::new(Mode::new("test", setup))
}

/// A board with no food but what a test lays out.
fn bare(width: i32, height: i32) -> Setup {
    Setup::new(width, height).food_kinds([FoodKind::new().keep(0)])
}

/// Rewards that each show in a digit of their own, so that a sum tells what was paid.
fn rewards() -> Rewards {
    let mut rewards = Rewards::default();
    rewards.point = 10.0;
    rewards.death = -100.0;
    rewards.win = 1000.0;
    rewards.tick = 0.5;
    rewards
}

fn first(batch: &Batch) -> &Game {
    batch.games().next().unwrap()
}

/// The same cases in every run.
fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..Config::default() }
}
