//! The fine points of `docs/rules.md`, each in a position small enough to read.

use crate::{bare, foreign_id, id, start};
use snake_core::{
    Cause, Direction::*, Edit, EditError, Event, FoodKind, Game, Input, Pos, RandomFn, Setup,
    SetupError, Start, Storm,
};
use std::cell::Cell;

/// One living snake, and a dead one with a score of 6.
fn with_a_dead_snake() -> Game {
    start(bare(5, 2).snake(Start::at((0, 0), Right)).snake(Start::dead().score(6)))
}

/// The random words that the first step of a game draws. Each of them is 0.
fn draws_of_a_step(setup: &Setup, input: Input) -> u32 {
    let drawn = Cell::new(0);
    let zeros = RandomFn(|| {
        drawn.set(drawn.get() + 1);
        0
    });
    let mut game = Game::with_rng(setup, zeros).unwrap();
    drawn.set(0);
    game.step(input);
    assert!(!game.is_over());
    drawn.get()
}

fn cause_of_death(setup: Setup) -> Cause {
    let mut game = start(setup);
    game.step(Input::KeepGoing);
    game.remains().next().unwrap().cause
}

#[test]
fn spawn_and_revive_accept_a_dead_start_and_move_snake_and_join_do_not() {
    let mut game = with_a_dead_snake();
    let alive = id(&game, 0);
    let dead = id(&game, 1);
    game.apply(Edit::Revive { snake: dead, start: Start::dead().score(1) }).unwrap();
    game.apply(Edit::Spawn { start: Start::dead() }).unwrap();
    let snakes = Vec::from_iter(game.snakes().map(|snake| (snake.is_alive(), snake.score())));
    assert_eq!(snakes, [(true, 0), (false, 1), (false, 0)]);

    let refusal = Err(SetupError::EmptyBody.into());
    assert_eq!(game.apply(Edit::MoveSnake { snake: alive, start: Start::dead() }), refusal);
    assert_eq!(game.apply(Edit::Join { start: Start::dead() }), refusal);
}

#[test]
fn stated_bodies_are_laid_before_an_earlier_random_start() {
    let setup = bare(2, 2).snake(Start::random(0, Up)).snake(Start::at((0, 0), Down));
    let game = Game::with_rng(&setup, RandomFn(|| 0)).unwrap();
    assert_eq!(game.to_string(), "v^\n..");
}

#[test]
fn a_chance_is_rolled_even_with_no_empty_cell() {
    let certain = FoodKind::new().keep(0).chance_per_million(1_000_000);
    let full = Setup::new(2, 2)
        .food_kinds([certain])
        .walls([(0, 1), (1, 1)])
        .food((1, 0), 0)
        .snake(Start::at((0, 0), Right));
    assert_eq!(draws_of_a_step(&full, Input::Hold), 1);
}

#[test]
fn builds_wall_takes_all_its_guesses_if_no_cell_suits_and_none_if_no_cell_is_empty() {
    let meal = |width, height| {
        Setup::new(width, height)
            .food_kinds([FoodKind::new().keep(0).builds_wall(true)])
            .food((1, 0), 0)
            .snake(Start::at((0, 0), Right))
    };
    // Every cell touches the row of walls, and 8 + 192 / 64 is 11.
    let none_suits = meal(64, 3).walls((0..64).map(|x| (x, 1)));
    assert_eq!(draws_of_a_step(&none_suits, Input::KeepGoing), 11);
    let none_is_empty = meal(2, 2).food((0, 1), 0).food((1, 1), 0);
    assert_eq!(draws_of_a_step(&none_is_empty, Input::KeepGoing), 0);
}

#[test]
fn ticks_count_from_1_for_fleeing_and_the_storm() {
    let setup = Setup::new(9, 9)
        .health(9)
        .storm(Storm::new(3, 1))
        .food_kinds([FoodKind::new().keep(0).flees_every(2)])
        .food((4, 4), 0)
        .snake(Start::at((3, 4), Up));
    let mut game = start(setup);
    let mut flights = Vec::new();
    let mut rings = Vec::new();
    for tick in 1..=6 {
        let events = game.step(Input::Hold);
        if events.iter().any(|event| matches!(event, Event::FoodMoved { .. })) {
            flights.push(tick);
        }
        if events.iter().any(|event| matches!(event, Event::HazardChanged { .. })) {
            rings.push(tick);
        }
    }
    assert_eq!(flights, [2, 4, 6]);
    assert_eq!(rings, [3, 6]);
}

#[test]
fn stepping_off_the_board_costs_one_health() {
    let at_the_edge = |health| bare(2, 2).health(9).snake(Start::at((0, 0), Up).health(health));
    assert_eq!(cause_of_death(at_the_edge(1)), Cause::Starved);
    assert_eq!(cause_of_death(at_the_edge(2)), Cause::Edge);
}

#[test]
fn the_hazard_under_a_wall_counts() {
    let wall = bare(2, 2).health(9).walls([(1, 0)]).snake(Start::at((0, 0), Right));
    assert_eq!(cause_of_death(wall.clone().hazard((1, 0), 8)), Cause::Starved);
    assert_eq!(cause_of_death(wall.hazard((1, 0), 7)), Cause::Wall);
}

#[test]
fn the_hazard_under_a_portal_never_counts() {
    let setup = bare(5, 2)
        .health(9)
        .portals((1, 0), (3, 1))
        .hazard((1, 0), 99)
        .hazard((3, 1), 99)
        .snake(Start::at((0, 0), Right));
    let mut game = start(setup);
    game.step(Right);
    assert_eq!(game.first_snake().head(), Some(Pos::new(4, 1)));
    assert_eq!(game.first_snake().health(), Some(8));
}

#[test]
fn a_hazard_of_no_damage_removes_the_hazard_and_is_refused_off_the_board() {
    let plain = bare(2, 2).health(9).snake(Start::at((0, 0), Up));
    let at = Pos::new(1, 1);
    let mut game = start(plain.clone().hazard(at, 5));
    game.apply(Edit::PlaceHazard { at, damage: 0 }).unwrap();
    assert_eq!(game, start(plain));

    let outside = Pos::new(2, 0);
    let refusal = game.apply(Edit::PlaceHazard { at: outside, damage: 0 });
    assert_eq!(refusal, Err(SetupError::OffBoard(outside).into()));
}

#[test]
fn every_edit_of_a_snake_refuses_an_unknown_one() {
    let mut game = with_a_dead_snake();
    let snake = foreign_id();
    let start = || Start::at((3, 1), Up);
    for edit in [
        Edit::Grow { snake, cells: 1 },
        Edit::Shrink { snake, cells: 1 },
        Edit::Reverse { snake },
        Edit::SetHealth { snake, health: 1 },
        Edit::Score { snake, points: 1 },
        Edit::Kill { snake },
        Edit::MoveSnake { snake, start: start() },
        Edit::Revive { snake, start: start() },
        Edit::End { winner: Some(snake) },
    ] {
        assert_eq!(game.apply(edit), Err(EditError::UnknownSnake(snake)));
    }
}

#[test]
fn a_start_that_cannot_be_is_refused_by_a_setup_and_by_an_edit() {
    let at = || Start::at((3, 1), Up);
    for (full_health, bad, error) in [
        (Some(9), at().health(0), SetupError::Health(0)),
        (Some(9), at().health(10), SetupError::Health(10)),
        (None, at().health(1), SetupError::HealthIsOff),
        (None, Start::dead().owed(1), SetupError::DeadWithBody),
        (None, Start::random(0, Up).cells(0), SetupError::EmptyBody),
    ] {
        let setup = with_a_dead_snake().to_setup().health(full_health);
        assert_eq!(Game::new(&setup.clone().snake(bad.clone()), 0), Err(error));
        let mut game = start(setup);
        let snake = id(&game, 1);
        assert_eq!(game.apply(Edit::Spawn { start: bad.clone() }), Err(error.into()));
        assert_eq!(game.apply(Edit::Revive { snake, start: bad }), Err(error.into()));
    }
}

#[test]
fn a_wall_may_be_listed_twice_and_a_repeated_hazard_keeps_its_last_damage() {
    let plain = || bare(3, 2).health(9).snake(Start::at((0, 0), Up));
    let repeated = plain().walls([(1, 1), (1, 1)]).hazard((2, 0), 7).hazard((2, 0), 3);
    let once = start(plain().walls([(1, 1)]).hazard((2, 0), 3));
    assert_eq!(start(repeated.clone()), once);
    assert_eq!(start(repeated).checksum(), once.checksum());
}

#[test]
fn extra_cells_trail_against_the_facing_and_not_along_the_tail() {
    let bent = Start::body([(3, 0), (2, 0), (2, 1)], Right).cells(5);
    assert_eq!(start(bare(4, 2).snake(bent)).to_string(), "..o>\nooo.");
}

#[test]
fn move_snake_shortens_a_snake_whose_owed_growth_saturates() {
    let mut game = start(bare(5, 2).snake(Start::at((2, 0), Right).cells(3).owed(u32::MAX)));
    let length = game.first_snake().length();
    game.apply(Edit::MoveSnake { snake: id(&game, 0), start: Start::at((0, 1), Up) }).unwrap();
    assert_eq!(game.first_snake().owed(), u32::MAX);
    assert_eq!(game.first_snake().length(), length - 2);
}
