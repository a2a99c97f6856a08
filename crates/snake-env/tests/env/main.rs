//! The batch and its observations, through the public API.

mod batches;
mod observations;
mod stored;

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

/// Steps a batch, into buffers full of rubbish.
fn step(batch: &mut Batch, actions: &[u8]) -> Seen {
    let (rows, task) = (actions.len(), batch.task());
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
    (output.bytes, output.planes) = (&mut seen.bytes, &mut seen.planes);
    (output.action_masks, output.rewards) = (&mut seen.masks, &mut seen.rewards);
    (output.terminated, output.truncated) = (&mut seen.terminated, &mut seen.truncated);
    (output.scores, output.lengths) = (&mut seen.scores, &mut seen.lengths);
    batch.step(actions, output).unwrap();
    seen
}

fn task(setup: Setup) -> Task {
    Task::new(Mode::new("test", setup))
}

/// With no food but what a test lays out.
fn bare(width: i32, height: i32) -> Setup {
    Setup::new(width, height).food_kinds([FoodKind::new().keep(0)])
}

/// Each shows in a digit of its own.
fn rewards() -> Rewards {
    let mut rewards = Rewards::default();
    (rewards.point, rewards.death, rewards.win, rewards.tick) = (10.0, -100.0, 1000.0, 0.5);
    rewards
}

fn first(batch: &Batch) -> &Game {
    batch.games().next().unwrap()
}

/// The same cases in every run.
fn cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(19);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
