//! Each twist in a position small enough to read. The model's tests try them in all others.

use crate::{bare, id, start};
use snake_core::{
    Direction::*, Edges, Edit, Event, FoodKind, Game, Input, Mode, Setup, SetupError, Start, Storm,
    Twist,
};

fn with_food(width: i32, height: i32, kind: FoodKind) -> Setup {
    Setup::new(width, height).food_kinds([kind.keep(0)])
}

/// The names of the latest events.
fn event_names(game: &Game) -> String {
    let name = |event: &Event| format!("{event:?}").split(' ').next().unwrap().to_owned();
    Vec::from_iter(game.events().iter().map(name)).join(" ")
}

#[test]
fn a_poison_takes_cells_down_to_one() {
    let setup =
        with_food(8, 2, FoodKind::new().growth(0).shrink(2)).food((4, 0), 0).food((5, 0), 0);
    let mut game = start(setup.snake(Start::at((3, 0), Right).cells(4)));
    game.step(Right);
    assert_eq!(event_names(&game), "Vacated Entered Ate Vacated Vacated Resized");
    assert_eq!(game.to_string(), "...o>*..\n........");
    game.step(Right);
    assert_eq!(game.to_string(), ".....>..\n........");
}

#[test]
fn a_reversing_food_swaps_head_and_tail_across_an_edge() {
    let setup = with_food(5, 2, FoodKind::new().reverses(true)).edges(Edges::Wrap).food((0, 1), 0);
    let mut game = start(setup.snake(Start::body([(0, 0), (4, 0)], Right)));
    game.step(Down);
    assert_eq!(game.to_string(), "o...<\no....");
    assert_eq!(event_names(&game), "Entered Ate Reversed");
}

#[test]
fn a_wall_keeps_clear_of_heads_and_walls_or_is_not_built() {
    let row = |width| {
        let setup = with_food(width, 2, FoodKind::new().builds_wall(true)).walls([(6, 1)]);
        let mut game = start(setup.food((1, 0), 0).snake(Start::at((0, 0), Right)));
        game.step(Right);
        game.to_string()
    };
    // (4, 1) is the one cell four steps from the head that does not touch (6, 1).
    assert_eq!(row(7), "o>.....\n....#.#");
    let setup = with_food(4, 2, FoodKind::new().builds_wall(true)).food((1, 0), 0);
    let mut game = start(setup.snake(Start::at((0, 0), Right)));
    game.step(Right);
    assert_eq!(event_names(&game), "Entered Ate");
}

#[test]
fn a_food_flees_on_its_ticks_with_its_life_until_it_is_cornered() {
    let setup = with_food(4, 2, FoodKind::new().flees_every(2)).expiring_food((2, 0), 0, 9);
    let mut game = start(setup.snake(Start::at((0, 0), Right)));
    for place in [(2, 0), (3, 0), (3, 0), (3, 1), (3, 1), (3, 1)] {
        game.step(Input::Hold);
        assert_eq!(game.foods().next().unwrap().at, place.into());
    }
    assert_eq!(game.foods().next().unwrap().life, Some(3));
}

#[test]
fn nobody_can_lose_at_zen() {
    let mut game = Game::new(&Mode::named("zen").unwrap().setup, 1).unwrap();
    let snake = game.first_snake().id();
    let mut bites = 0;
    for tick in 0..5000_usize {
        if tick % 50 == 0 {
            game.apply(Edit::Grow { snake, cells: 20 }).unwrap();
        }
        let erratic_choice = (tick * tick / 7 + tick / 3) % 4;
        let events = game.step([Up, Right, Down, Left][erratic_choice]);
        bites += events.iter().filter(|event| matches!(event, Event::Bit { .. })).count();
    }
    assert!(!game.is_over() && bites > 50, "{bites}");
}

#[test]
fn a_killed_snake_leaves_its_food_at_once() {
    let mut game = start(bare(5, 2).corpse_food(0).snake(Start::at((4, 0), Right).cells(5)));
    game.apply(Edit::Kill { snake: id(&game, 0) }).unwrap();
    assert_eq!(game.to_string(), "*.*.*\n.....");
}

#[test]
fn a_storm_finishes_a_ring_before_it_begins_the_next() {
    let setup = bare(5, 3).health(99).storm(Storm::new(2, 7)).hazard((0, 0), 1);
    let mut game = start(setup.snake(Start::at((2, 1), Up)));
    for new_hazards in [0, 11, 0, 3, 0, 0] {
        assert_eq!(game.step(Input::Hold).len(), new_hazards);
    }
    assert_eq!([(0, 0), (4, 2), (2, 1)].map(|at| game.hazard(at)), [1, 7, 7]);
}

#[test]
fn a_twist_that_cannot_be_is_refused() {
    for (setup, error) in [
        (Setup::classic().food_kinds([FoodKind::new().flees_every(0)]), SetupError::ZeroPeriod),
        (Setup::classic().health(9).storm(Storm::new(0, 1)), SetupError::ZeroPeriod),
        (Setup::classic().health(9).storm(Storm::new(1, 0)), SetupError::HarmlessStorm),
        (Setup::classic().storm(Storm::new(1, 1)), SetupError::HealthIsOff),
        (Setup::classic().corpse_food(1), SetupError::UnknownFoodKind(1)),
    ] {
        assert_eq!(Game::new(&setup, 0), Err(error));
    }
}

#[test]
fn every_twist_is_in_the_checksum() {
    let plain = Setup::classic().health(9);
    let kind = FoodKind::new();
    let kinds =
        [kind, kind.shrink(1), kind.reverses(true), kind.builds_wall(true), kind.flees_every(1)];
    let rules = [
        plain.clone().bite_cost(0),
        plain.clone().corpse_food(0),
        plain.clone().storm(Storm::new(1, 1)),
    ];
    let setups = kinds.map(|kind| plain.clone().food_kinds([kind])).into_iter().chain(rules);
    let checksums =
        std::collections::BTreeSet::from_iter(setups.map(|setup| start(setup).checksum()));
    assert_eq!(checksums.len(), 8);
}

#[test]
fn each_twist_is_listed_once_under_its_key() {
    let names = |setup| Vec::from_iter(start(setup).rules().twists().map(Twist::name));
    let plain = || Setup::classic().health(9);
    let kind = FoodKind::new();
    let with_kind = |twisted| plain().food_kinds([twisted, twisted, kind]);
    assert!(names(crate::everything()).is_empty());
    assert_eq!(names(with_kind(kind.shrink(1))), ["shrink"]);
    assert_eq!(names(with_kind(kind.reverses(true))), ["reverses"]);
    assert_eq!(names(with_kind(kind.builds_wall(true))), ["builds_wall"]);
    assert_eq!(names(with_kind(kind.flees_every(1))), ["flees_every"]);
    assert_eq!(names(plain().bite_cost(0)), ["bite_cost"]);
    assert_eq!(names(plain().corpse_food(0)), ["corpse_food"]);
    assert_eq!(names(plain().storm(Storm::new(1, 1))), ["storm"]);
    assert_eq!(
        names(crate::version_2::twisted_mode().setup).join(" "),
        "shrink reverses builds_wall flees_every bite_cost corpse_food storm"
    );
}
