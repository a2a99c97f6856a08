const MINE: Piece = Piece::flat('m');

fn minefield(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    if let (Input::Action, Some(head)) = (inputs[0], turn.first_snake().head()) {
        let near = turn.pieces().filter(|&(at, _)| at.distance(head) <= 2);
        let sweep: Vec<Edit> = near.map(|(at, _)| Edit::RemovePiece { at }).collect();
        turn.apply_all(sweep)?;
    }
    for event in turn.step_all(inputs) {
        match event {
            Event::Entered { snake, at, .. } if turn.piece(at) == Some(MINE) => {
                turn.apply(Edit::Crash { snake, hit: at })?;
            }
            Event::Ate { .. } => turn.apply_all(vec![Edit::PlacePieceAtRandom { piece: MINE }; 2])?,
            _ => {}
        }
    }
    Ok(())
}
