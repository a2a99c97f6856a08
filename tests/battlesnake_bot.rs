//! The bot of `docs/battlesnake.md` with its property test, as a reader would paste them.

#![allow(dead_code, reason = "the test harness has a `main` of its own")]

include!("manual/my_snake.rs");

#[test]
fn the_manual_has_this_very_code() {
    let manual = include_str!("../docs/battlesnake.md");
    let mut parts = include_str!("manual/my_snake.rs").split("\n#[cfg(test)]");
    assert!(parts.all(|part| manual.contains(part)));
}
