//! `testing::Check` and `Boards`, as the author of a mechanic meets them.

mod boards;
mod faults;
mod pasted;
mod reports;

use proptest::{prelude::*, test_runner::TestCaseResult};
use snake_core::testing::{Boards, Check, Played};
use snake_core::{Counter, Edit, EditError, Input, Mechanic, Piece, Turn};

const BOX: Piece = Piece::solid('B');
const COIN: Piece = Piece::flat('c');
const COINS: Counter = Counter::new("coins");

fn plain(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    turn.step_all(inputs);
    Ok(())
}

/// A coin is worth one, but on one roll in twenty it is lost.
fn leaky_purse(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    turn.step_all(inputs);
    let Some(at) = turn.first_snake().head() else { return Ok(()) };
    if turn.piece(at) == Some(COIN) {
        let worth = i32::from(turn.roll(20)? != 7);
        turn.apply(Edit::RemovePiece { at })?;
        turn.apply(Edit::SetCounter { counter: COINS, value: turn.counter(COINS) + worth })?;
    }
    Ok(())
}

fn no_coin_is_lost(turn: &Played<'_>) -> TestCaseResult {
    let coins = |game: &snake_core::Game| game.counter(COINS) + game.pieces().len() as i32;
    prop_assert!(coins(turn.before) == coins(turn.after), "a coin was lost");
    Ok(())
}

/// A check whose cases no environment variable changes.
fn seeded<'a>(mechanic: impl Mechanic + 'a, boards: Boards) -> Check<'a> {
    Check::new(mechanic, boards).cases(100).seed(0)
}

/// What a check says when it fails.
#[track_caller]
fn failure_of(check: Check<'_>) -> String {
    check.try_run().expect_err("the check should fail").to_string()
}

#[track_caller]
fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
