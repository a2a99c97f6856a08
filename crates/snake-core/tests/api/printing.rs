//! A position prints as Rust that makes it again.

use crate::{start, version_2::twisted_mode};
use snake_core::{Direction::*, *};

/// The code of a printed game, without comments or white space.
fn code(text: &str) -> String {
    text.lines().filter(|line| !line.starts_with("//")).flat_map(str::split_whitespace).collect()
}

macro_rules! pasted {
    ($($code:tt)*) => {
        ($($code)*, stringify!($($code)*))
    };
}

#[test]
fn a_printed_game_is_rust_that_makes_it_again() {
    let (pasted, text) = pasted! {
        Game::new(&Setup::new(12, 9)
            .edges(Edges::Wrap)
            .reversal(Reversal::Fatal)
            .growth(Growth::NextTick)
            .head_on(HeadOn::LongerWins)
            .health(Some(5000))
            .goal(Some(9999))
            .tick_limit(Some(1099511627776))
            .endless(true)
            .bite_cost(Some(2))
            .corpse_food(Some(0))
            .storm(Storm::new(90, 1))
            .food_kinds([
                FoodKind::new().keep(2),
                FoodKind::new().growth(2).shrink(1).reverses(true).builds_wall(true).flees_every(4),
            ])
            .tick(7)
            .walls([(5, 5), (6, 5)])
            .portals((2, 2), (9, 6))
            .hazard((0, 0), 3)
            .food((3, 6), 0)
            .food((7, 7), 0)
            .expiring_food((8, 7), 1, 4)
            .snake(Start::body([(10, 6), (1, 2), (0, 2), (11, 2)], Right).owed(1).score(-3).health(4000))
            .snake(Start::body([(8, 4), (8, 5)], Up).score(0).health(5000))
            .snake(Start::dead().score(4)), 0).unwrap()
    };
    let game = start(twisted_mode().setup);
    assert_eq!(code(&format!("{game:?}")), code(text));
    assert_eq!(pasted.to_setup(), game.to_setup());
}

#[test]
fn directions_turn_print_and_parse() {
    assert_eq!(Direction::ALL.map(Direction::turned_right), [Right, Down, Left, Up]);
    assert_eq!(Direction::ALL.map(Direction::turned_left), [Left, Up, Right, Down]);
    assert_eq!(Direction::ALL.map(|way| way.to_string()), ["up", "right", "down", "left"]);
    assert_eq!(["UP", " right\n", "Down", "left"].map(str::parse), Direction::ALL.map(Ok));
    assert!(
        "north".parse::<Direction>().unwrap_err().to_string().contains("up, right, down or left")
    );
}

#[test]
fn printable_text_is_escaped_and_loses_only_a_long_middle() {
    assert_eq!(printable("\u{1b}[2J\u{202e}\\'\"", 80), r#"\u{1b}[2J\u{202e}\'""#);
    assert_eq!(printable("Змея", 4), "Змея");
    assert_eq!(printable("Змейка\n", 4), r"Зм…а\n");
    assert_eq!(printable("a", 0), "…");
}
