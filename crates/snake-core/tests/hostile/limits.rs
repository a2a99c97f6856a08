//! The stated limits on what a host adds, and the largest inputs inside them.

use crate::within_the_timeout;
use snake_core::{
    Counter, Direction::*, Edges, Edit, EditError, Game, Input, Level, LevelFault, Piece, Pos,
    Setup, SetupError, SnakeId, Start, Turn,
};

#[test]
fn a_board_holds_65_536_pieces_and_no_more() {
    within_the_timeout(|| {
        let piece = Piece::flat('k');
        let board = Setup::new(256, 257).snake(Start::at((0, 0), Right));
        let full = (0..65_536).fold(board, |setup, n| setup.piece((n % 256, n / 256), piece));
        let at = Pos::new(0, 256);
        assert_eq!(Game::new(&full.clone().piece(at, piece), 0), Err(SetupError::TooManyPieces));

        let mut game = Game::new(&full, 0).unwrap();
        for edit in [Edit::PlacePiece { at, piece }, Edit::PlacePieceAtRandom { piece }] {
            assert_eq!(game.apply(edit), Err(SetupError::TooManyPieces.into()));
        }
        game.apply(Edit::MovePiece { from: Pos::new(0, 0), to: at }).unwrap();
        assert_eq!(Game::from_bytes(&game.to_bytes().unwrap()), Ok(game));
    });
}

#[test]
fn a_game_keeps_4_096_counters_and_no_more() {
    let nth = |index| Counter::new("n").nth(index);
    let set = |index, value| Edit::SetCounter { counter: nth(index), value };
    let full = (0..4_096).fold(Setup::classic(), |setup, n| setup.counter(nth(n), i32::MIN));
    let one_more = full.clone().counter(nth(4_096), 1);
    assert_eq!(Game::new(&one_more, 0), Err(SetupError::TooManyCounters));

    let mut game = Game::new(&full, 0).unwrap();
    assert_eq!(game.apply(set(4_096, 1)), Err(SetupError::TooManyCounters.into()));
    game.apply_all([set(4_096, 0), set(1, i32::MAX), set(0, 0), set(65_534, 1)]).unwrap();
    assert_eq!(Game::from_bytes(&game.to_bytes().unwrap()), Ok(game));
}

#[test]
fn a_mechanic_that_never_ends_its_turn_is_stopped() {
    fn for_ever(turn: &mut Turn<'_>, _: &[Input]) -> Result<(), EditError> {
        loop {
            turn.roll(6)?;
        }
    }
    within_the_timeout(|| {
        let mut game = Game::new(&Setup::classic(), 0).unwrap();
        assert_eq!(game.play(&for_ever, &[]), Err(EditError::TurnTooLong));
        assert_eq!(Ok(game), Game::new(&Setup::classic(), 0));
    });
}

#[test]
fn snakes_that_move_together_cannot_ask_for_more_cells_than_there_are() {
    within_the_timeout(|| {
        let board = Setup::new(4_096, 2).edges(Edges::Wrap).food((0, 1), 0);
        let crowd = (0..255).fold(board, |setup, x| setup.snake(Start::at((x, 0), Up)));
        let mut game = Game::new(&crowd, 0).unwrap();
        for cells in [4_096, u32::MAX] {
            let whole_row = |n| (SnakeId::from_index(n), Start::at((0, 0), Left).cells(cells));
            let moves = (0..255).map(whole_row).collect();
            assert!(game.apply(Edit::MoveSnakes { moves }).is_err());
        }
        assert_eq!(Ok(game), Game::new(&crowd, 0));
    });
}

#[test]
fn safe_starts_on_a_large_board_end_with_room_or_without() {
    within_the_timeout(|| {
        let crowd = |board: Setup| {
            (0..255).fold(board, |setup, _| setup.snake(Start::random_safe(0, Right).cells(16)))
        };
        assert!(Game::new(&crowd(Setup::new(1_024, 1_024)), 0).is_ok());
        // Each row has room for a body, but not for the three cells ahead of it.
        assert_eq!(Game::new(&crowd(Setup::new(18, 4_096)), 0), Err(SetupError::NoRoom));
    });
}

#[test]
fn a_great_tangle_of_bodies_is_refused() {
    within_the_timeout(|| {
        let text =
            format!("{}\n", "o".repeat(300)).repeat(300) + &"v".repeat(200) + &"o".repeat(100);
        assert_eq!(text.parse::<Level>().unwrap_err().fault, LevelFault::UnclearBody);
    });
}
