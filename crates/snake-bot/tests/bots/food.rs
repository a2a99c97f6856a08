//! What each strength makes of foods and twists.

use crate::{bare, first_move, played_by, preset, total_score};
use snake_bot::Strength;
use snake_core::{Direction, Direction::*, FoodKind, Setup, Start};

/// A board with these kinds of food, which gets none but what the test lays.
fn with_kinds<const N: usize>(width: i32, height: i32, kinds: [FoodKind; N]) -> Setup {
    Setup::new(width, height).food_kinds(kinds.map(|kind| kind.keep(0)))
}

#[track_caller]
fn all_go(direction: Direction, setup: &Setup) {
    for &strength in Strength::ALL {
        assert_eq!(first_move(strength, setup), direction, "{strength}");
    }
}

#[test]
fn a_rich_food_is_worth_a_longer_way_but_not_any_way() {
    let choice = |points, at| {
        let setup = with_kinds(40, 5, [FoodKind::new(), FoodKind::new().points(points)]);
        setup.food((1, 2), 0).food(at, 1).snake(Start::at((4, 2), Up))
    };
    all_go(Right, &choice(5, (14, 2)));
    all_go(Left, &choice(1, (14, 2)));
    all_go(Left, &choice(2, (39, 2)));
}

#[test]
fn a_food_that_will_be_gone_is_left() {
    let setup = with_kinds(20, 5, [FoodKind::new(), FoodKind::new().points(9)]).food((1, 2), 0);
    let choice = |life| setup.clone().expiring_food((14, 2), 1, life).snake(Start::at((4, 2), Up));
    all_go(Right, &choice(10));
    all_go(Left, &choice(9));
}

#[test]
fn poison_in_the_way_is_eaten_only_for_a_greater_prize() {
    let corridor = |points| {
        let setup = with_kinds(9, 5, [FoodKind::new().points(points), FoodKind::new().points(-3)]);
        let wall = [0, 1, 3, 4].map(|y| (4, y));
        setup.walls(wall).food((4, 2), 1).food((6, 2), 0).snake(Start::at((2, 2), Right).cells(2))
    };
    for &strength in Strength::ALL {
        assert_eq!(played_by(strength, &corridor(1), 100).first_snake().score(), 0, "{strength}");
        assert_eq!(played_by(strength, &corridor(10), 100).first_snake().score(), 7, "{strength}");
    }
}

#[test]
fn poison_is_better_than_starving() {
    let setup = with_kinds(9, 5, [FoodKind::new().points(-1)]).health(30).food((7, 2), 0);
    let setup = setup.snake(Start::at((1, 2), Right).cells(2));
    for &strength in Strength::ALL {
        assert_eq!(played_by(strength, &setup, 10).first_snake().score(), 0, "{strength}");
        assert!(played_by(strength, &setup, 40).first_snake().is_alive(), "{strength}");
    }
}

#[test]
fn a_board_strewn_with_poison_still_pays() {
    let kinds = [FoodKind::new(), FoodKind::new().points(-5).keep(25)];
    let setup = Setup::new(20, 15).food_kinds(kinds).snake(Start::at((5, 7), Right).cells(3));
    for &strength in Strength::ALL {
        assert!(played_by(strength, &setup, 300).first_snake().score() >= 10, "{strength}");
        let duel = setup.clone().snake(Start::at((14, 7), Left).cells(3));
        let game = played_by(strength, &duel, 200);
        assert!(total_score(&game) > 0, "{strength}\n{game}");
    }
}

#[test]
fn a_reversing_food_is_judged_by_the_room_at_the_tail() {
    let reversing = with_kinds(9, 5, [FoodKind::new().reverses(true)]);
    let alley = reversing.walls([(0, 1), (1, 1), (2, 1)]);
    all_go(Left, &alley.clone().food((2, 0), 0).snake(Start::at((3, 0), Left).cells(5)));
    for &strength in Strength::ALL {
        let tail_in_alley = alley.clone().food((5, 0), 0).snake(Start::at((4, 0), Right).cells(5));
        assert_eq!(first_move(strength, &tail_in_alley), Down, "{strength}");
    }
}

#[test]
fn a_snake_bites_itself_only_when_it_must_and_then_as_little_as_it_can() {
    let zen = bare(8, 6).bite_cost(1);
    let hook = [(3, 3), (2, 3), (2, 2), (3, 2), (4, 2), (5, 2), (6, 2)];
    for &strength in Strength::ALL {
        let food_beyond = zen.clone().food((3, 1), 0).snake(Start::body(hook, Right));
        assert_ne!(first_move(strength, &food_beyond), Up, "{strength}");
    }
    let coil = [(3, 3), (2, 3), (2, 2), (3, 2), (4, 2), (4, 3), (4, 4), (3, 4), (2, 4), (1, 4)];
    all_go(Down, &zen.snake(Start::body(coil, Right)));
}

#[test]
fn with_no_food_a_snake_leaves_the_storm() {
    let storm = (0..5).flat_map(|x| (0..7).map(move |y| (x, y)));
    let setup = storm.fold(bare(9, 7).health(100), |setup, at| setup.hazard(at, 5));
    let setup = setup.snake(Start::at((1, 3), Up));
    for &strength in Strength::ALL {
        assert_eq!(played_by(strength, &setup, 20).first_snake().health(), Some(65), "{strength}");
    }
}

#[test]
fn every_strength_lasts_in_trails() {
    for &strength in Strength::ALL {
        let game = played_by(strength, &preset("trails"), 100);
        assert!(!game.is_over(), "{strength}\n{game}");
    }
}
