//! A host's pieces in a batch, and a copy of a batch.

use crate::{bare, step, task};
use snake_core::{Direction::*, Piece, Setup, Start, cell_code::*};
use snake_env::{Batch, View, observe::plane};

const RIGHT: u8 = 1;

#[test]
fn pieces_show_in_a_window_under_a_body_and_after_it() {
    let pieces = bare(6, 2).piece((1, 0), Piece::flat('k')).piece((2, 1), Piece::solid('B'));
    let task = task(pieces.snake(Start::at((0, 0), Right))).view(View::Window { radius: 1 });
    let mut batch = Batch::new(task, 1, 0).unwrap();

    let on_the_key = step(&mut batch, &[RIGHT]);
    assert_eq!(on_the_key.bytes[3..], [EMPTY, OWN_HEAD | PIECE, EMPTY, EMPTY, EMPTY, WALL | PIECE]);
    assert_eq!(on_the_key.planes[plane::WALL * 12 + 8], 1.0);
    assert_eq!(step(&mut batch, &[RIGHT]).bytes[3], PIECE);
}

#[test]
fn a_clone_plays_the_same_games() {
    let mut batch = Batch::new(task(Setup::classic()), 3, 0).unwrap();
    step(&mut batch, &[0, 1, 2]);
    let mut clone = batch.clone();
    for _ in 0..40 {
        assert_eq!(step(&mut clone, &[0, 1, 2]), step(&mut batch, &[0, 1, 2]));
    }
}
