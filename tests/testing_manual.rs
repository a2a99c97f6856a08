//! The walk through `docs/guides/testing.md` has this code, and this is what it prints.

#![allow(unused_imports, reason = "the manual's own failing test is left out")]

use snake_core::testing::Check;

include!("manual/mines.rs");

mod fixed {
    use super::*;

    include!("manual/mines_fixed.rs");

    #[test]
    fn it_passes_with_the_manuals_counts() {
        assert_in_manual(&manuals_test(mines).run().to_string());
    }
}

fn manuals_test(mechanic: impl snake_core::Mechanic + 'static) -> Check<'static> {
    let boards = Boards::new().piece(MINE).with(Feature::Action);
    Check::new(mechanic, boards).property(nobody_survives_a_mine).cases(256).seed(0)
}

#[track_caller]
fn assert_in_manual(text: &str) {
    assert!(include_str!("../docs/guides/testing.md").contains(text), "the manual lacks:\n{text}");
}

#[test]
fn the_manual_has_this_very_code() {
    assert_in_manual(include_str!("manual/mines.rs"));
    include_str!("manual/mines_fixed.rs").split("\n\n").for_each(assert_in_manual);
}

#[test]
fn the_bug_is_found_as_the_manual_shows() {
    let failure = manuals_test(mines).try_run().unwrap_err().to_string();
    // The message names this file, where the manual has the reader's.
    assert_in_manual(&failure.replace("tests/manual/mines.rs", "tests/mines.rs"));
}
