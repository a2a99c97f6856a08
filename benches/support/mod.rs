//! The games that the benchmarks play, and how they are timed.

#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod arena;
pub mod cycle;
pub mod timing;

use snake_core::{Event, Game};
use std::hint::black_box;

/// One line of a benchmark's table.
pub struct Row<T> {
    pub name: &'static str,
    pub run: fn() -> T,
}

impl<T> Row<T> {
    pub const fn new(name: &'static str, run: fn() -> T) -> Self {
        Self { name, run }
    }
}

/// Whether the command line asks for this row: it has a part of the name, or names no row at all.
pub fn is_wanted(name: &str) -> bool {
    let arguments = std::env::args().skip(1);
    let parts: Vec<_> = arguments.filter(|argument| !argument.starts_with('-')).collect();
    parts.is_empty() || parts.iter().any(|part| name.contains(part))
}

/// Copies two games into `copy` in turn, as a search does, and gives the number of copies.
#[inline(always)]
pub fn copy_in_turn(copy: &mut Game, first: &Game, second: &Game) -> u64 {
    const ROUNDS: u64 = 500;
    for _ in 0..ROUNDS {
        black_box(&mut *copy).clone_from(black_box(first));
        black_box(&mut *copy).clone_from(black_box(second));
    }
    2 * ROUNDS
}

/// Reads a tick's events, as a host would.
#[inline]
pub fn consume(events: &[Event]) -> u64 {
    let mut tally = 0;
    for event in events {
        if let Event::Entered { at, .. } = event {
            tally += at.x as u64 + 1;
        }
    }
    tally
}
