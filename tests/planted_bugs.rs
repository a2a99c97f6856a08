//! The bugs of `benches/planted_bugs` are real, and the mechanics without them pass.

#[path = "../benches/planted_bugs/mechanics/mod.rs"]
mod mechanics;

use mechanics::{Planted, halves};
use snake_core::{Level, testing::Boards};

fn all_mechanics() -> impl Iterator<Item = Planted> {
    halves().into_iter().flat_map(|half| half.mechanics)
}

#[test]
fn each_half_has_ten_bugs() {
    for half in halves() {
        let bugs: usize = half.mechanics.iter().map(|mechanic| mechanic.bugs.len()).sum();
        assert_eq!(bugs, 10, "{}", half.name);
    }
}

#[test]
fn each_witness_fails_with_its_bug_and_passes_without() {
    for Planted { correct, bugs } in all_mechanics() {
        for bug in bugs {
            let (level, turns) = bug.witness.as_ref().unwrap();
            let setup = (bug.rules)(level.parse::<Level>().unwrap().to_setup());
            let witness =
                Boards::exactly(setup, 0, &Vec::from_iter(turns.iter().map(Vec::as_slice)));
            correct.check(witness.clone()).run();
            assert!(bug.check(witness).try_run().is_err(), "{} passed", bug.name);
        }
    }
}

#[test]
fn the_correct_mechanics_pass() {
    for Planted { correct, .. } in all_mechanics() {
        correct.check(correct.boards()).cases(64).run();
    }
}
