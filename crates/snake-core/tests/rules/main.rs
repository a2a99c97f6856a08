//! Holds the engine to the rules. `docs/maintaining/checks.md` says what each part shows.

mod against_model;
mod boards;
mod food;
mod golden;
mod hard_places;
mod invariants;
mod known_faults;
mod model;
mod position_hash;
mod printing;
mod safe_moves;
mod script;
mod segments;
mod turns;

use proptest::{prelude::*, test_runner::*};

/// Checks a property on `cases` cases, which are the same in every run unless `PROPTEST_RNG_SEED`
/// picks others.
#[track_caller]
fn for_all<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value) -> TestCaseResult) {
    let mut config = Config { cases, failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(0);
    }
    config.max_shrink_iters = config.max_shrink_iters.min(2_000);
    if let Err(failure) = TestRunner::new(config).run(&strategy, property) {
        panic!("{failure}");
    }
}
