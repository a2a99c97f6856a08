//! Levels with letters of their own, and with whole bodies.

use crate::{drawn, start};
use snake_core::{
    Counter, Direction::*, Edges, FoodKind, Level, LevelFault, Mode, Piece, Pos, Setup, SetupError,
    Start,
};

fn fault(level: &str) -> (usize, usize, LevelFault) {
    let error = level.parse::<Level>().unwrap_err();
    (error.line, error.column, error.fault)
}

fn body(level: &str, snake: usize) -> Vec<(i32, i32)> {
    drawn(level).snakes().nth(snake).unwrap().body().map(Into::into).collect()
}

#[test]
fn a_legend_gives_pieces_foods_hazards_and_counters() {
    let game =
        drawn("B = solid\nb = flat\ng = food 2\n~ = hazard 7\n>Bb\ng~.\ncounter shield[1] = -5");
    assert!(game.pieces().map(|(_, piece)| piece).eq([Piece::solid('B'), Piece::flat('b')]));
    assert_eq!(game.foods().next().unwrap().kind, 2);
    assert_eq!(game.hazard((1, 1)), 7);
    assert_eq!(game.counter(Counter::new("shield").nth(1)), -5);
}

#[test]
fn a_legend_as_people_type_it_means_the_same() {
    let clean: Level = "B = solid\ncounter keys = 2\n>B\n..".parse().unwrap();
    for typed in [
        "\u{feff}B=SOLID\r\nCounter  Keys=2\r\n>B\r\n..\r\n",
        "  >B\n  ..\n\n  B = \"solid\" ; a box\n\tcounter keys = +2",
    ] {
        assert_eq!(typed.parse().as_ref(), Ok(&clean), "{typed}");
    }
}

#[test]
fn a_wrong_legend_is_shown_at_its_line() {
    assert_eq!(fault(">b\n..\nB = solid"), (1, 2, LevelFault::UnknownCharacter('b')));
    assert_eq!(fault(">.\n..\nB = solid\n B = flat"), (4, 2, LevelFault::RepeatedSetting));
    assert_eq!(
        fault("o = flat\n>.\n.."),
        (1, 1, LevelFault::Invalid(SetupError::PieceLetter('o')))
    );
    for line in ["B = box", "B = food", "B = solid 2", "B = hazard -1", "counter keys = two"] {
        assert!(
            matches!(fault(&format!(">.\n..\n{line}")), (3, 1, LevelFault::BadValue(_))),
            "{line}"
        );
    }
}

#[test]
fn a_mode_gives_a_level_its_counters_length_and_kinds_of_food() {
    const LIVES: Counter = Counter::new("lives");
    const KEYS: Counter = Counter::new("keys");
    let setup = Setup::new(9, 9)
        .counter(LIVES, 3)
        .counter(KEYS, 1)
        .snake(Start::at((8, 0), Right).cells(5));
    let mode = Mode::new("test", setup);
    let game =
        start(mode.with_level(&"counter keys = 2\no>.\n...".parse().unwrap()).unwrap().setup);
    assert_eq!([game.counter(LIVES), game.counter(KEYS)], [3, 2]);
    assert_eq!(game.first_snake().owed(), 3);

    let error = mode.with_level(&"g = food 1\n>.\n.g".parse().unwrap()).unwrap_err();
    assert_eq!((error.line, error.column), (3, 2));
}

#[test]
fn a_body_runs_round_corners_through_portals_and_over_edges() {
    assert_eq!(body("oo.\n.o>", 0), [(2, 1), (1, 1), (1, 0), (0, 0)]);
    assert_eq!(body("o1.\n...\n.1>", 0), [(2, 2), (0, 0)]);
    assert_eq!(body("edges = wrap\n>.oo\n....", 0), [(0, 0), (3, 0), (2, 0)]);
    // It touches itself, but only one way along it uses every cell.
    assert_eq!(body("oo>\noo.\n.o.", 0), [(2, 0), (1, 0), (0, 0), (0, 1), (1, 1), (1, 2)]);
}

#[test]
fn a_body_that_could_run_two_ways_needs_arrows() {
    assert_eq!(fault("oo>\noo."), (1, 2, LevelFault::UnclearBody));
    assert_eq!(body("→→>\n↑←.", 0), [(2, 0), (1, 0), (0, 0), (0, 1), (1, 1)]);
    assert_eq!(body("↓→>\n→↑.", 0), [(2, 0), (1, 0), (1, 1), (0, 1), (0, 0)]);
    assert_eq!(fault("oo>\noo>"), (1, 2, LevelFault::UnclearBody));
    assert_eq!(body("→→>\n→→>", 1), [(2, 1), (1, 1), (0, 1)]);
}

#[test]
fn a_cell_that_joins_no_head_is_shown() {
    assert_eq!(fault("o>.\n..o"), (2, 3, LevelFault::LooseBody));
    assert_eq!(fault(".o.\n.>."), (1, 2, LevelFault::LooseBody));
    assert_eq!(fault("←>\n.."), (1, 1, LevelFault::LooseBody));
    assert_eq!(fault(">.o\n..."), (1, 3, LevelFault::LooseBody));
}

#[test]
fn a_printed_board_parses_back() {
    let coil = Start::body([(0, 0), (4, 0), (3, 0), (3, 1), (4, 1)], Right);
    let setup = Setup::new(5, 3)
        .edges(Edges::Wrap)
        .food_kinds([FoodKind::new().keep(0)])
        .food((1, 2), 0)
        .walls([Pos::new(2, 2)])
        .piece((1, 1), Piece::solid('B'))
        .piece((0, 2), Piece::flat('k'))
        .counter(Counter::new("keys").nth(2), 7)
        .snake(coil);
    let game = start(setup);
    assert_eq!(drawn(&format!("{game:#}")), game);
}
