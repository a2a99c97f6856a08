//! The puzzle's rules, as one mechanic. Eat all the fruit, and get every snake to the exit.
//!
//! Snakes and boxes fall. A snake can push one box, and a key opens one door. The action key
//! changes which snake you steer.

use snake_core::{
    AnyGame, Cell, Counter, Direction, Direction::Down, Edit, EditError, Input, Piece, Pos, Snake,
    SnakeId, Start, Turn,
};

pub const BOX: Piece = Piece::solid('B');
pub const DOOR: Piece = Piece::solid('D');
pub const KEY: Piece = Piece::flat('k');
pub const EXIT: Piece = Piece::flat('E');
pub const SPIKE: Piece = Piece::flat('x');

pub const KEYS: Counter = Counter::new("keys");
/// How often the player has changed snakes.
const CHANGES: Counter = Counter::new("changes");

pub fn puzzle(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
    match inputs[0] {
        Input::Go(direction) => crawl(turn, direction)?,
        Input::Action => change_snakes(turn)?,
        _ => {}
    }
    touch_pieces(turn)?;
    while fall(turn)? {
        touch_pieces(turn)?;
    }
    Ok(())
}

fn living(game: &AnyGame) -> Vec<SnakeId> {
    game.snakes().filter(|snake| snake.is_alive()).map(Snake::id).collect()
}

pub fn steered_snake(game: &AnyGame) -> Option<SnakeId> {
    living(game).into_iter().cycle().nth(game.counter(CHANGES) as usize)
}

fn change_snakes(turn: &mut Turn<'_>) -> Result<(), EditError> {
    let snakes = living(turn).len() as i32;
    if snakes > 1 {
        let value = (turn.counter(CHANGES) + 1) % snakes;
        turn.apply(Edit::SetCounter { counter: CHANGES, value })?;
    }
    Ok(())
}

/// Moves the player's snake one cell. A move that is blocked does nothing, and costs no turn.
fn crawl(turn: &mut Turn<'_>, direction: Direction) -> Result<(), EditError> {
    let Some(me) = steered_snake(turn) else { return Ok(()) };
    let Some(head) = turn.snake(me).and_then(Snake::head) else { return Ok(()) };
    let target = head + direction;
    let keys = turn.counter(KEYS);
    match turn.cell(target) {
        Some(Cell::Empty | Cell::Food(_)) => {}
        Some(Cell::Piece(BOX)) if turn.cell(target + direction) == Some(Cell::Empty) => {
            turn.apply(Edit::MovePiece { from: target, to: target + direction })?;
        }
        Some(Cell::Piece(DOOR)) if keys > 0 => {
            turn.apply(Edit::RemovePiece { at: target })?;
            turn.apply(Edit::SetCounter { counter: KEYS, value: keys - 1 })?;
        }
        _ => return Ok(()),
    }
    let mut inputs = vec![Input::Hold; turn.snakes().len()];
    inputs[me.index()] = Input::Go(direction);
    turn.step_all(&inputs);
    Ok(())
}

/// Lets spikes, keys and the exit act on the snakes that lie on them.
fn touch_pieces(turn: &mut Turn<'_>) -> Result<(), EditError> {
    for snake in living(turn) {
        let body = Vec::from_iter(turn.snake(snake).into_iter().flat_map(Snake::body));
        let head = body[0];
        if let Some(&spike) = body.iter().find(|&&at| turn.piece(at) == Some(SPIKE)) {
            turn.apply(Edit::Crash { snake, hit: spike })?;
            return turn.apply(Edit::End { winner: None });
        }
        if turn.piece(head) == Some(KEY) {
            turn.apply(Edit::RemovePiece { at: head })?;
            turn.apply(Edit::SetCounter { counter: KEYS, value: turn.counter(KEYS) + 1 })?;
        }
        if turn.piece(head) == Some(EXIT) && turn.foods().len() == 0 {
            turn.apply(Edit::Leave { snake })?;
        }
    }
    if living(turn).is_empty() {
        turn.apply(Edit::End { winner: Some(turn.first_snake().id()) })?;
    }
    Ok(())
}

/// Drops all that nothing holds up by one cell, and says whether anything fell.
fn fall(turn: &mut Turn<'_>) -> Result<bool, EditError> {
    let (snakes, boxes) = loose_things(turn);
    if snakes.is_empty() && boxes.is_empty() {
        return Ok(false);
    }
    let lowered = |snake: Snake<'_>| Start::body(snake.body().map(|at| at + Down), snake.facing());
    let falling = turn.snakes().filter(|snake| snakes.contains(&snake.id()));
    let moves = falling.map(|snake| (snake.id(), lowered(snake))).collect();

    // A box can be both on a snake and under it, so the boxes are lifted out while the snakes move.
    let mut edits = Vec::from_iter(boxes.iter().map(|&at| Edit::RemovePiece { at }));
    edits.push(Edit::MoveSnakes { moves });
    edits.extend(boxes.iter().map(|&at| Edit::PlacePiece { at: at + Down, piece: BOX }));
    turn.apply_all(edits)?;
    Ok(true)
}

/// Starts from all snakes and boxes, and takes out each that rests on something which stays.
fn loose_things(turn: &Turn<'_>) -> (Vec<SnakeId>, Vec<Pos>) {
    let mut snakes = living(turn);
    let mut boxes = Vec::from_iter(turn.pieces().filter(|item| item.1 == BOX).map(|item| item.0));
    loop {
        let can_fall = |at: Pos| match turn.cell(at + Down) {
            Some(Cell::Empty) => true,
            Some(Cell::Head(below) | Cell::Body(below)) => snakes.contains(&below),
            _ => boxes.contains(&(at + Down)),
        };
        let is_loose = |snake: &Snake<'_>| snake.is_alive() && snake.body().all(can_fall);
        let loose_snakes = Vec::from_iter(turn.snakes().filter(is_loose).map(Snake::id));
        let loose_boxes = Vec::from_iter(boxes.iter().copied().filter(|&at| can_fall(at)));
        if loose_snakes == snakes && loose_boxes == boxes {
            return (snakes, boxes);
        }
        snakes = loose_snakes;
        boxes = loose_boxes;
    }
}
