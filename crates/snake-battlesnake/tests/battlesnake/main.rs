//! Requests, logs and a real server on loopback.

mod command_line;
mod engine;
mod exports;
mod http;
mod logs;
mod matches;
mod mock;
mod random;
mod remote_matches;
mod requests;
mod server;
#[cfg(unix)]
mod serving;
mod starts;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}
