//! Small examples of each kind of move.

use crate::{bare, first, shift};
use snake_core::{
    Direction::*, Edges, Edit, EditError, Game, Input, Piece, Pos, Setup, Start, Turn,
};
use snake_view::{Motion, Xy};

const BOX: Piece = Piece::solid('B');
const PLATE: Piece = Piece::flat('p');

/// A game and its motion, after one turn of a mechanic.
struct Played {
    game: Game,
    motion: Motion,
}

impl Played {
    fn turn(setup: Setup, turn: impl Fn(&mut Turn<'_>) -> Result<(), EditError>) -> Self {
        let mut game = Game::new(&setup, 0).unwrap();
        let mut motion = Motion::new(&game);
        game.play(&|game: &mut Turn<'_>, _: &[Input]| turn(game), &[]).unwrap();
        motion.follow(&game, game.events());
        Self { game, motion }
    }

    fn step(setup: Setup, input: impl Into<Input> + Copy) -> Self {
        Self::turn(setup, |turn| {
            turn.step(input);
            Ok(())
        })
    }

    fn parts(&self, progress: f32) -> Vec<Vec<Xy>> {
        self.motion.line(first(&self.game), progress).unwrap().parts()
    }

    fn pieces(&self, progress: f32) -> Vec<(Xy, Piece)> {
        self.motion.pieces(progress).collect()
    }
}

/// Two cells, with the head on (2, 0).
fn short() -> Setup {
    bare(6, 6).snake(Start::at((2, 0), Right).cells(2))
}

#[test]
fn a_step_goes_round_the_corner_and_a_hold_stays() {
    assert_eq!(Played::step(short(), Down).parts(0.25), [[(1.75, 0.5), (2.5, 0.5), (2.5, 0.75)]]);
    assert_eq!(Played::step(short(), Input::Hold).parts(0.25), [[(1.5, 0.5), (2.5, 0.5)]]);
}

#[test]
fn the_tail_of_a_growing_snake_stays() {
    let setup = bare(6, 6).snake(Start::at((2, 0), Right).owed(1));
    assert_eq!(Played::step(setup, Right).parts(0.5), [[(2.5, 0.5), (3.0, 0.5)]]);
}

#[test]
fn a_line_is_split_at_a_wrapped_edge_and_at_a_portal() {
    let wrapped = Played::step(short().edges(Edges::Wrap), Up);
    assert_eq!(
        wrapped.parts(0.75),
        [vec![(2.25, 0.5), (2.5, 0.5), (2.5, 0.0)], vec![(2.5, 6.0), (2.5, 5.75)]]
    );
    let ported = Played::step(short().portals((3, 0), (1, 4)), Right);
    assert_eq!(ported.parts(1.0), [[(2.5, 0.5), (3.0, 0.5)], [(2.0, 4.5), (2.5, 4.5)]]);
}

#[test]
fn a_fatal_move_reaches_the_side_of_the_cell_and_comes_back() {
    let mut played = Played::step(short(), Up);
    let id = first(&played.game);
    let head = |progress| played.motion.line(id, progress).unwrap().head();
    assert_eq!([0.0, 0.25, 0.5, 1.0].map(head), [(2.5, 0.5), (2.5, 0.25), (2.5, 0.0), (2.5, 0.5)]);
    assert_eq!(played.motion.line(id, 0.5).unwrap().heading(), Up);
    played.motion.follow(&played.game, &[]);
    assert!(played.motion.line(id, 0.0).is_none());
}

#[test]
fn a_bite_takes_its_cells_at_once() {
    let coil = Start::body([(1, 1), (1, 0), (0, 0), (0, 1), (0, 2), (0, 3)], Down);
    let played = Played::step(bare(6, 6).bite_cost(1).snake(coil), Left);
    assert_eq!(played.parts(0.25), [[(0.5, 0.5), (1.5, 0.5), (1.5, 1.5), (1.25, 1.5)]]);
}

#[test]
fn a_reversal_waits_for_the_step_before_it() {
    let played = Played::turn(short(), |turn| {
        turn.step(Right);
        turn.apply(Edit::Reverse { snake: first(turn) })
    });
    assert_eq!(played.parts(0.5), [[(2.0, 0.5), (2.5, 0.5), (3.0, 0.5)]]);
    assert_eq!(played.parts(1.0), [[(3.5, 0.5), (2.5, 0.5)]]);
}

#[test]
fn a_teleport_does_not_glide() {
    let start = Start::at((2, 2), Right).cells(2);
    let played = Played::turn(short(), |turn| {
        turn.apply(Edit::MoveSnake { snake: first(turn), start: start.clone() })
    });
    assert_eq!(played.parts(0.0), [[(1.5, 2.5), (2.5, 2.5)]]);
}

#[test]
fn a_snake_pushes_a_box_and_then_falls_with_it() {
    let played = Played::turn(short().piece((3, 0), BOX).piece((4, 3), PLATE), |turn| {
        turn.apply(Edit::MovePiece { from: Pos::new(3, 0), to: Pos::new(4, 0) })?;
        turn.step(Right);
        for y in 0..3 {
            turn.apply(shift(turn, first(turn), Down).unwrap())?;
            turn.apply(Edit::MovePiece { from: Pos::new(4, y), to: Pos::new(4, y + 1) })?;
        }
        Ok(())
    });
    assert_eq!(played.motion.beats(), 4);
    assert_eq!(played.motion.span_of(0), 0.0..0.25);
    assert_eq!(played.motion.span_of(played.game.events().len() - 1), 0.75..1.0);
    assert_eq!(played.parts(0.125), [[(2.0, 0.5), (2.5, 0.5), (3.0, 0.5)]]);
    assert_eq!(played.pieces(0.125), [((4.5, 3.5), PLATE), ((4.0, 0.5), BOX)]);
    assert_eq!(played.parts(0.625), [[(2.5, 2.0), (3.5, 2.0)]]);
    assert_eq!(played.pieces(0.625)[1], ((4.5, 2.0), BOX));
    assert_eq!(played.pieces(1.0), [((4.5, 3.5), PLATE), ((4.5, 3.5), BOX)]);
}

#[test]
fn a_piece_that_slides_and_is_removed_goes_when_it_arrives() {
    let played = Played::turn(short().piece((4, 4), BOX).piece((0, 5), PLATE), |turn| {
        turn.apply(Edit::RemovePiece { at: Pos::new(0, 5) })?;
        turn.apply(Edit::MovePiece { from: Pos::new(4, 4), to: Pos::new(4, 5) })?;
        turn.apply(Edit::RemovePiece { at: Pos::new(4, 5) })
    });
    assert_eq!(played.pieces(0.5), [((4.5, 5.0), BOX)]);
    assert_eq!(played.pieces(1.0), []);
}

#[test]
fn a_food_glides_to_the_next_cell_and_jumps_to_any_other() {
    let moved = |to: Pos| {
        let edit = Edit::MoveFood { from: Pos::new(4, 4), to };
        Played::turn(short().food((4, 4), 0), |turn| turn.apply(edit.clone())).motion.food(to, 0.25)
    };
    assert_eq!([Pos::new(4, 5), Pos::new(0, 5)].map(moved), [(4.5, 4.75), (0.5, 5.5)]);
}

#[test]
fn a_slow_snake_takes_the_whole_turn_beside_a_fast_one() {
    let played = Played::turn(short().snake(Start::at((0, 3), Right)), |turn| {
        turn.step_all(&[Input::KeepGoing, Input::KeepGoing]);
        turn.step_all(&[Input::Hold, Input::KeepGoing]);
        Ok(())
    });
    let heads =
        played.game.snakes().map(|snake| played.motion.line(snake.id(), 0.5).unwrap().head());
    assert_eq!(Vec::from_iter(heads), [(3.0, 0.5), (1.5, 3.5)]);
}

#[test]
fn after_a_turn_that_was_not_followed_everything_is_where_the_game_has_it() {
    let mut played = Played::step(short(), Right);
    played.game.apply(Edit::PlacePiece { at: Pos::new(0, 5), piece: BOX }).unwrap();
    played.game.step(Down);
    played.game.step(Down);
    played.motion.follow(&played.game, played.game.events());
    assert_eq!(played.parts(0.5), [[(3.5, 1.5), (3.5, 2.5)]]);
    assert_eq!(played.pieces(0.5), [((0.5, 5.5), BOX)]);
}
