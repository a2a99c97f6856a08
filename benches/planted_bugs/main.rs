//! Counts how often `testing::Check` finds bugs that were planted in mechanics, and how small it
//! makes them. The general strategies stand beside it. Nothing is timed, so every run agrees.
//!
//! `cargo bench --bench planted_bugs`

mod general;
mod mechanics;

use mechanics::{Form, Half};
use snake_core::Game;
use std::{fmt, process::ExitCode};

const SEEDS: u64 = 20;
const CASES: u32 = 256;

/// How large a shrunk failure is.
#[derive(Clone, Copy)]
struct Size {
    cells: usize,
    turns: usize,
}

impl Size {
    fn of(start: &Game, turns: usize) -> Self {
        Self { cells: (start.width() * start.height()) as usize, turns }
    }
}

/// Some runs of one tool.
#[derive(Default)]
struct Runs {
    count: u64,
    failures: Vec<Size>,
}

impl Runs {
    fn on_every_seed(find: fn(&Form, u64) -> Option<Size>, form: &Form) -> Self {
        Self { count: SEEDS, failures: (0..SEEDS).filter_map(|seed| find(form, seed)).collect() }
    }

    fn add(&mut self, other: &Self) {
        self.count += other.count;
        self.failures.extend(&other.failures);
    }

    /// Of two middle values it takes the larger.
    fn median(&self, measure: fn(&Size) -> usize) -> String {
        let mut values = Vec::from_iter(self.failures.iter().map(measure));
        values.sort_unstable();
        values.get(values.len() / 2).map_or("-".into(), usize::to_string)
    }
}

impl fmt::Display for Runs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = format!("{} of {}", self.failures.len(), self.count);
        let cells = self.median(|size| size.cells);
        let turns = self.median(|size| size.turns);
        write!(f, "{found:>12} {cells:>5} {turns:>5}")
    }
}

fn find(form: &Form, seed: u64) -> Option<Size> {
    let failure = form.check(form.boards()).cases(CASES).seed(seed).try_run().err()?;
    let replay = failure.replay().unwrap_or_else(|| panic!("{}: {failure}", form.name));
    Some(Size::of(replay.start(), failure.inputs().len()))
}

/// Runs both tools on each form, prints a row for each and one for all, and gives `Check`'s runs.
fn table<'a>(title: &str, forms: impl Iterator<Item = &'a Form>) -> Runs {
    let columns = format!("{:>12} {:>5} {:>5}", "failed", "cells", "turns");
    println!("{title:<36}{:>24}  {:>24}", "Check", "positions and inputs");
    println!("{:<36}{columns}  {columns}", "");
    let mut all_checks = Runs::default();
    let mut all_general = Runs::default();
    for form in forms {
        let checks = Runs::on_every_seed(find, form);
        let general = Runs::on_every_seed(general::find, form);
        println!("  {:<34}{checks}  {general}", form.name);
        all_checks.add(&checks);
        all_general.add(&general);
    }
    println!("  {:<34}{all_checks}  {all_general}\n", "all");
    all_checks
}

fn main() -> ExitCode {
    println!(
        "{SEEDS} seeds of {CASES} cases. Cells and turns are medians of the shrunk failures.\n"
    );
    let halves = mechanics::halves();
    let mechanics = halves.iter().flat_map(|half| &half.mechanics);
    let false_alarms = table("with no bug", mechanics.map(|mechanic| &mechanic.correct));

    let mut bugs = Runs::default();
    for Half { name, mechanics } in &halves {
        bugs.add(&table(name, mechanics.iter().flat_map(|mechanic| &mechanic.bugs)));
    }
    println!("false alarms in {} of {}", false_alarms.failures.len(), false_alarms.count);
    println!("found {} of {}", bugs.failures.len(), bugs.count);
    if false_alarms.failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
