//! Times two pieces of work in turns, so that a noisy machine slows both.

use cpu_time::ThreadTime;
use std::time::{Duration, Instant};

const SHORTEST_ROUND: Duration = Duration::from_millis(20);
const ROUNDS_ALONE: usize = 21;
const ROUNDS_IN_TURNS: usize = 41;

/// Some work that gives the number of steps it made.
pub type Work<'a> = &'a mut dyn FnMut() -> u64;

/// The median times of two pieces of work, in nanoseconds a step.
pub struct Comparison {
    pub other: f64,
    pub ours: f64,
    /// The median of the other's time over ours.
    pub ratio: f64,
}

fn has_flag(flag: &str) -> bool {
    std::env::args().any(|argument| argument == flag)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Times one round, in nanoseconds a step. Time spent waiting for a core does not count.
fn time(work: Work<'_>) -> f64 {
    let began = Instant::now();
    let on_core = ThreadTime::now();
    let mut steps = 0;
    while began.elapsed() < SHORTEST_ROUND {
        steps += work();
    }
    on_core.elapsed().as_nanos() as f64 / steps as f64
}

/// The median nanoseconds a step of work that has no rival.
pub fn time_alone(work: Work<'_>) -> f64 {
    let mut times = Vec::new();
    for _ in 0..ROUNDS_ALONE {
        times.push(time(work));
    }
    median(times)
}

/// Compares two pieces of work. With `--once`, each side works once and the program ends.
pub fn time_in_turns(other: Work<'_>, ours: Work<'_>) -> Comparison {
    if has_flag("--once") {
        let other_steps = other();
        let our_steps = ours();
        println!("{other_steps} steps by the other, {our_steps} by us");
        std::process::exit(0);
    }
    let mut other_times = Vec::new();
    let mut our_times = Vec::new();
    for _ in 0..ROUNDS_IN_TURNS {
        other_times.push(time(other));
        our_times.push(time(ours));
    }
    let ratios = other_times.iter().zip(&our_times).map(|(other, ours)| other / ours).collect();
    Comparison { other: median(other_times), ours: median(our_times), ratio: median(ratios) }
}
