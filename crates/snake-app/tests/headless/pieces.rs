//! Replays of a host's mechanic.

use crate::{
    driver::{Driver, bare},
    looks::{covered, pixel_at},
};
use snake_app::Key;
use snake_core::{
    Direction::*, Edit, EditError, Game, Input, Piece, Playback, Pos, Recorder, Setup, Start, Turn,
};

const BOX: Piece = Piece::solid('B');

/// Watches two turns. In the first a box is pushed, and in the second the snake steps twice and
/// meets this end.
fn watching(end: fn(&Turn<'_>) -> Edit) -> Driver {
    let setup = bare(Setup::new(10, 5)).piece((3, 1), BOX).snake(Start::at((2, 1), Right).cells(3));
    let mechanic = |turn: &mut Turn<'_>, _: &[Input]| -> Result<(), EditError> {
        if turn.tick() == 0 {
            turn.apply(Edit::MovePiece { from: Pos::new(3, 1), to: Pos::new(4, 1) })?;
            turn.step(Right);
            return Ok(());
        }
        turn.step(Down);
        turn.step(Down);
        turn.apply(end(turn))?;
        // It is the next tick that ends the game.
        turn.step(Down);
        Ok(())
    };
    let mut recorder = Recorder::new(Game::new(&setup, 0).unwrap());
    for _ in 0..2 {
        recorder.play(&mechanic, &[]).unwrap();
    }
    let mut driver = Driver::new();
    driver.app.watch(Playback::new(recorder.to_replay()).unwrap());
    driver
}

/// The cells that the snake covers. The slider under the board has its colour too.
fn on_board(driver: &Driver) -> Vec<(i32, i32)> {
    covered(driver).into_iter().filter(|&(_, y)| y < 5).collect()
}

fn leave(turn: &Turn<'_>) -> Edit {
    Edit::Leave { snake: turn.first_snake().id() }
}

#[test]
fn a_replay_shows_pieces_from_before_the_first_edit_and_steps_by_turn() {
    let mut driver = watching(leave);
    let floor = pixel_at(&driver, (8.0, 0.0)).to_be_bytes()[1];
    let has_box =
        |driver: &Driver, x: f32| pixel_at(driver, (x + 0.3, 1.0)).to_be_bytes()[1] > 2 * floor;
    driver.press(Key::Space).expect(&["0 / 2"]);
    assert!(has_box(&driver, 3.0) && !has_box(&driver, 4.0));
    driver.turn(Right).expect(&["1 / 2"]);
    assert!(has_box(&driver, 4.0));
    assert_eq!(driver.turn(Right).expect(&["2 / 2"]).game().tick(), 4);
}

#[test]
fn the_last_turn_is_shown_before_a_snake_slips_away() {
    let mut driver = watching(leave);
    assert_eq!(on_board(driver.wait(200).expect(&["2 / 2"])), [(1, 1), (2, 1), (3, 1)]);
    assert_eq!(on_board(driver.wait(100)), [(3, 1), (3, 2), (3, 3)]);
    assert_eq!(on_board(driver.wait(700)), []);
    assert_eq!(driver.bar().detail, "replay · the snake got out");
}

#[test]
fn a_crash_by_edit_is_called_one() {
    let mut driver =
        watching(|turn| Edit::Crash { snake: turn.first_snake().id(), hit: Pos::new(3, 4) });
    assert_eq!(driver.wait(500).bar().detail, "replay · the snake crashed");
}
