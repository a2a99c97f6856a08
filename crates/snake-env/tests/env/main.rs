//! The batch and its observations, through the public API.

mod batches;
mod expert;
mod observations;
mod pieces;
mod planes;
mod small_views;
mod starts;
mod stopping;
mod stored;

use proptest::test_runner::{Config, RngSeed};
use snake_core::{FoodKind, Game, Mode, Setup};
use snake_env::{Batch, Output, Rewards, Task, observe::FEATURES};

/// All that a batch writes.
#[derive(Clone, Debug, Default, PartialEq)]
struct Seen {
    bytes: Vec<u8>,
    planes: Vec<f32>,
    plane_bytes: Vec<u8>,
    features: Vec<u8>,
    causes: Vec<u8>,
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
        self.plane_bytes.extend(other.plane_bytes);
        self.features.extend(other.features);
        self.causes.extend(other.causes);
        self.masks.extend(other.masks);
        self.rewards.extend(other.rewards);
        self.terminated.extend(other.terminated);
        self.truncated.extend(other.truncated);
        self.scores.extend(other.scores);
        self.lengths.extend(other.lengths);
    }

    /// Buffers full of rubbish, so that any value which a batch fails to write shows.
    fn rubbish(batch: &Batch) -> Self {
        let task = batch.task();
        let rows = batch.games().len() * task.agent_count();
        let plane_values = rows * task.planes_shape().iter().product::<usize>();
        Self {
            bytes: vec![99; rows * task.bytes_shape().iter().product::<usize>()],
            planes: vec![9.0; plane_values],
            plane_bytes: vec![9; plane_values],
            features: vec![9; rows * FEATURES],
            causes: vec![99; rows],
            masks: vec![9; rows * task.action_count()],
            rewards: vec![9.0; rows],
            terminated: vec![true; rows],
            truncated: vec![true; rows],
            scores: vec![9; rows],
            lengths: vec![9; rows],
        }
    }

    fn output(&mut self) -> Output<'_> {
        let mut output = Output::default();
        output.bytes = &mut self.bytes;
        output.planes = &mut self.planes;
        output.plane_bytes = &mut self.plane_bytes;
        output.features = &mut self.features;
        output.causes = &mut self.causes;
        output.action_masks = &mut self.masks;
        output.rewards = &mut self.rewards;
        output.terminated = &mut self.terminated;
        output.truncated = &mut self.truncated;
        output.scores = &mut self.scores;
        output.lengths = &mut self.lengths;
        output
    }
}

fn step(batch: &mut Batch, actions: &[u8]) -> Seen {
    let mut seen = Seen::rubbish(batch);
    batch.step(actions, seen.output()).unwrap();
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
