//! Property-tests a mechanic of one's own, and shows a bug being found, shrunk and fixed.
//!
//! `cargo run --example property_test`. In a crate of your own, call `check` from a `#[test]`.

use proptest::{prelude::*, test_runner::TestCaseResult};
use snake_core::testing::{Boards, Check, Feature, Played};
use snake_core::{Edit, EditError, Event, Input, Mechanic, Piece, Turn};

const MINE: Piece = Piece::flat('m');

/// A mine kills, and the action key dashes two cells. The bug: a dash skips its first cell.
fn hasty_mines(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    for _ in 0..cells_to_move(inputs) {
        turn.step_all(inputs);
    }
    set_off_mine(turn)
}

/// The fix looks for a mine after every step.
fn mines(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    for _ in 0..cells_to_move(inputs) {
        turn.step_all(inputs);
        set_off_mine(turn)?;
    }
    Ok(())
}

fn cells_to_move(inputs: &[Input]) -> u32 {
    if inputs[0] == Input::Action { 2 } else { 1 }
}

fn set_off_mine(turn: &mut Turn<'_>) -> Result<(), EditError> {
    let snake = turn.first_snake();
    match snake.head() {
        Some(hit) if turn.piece(hit) == Some(MINE) => {
            turn.apply(Edit::Crash { snake: snake.id(), hit })
        }
        _ => Ok(()),
    }
}

fn nobody_survives_a_mine(turn: &Played<'_>) -> TestCaseResult {
    for event in turn.events {
        if let Event::Entered { at, .. } = *event
            && turn.before.piece(at) == Some(MINE)
        {
            turn.label("stepped on a mine");
            // A snake that fills the board wins before the mine goes off.
            let lives_on = turn.after.first_snake().is_alive() && !turn.after.is_over();
            prop_assert!(!lives_on, "it survived the mine at {at}");
        }
    }
    Ok(())
}

fn test_of(mechanic: impl Mechanic + 'static) -> Check<'static> {
    let boards = Boards::new().piece(MINE).with(Feature::Action);
    Check::new(mechanic, boards).property(nobody_survives_a_mine).must_see("stepped on a mine")
}

fn main() {
    let failure = test_of(hasty_mines).try_run().expect_err("the bug should be found");
    println!("With the bug, {failure}\n");
    assert_eq!(failure.inputs(), [[Input::Action]]);

    println!("With the fix:");
    test_of(mines).run();
}
