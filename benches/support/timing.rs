//! Times two pieces of work in turns, so that a noisy machine slows both.

use cpu_time::ThreadTime;
use std::time::Instant;

/// Some work that gives the number of steps it made.
pub type Work<'a> = &'a mut dyn FnMut() -> u64;

/// Nanoseconds a step.
pub struct Race {
    pub other: f64,
    pub ours: f64,
    pub ratio: f64,
}

fn has_flag(flag: &str) -> bool {
    std::env::args().any(|argument| argument == flag)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Nanoseconds a step, over at least 20 ms. Time spent waiting for a core does not count.
fn time(work: Work<'_>) -> f64 {
    let (began, on_core, mut steps) = (Instant::now(), ThreadTime::now(), 0);
    while began.elapsed().as_millis() < 20 {
        steps += work();
    }
    on_core.elapsed().as_nanos() as f64 / steps as f64
}

/// Nanoseconds a step of work that has no rival: the median of 21 rounds.
pub fn time_alone(work: Work<'_>) -> f64 {
    median((0..21).map(|_| time(work)).collect())
}

/// The medians of 41 rounds. With `--once`, each side works once and the program ends.
pub fn race(other: Work<'_>, ours: Work<'_>) -> Race {
    if has_flag("--once") {
        println!("{} steps by the other, {} by us", other(), ours());
        std::process::exit(0);
    }
    let rounds: Vec<(f64, f64)> = (0..41).map(|_| (time(other), time(ours))).collect();
    let middle = |pick: fn(&(f64, f64)) -> f64| median(rounds.iter().map(pick).collect());
    Race {
        other: middle(|round| round.0),
        ours: middle(|round| round.1),
        ratio: middle(|round| round.0 / round.1),
    }
}
