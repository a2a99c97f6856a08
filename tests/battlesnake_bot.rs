//! The bot of `docs/guides/battlesnake.md` with its property test, as a reader would paste them.

#![allow(dead_code, reason = "the test harness has a `main` of its own")]

include!("manual/my_snake.rs");

#[test]
fn the_manual_has_this_very_code() {
    let manual = include_str!("../docs/guides/battlesnake.md");
    let code = include_str!("manual/my_snake.rs");
    let (bot, its_tests) = code.split_once("\n#[cfg(test)]").unwrap();
    assert!(manual.contains(bot));
    assert!(manual.contains(its_tests));
}
