//! The batch and its observations, through the public API.

mod batches;
mod observations;
mod stored;

use snake_core::{FoodKind, Game, Mode, Setup};
use snake_env::{Actions, Batch, Output, Task};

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
fn step(batch: &mut Batch, kind: Actions, actions: &[u8]) -> Seen {
    let (rows, task) = (actions.len(), batch.task());
    let mut seen = Seen {
        bytes: vec![99; rows * task.bytes_shape().iter().product::<usize>()],
        planes: vec![9.0; rows * task.planes_shape().iter().product::<usize>()],
        masks: vec![9; rows * kind.count()],
        rewards: vec![9.0; rows],
        terminated: vec![true; rows],
        truncated: vec![true; rows],
        scores: vec![9; rows],
        lengths: vec![9; rows],
    };
    let output = Output {
        bytes: &mut seen.bytes,
        planes: &mut seen.planes,
        action_masks: &mut seen.masks,
        rewards: &mut seen.rewards,
        terminated: &mut seen.terminated,
        truncated: &mut seen.truncated,
        scores: &mut seen.scores,
        lengths: &mut seen.lengths,
    };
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
