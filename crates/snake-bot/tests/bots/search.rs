//! `Search`: its budget, its deadline and its strength.

use crate::{Contest, Record, bare, play, preset, seeded};
use proptest::prelude::*;
use snake_bot::{Player, Search};
use snake_core::testing::{positions, setups};
use snake_core::{Direction::*, Edit, Game, HeadOn, Outcome, Start};

/// `arena` with this many of its snakes.
fn arena(snakes: usize, seed: u64) -> Game {
    let mut game = Game::new(&preset("arena"), seed).unwrap();
    for snake in Vec::from_iter(game.snakes().skip(snakes).map(|snake| snake.id())) {
        game.apply(Edit::Kill { snake }).unwrap();
    }
    game
}

#[test]
fn it_keeps_to_its_nodes_and_looks_further_with_more() {
    for game in [arena(2, 0), arena(4, 0), Game::new(&preset("swarm"), 0).unwrap()] {
        let decide =
            |nodes| Search::new(nodes).choose_until(&game, game.first_snake().id(), || false);
        let none = decide(0);
        let few = decide(100);
        let many = decide(3_000);
        assert_eq!([none.nodes, few.nodes, many.nodes], [0, 100, 3_000]);
        assert!(none.depth == 0 && few.depth > 0 && many.depth > few.depth, "{few:?} {many:?}");
    }
}

#[test]
fn the_caller_is_asked_every_16_nodes_and_obeyed() {
    let game = arena(2, 0);
    let mut asked = 0;
    let decision = Search::new(u64::MAX).choose_until(&game, game.first_snake().id(), || {
        asked += 1;
        asked > 10
    });
    assert_eq!(asked, 11);
    assert_eq!(decision.nodes, 160);
}

#[test]
fn it_stops_by_itself_once_it_sees_a_win() {
    // The rival runs along the edge, and the longer snake beside it cuts it off.
    let setup = bare(7, 5)
        .head_on(HeadOn::LongerWins)
        .snake(Start::at((4, 1), Right).cells(5))
        .snake(Start::at((4, 0), Right).cells(3));
    let mut game = Game::new(&setup, 0).unwrap();
    let me = game.first_snake().id();
    assert!(Search::new(u64::MAX).choose_until(&game, me, || false).nodes < 500);
    play(&mut game, &mut Search::new(1_000), 4);
    assert_eq!(game.outcome(), Some(Outcome::LastAlive(me)));
}

#[test]
fn ten_times_the_budget_wins_more() {
    let mut record = Record::default();
    for seed in 0..12 {
        for seat in [0, 1] {
            let contest = Contest { challenger: Search::new(200), seat, holder: Search::new(20) };
            record.play(arena(2, seed), contest, 1_000);
        }
    }
    assert!(record.wins >= 12 && record.wins * 2 >= record.losses * 3, "{record:?}");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_is_left_in_its_table_changes_no_move(game in positions(setups())) {
        let me = game.first_snake().id();
        let mut used = Search::new(300);
        used.choose(&arena(4, 0), me);
        used.choose(&game, me);
        let fresh = Search::new(300).choose_until(&game, me, || false);
        prop_assert_eq!(used.choose_until(&game, me, || false), fresh);
    }
}
