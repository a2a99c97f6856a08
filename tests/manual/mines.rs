use proptest::{prelude::*, test_runner::TestCaseResult};
use snake_core::testing::{Boards, Feature, Played, check};
use snake_core::{Edit, EditError, Event, Input, Piece, Turn};

const MINE: Piece = Piece::flat('m');

fn mines(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    let cells = if inputs[0] == Input::Action { 2 } else { 1 };
    for _ in 0..cells {
        turn.step_all(inputs);
    }
    let snake = turn.first_snake();
    if let Some(hit) = snake.head().filter(|&head| turn.piece(head) == Some(MINE)) {
        turn.apply(Edit::Crash { snake: snake.id(), hit })?;
    }
    Ok(())
}

fn nobody_survives_a_mine(turn: &Played<'_>) -> TestCaseResult {
    for event in turn.events {
        if let Event::Entered { at, .. } = *event && turn.before.piece(at) == Some(MINE) {
            turn.label("stepped on a mine");
            let lives_on = turn.after.first_snake().is_alive() && !turn.after.is_over();
            prop_assert!(!lives_on, "it survived the mine at {at}");
        }
    }
    Ok(())
}
