//! What the search does when every move loses to best play.

use crate::{bare, preset};
use snake_bot::{Opponent, Player, Search, Strength};
use snake_core::{Direction, Direction::*, FoodKind, Game, HeadOn, Input, Setup, Start};

/// The first snake is at (6,4). To the right is its own tail, where a longer rival has an even chance
/// of meeting it. To the left nothing can happen on this tick, though rivals could close in later.
fn between_a_head_on_and_a_squeeze() -> Setup {
    preset("arena")
        .without_snakes()
        .food_kinds([FoodKind::new().keep(0)])
        .food((0, 0), 0)
        .snake(Start::body([(6, 4), (6, 3), (7, 3), (7, 4)], Down))
        .snake(Start::body([(4, 6), (4, 7), (3, 7), (2, 7), (1, 7)], Up))
        .snake(Start::body([(4, 2), (3, 2), (3, 1), (2, 1)], Right))
        .snake(Start::body([(7, 5), (6, 5), (6, 6), (7, 6), (7, 7)], Right))
}

/// The same game on a board that the compact position refuses, so that copies are searched.
fn with_far_portals(setup: Setup) -> Setup {
    setup.portals((0, 10), (10, 10))
}

fn assert_chosen(setup: &Setup, budgets: impl IntoIterator<Item = u64>, expected: Direction) {
    let game = Game::new(setup, 0).unwrap();
    let me = game.first_snake().id();
    for nodes in budgets {
        assert_eq!(Search::new(nodes).choose(&game, me), Input::Go(expected), "{nodes} nodes");
    }
    assert_eq!(Opponent::new(Strength::Hard).choose(&game, me), Input::Go(expected));
}

#[test]
fn it_takes_no_needless_risk_wherever_its_budget_runs_out() {
    let setup = between_a_head_on_and_a_squeeze();
    assert_chosen(&setup, (0..400).chain([1_000, 100_000]), Left);
    assert_chosen(&with_far_portals(setup), (0..200).chain([1_000, 100_000]), Left);
}

#[test]
fn a_head_on_that_may_not_come_is_better_than_a_sure_trap() {
    // Up is a blind alley of three cells, and the longer rival could meet us to the right.
    let setup = bare(11, 11)
        .head_on(HeadOn::LongerWins)
        .walls([(1, 0), (1, 1), (1, 2)])
        .snake(Start::at((0, 3), Up).cells(4))
        .snake(Start::at((2, 3), Left).cells(5));
    assert_chosen(&setup, [2_000], Right);
    assert_chosen(&with_far_portals(setup), [2_000], Right);
}

#[test]
fn a_head_on_that_may_not_come_is_better_than_starving() {
    // The only food is to the right, where the longer rival could meet us.
    let setup = bare(11, 11)
        .head_on(HeadOn::LongerWins)
        .health(100)
        .food((4, 3), 0)
        .snake(Start::at((3, 3), Up).cells(3).health(2))
        .snake(Start::at((5, 3), Left).cells(5));
    assert_chosen(&setup, [2_000], Right);
}

#[test]
fn of_two_risks_it_takes_the_smaller() {
    // We must turn. The rival on the left has three moves, and the wall leaves the other only two.
    let setup = bare(11, 11)
        .head_on(HeadOn::LongerWins)
        .walls([(5, 4), (7, 4)])
        .snake(Start::at((5, 5), Up).cells(3))
        .snake(Start::at((3, 5), Right).cells(4))
        .snake(Start::at((7, 5), Left).cells(4));
    assert_chosen(&setup, [2_000], Left);
}
