//! Plays the golden games of the core's tests. A bare WebAssembly module cannot print, so the exit
//! status is 0, or the number from 1 of the first mode that differs.

#[path = "../../../crates/snake-core/tests/rules/golden"]
mod golden {
    pub mod games;
    mod player;
}

use golden::games::{GOLDEN, play};
use std::process::ExitCode;

fn main() -> ExitCode {
    for (number, (mode, recorded)) in (1..).zip(GOLDEN) {
        if play(mode) != recorded {
            return ExitCode::from(number);
        }
    }
    ExitCode::SUCCESS
}
