//! `Setup::check` names the item that an error is about.

use snake_core::{Direction::*, FoodKind, Game, Imported, Piece, Setup, Start, Storm};

#[test]
fn each_fault_names_its_item_and_is_the_error_that_a_new_game_gives() {
    let classic = Setup::classic;
    let two_kinds = |second| classic().food_kinds([FoodKind::new(), second]);
    let key = Piece::flat('k');
    let cases = [
        (classic().walls([(1, 1), (30, 0)]), "a wall: (30, 0) is off"),
        (classic().food((1, 1), 0).food((-1, 0), 0), "food 1: (-1, 0) is off"),
        (classic().food((1, 1), 0).food((2, 1), 3), "food 1: there is no food kind 3"),
        (classic().expiring_food((1, 1), 0, 0), "food 0: a food that lives 0"),
        (classic().health(9).hazard((1, 1), 1).hazard((0, 20), 1), "hazard 1: (0, 20) is off"),
        (classic().hazard((1, 1), 1), "hazard 0: hazards"),
        (classic().portals((1, 1), (40, 1)), "portal pair 0: (40, 1) is off"),
        (classic().piece((0, 99), key), "the piece 'k': (0, 99) is off"),
        (
            classic().piece((1, 1), key).piece((1, 1), key),
            "the piece 'k' and the piece 'k': (1, 1)",
        ),
        (classic().piece((15, 10), Piece::solid('B')), "the piece 'B' and snake 0: (15, 10)"),
        (classic().piece((1, 1), key).walls([(1, 1)]).food((1, 1), 0), "a wall and food 0: (1, 1)"),
        (classic().snake(Start::at((16, 10), Right).cells(2)), "snake 0 and snake 1: (15, 10)"),
        (classic().snake(Start::at((0, 0), Right).cells(2)), "snake 1: (-1, 0) is off"),
        (classic().snake(Start::body([(0, 0), (5, 5)], Up)), "snake 1: a snake's body is broken"),
        (classic().snake(Start::dead()).snake(Start::dead().owed(1)), "snake 2: a dead snake"),
        (classic().snake(Start::random(99, Up)), "snake 1: there is no room"),
        (two_kinds(FoodKind::new().lifetime(0)), "food kind 1: a food that lives 0"),
        (two_kinds(FoodKind::new().chance_per_million(2_000_000)), "food kind 1: a food's chance"),
        (two_kinds(FoodKind::new().flees_every(0)), "food kind 1: nothing can happen"),
        (classic().health(9).storm(Storm::new(0, 1)), "storm: nothing can happen"),
        (classic().corpse_food(4), "corpse_food: there is no food kind 4"),
        (Setup::new(1, 5), "a side of the board is 1"),
    ];
    for (setup, beginning) in cases {
        let fault = setup.check().unwrap_err();
        assert!(fault.to_string().starts_with(beginning), "{fault}");
        assert_eq!(Game::new(&setup, 0), Err(fault.error()));
    }
}

#[test]
fn a_rule_file_that_is_read_from_bytes_names_its_item_too() {
    let file = b"[[snakes]]\nbody = [[1, 1]]\n[[snakes]]\nbody = []";
    let error = Imported::rules(file).unwrap_err();
    assert_eq!(error.to_string(), "snake 1: a living snake needs at least one cell");
}
