fn mines(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    let cells = if inputs[0] == Input::Action { 2 } else { 1 };
    for _ in 0..cells {
        turn.step_all(inputs);
        let snake = turn.first_snake();
        if let Some(hit) = snake.head().filter(|&head| turn.piece(head) == Some(MINE)) {
            turn.apply(Edit::Crash { snake: snake.id(), hit })?;
        }
    }
    Ok(())
}

#[test]
fn mines_are_stepped_on() {
    snake_core::testing::Check::new(mines, Boards::new().piece(MINE).with(Feature::Action))
        .property(nobody_survives_a_mine)
        .must_see("stepped on a mine")
        .must_see("Ate")
        .run();
}
