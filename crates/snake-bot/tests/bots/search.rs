use crate::{bare, play, preset, seeded};
use proptest::prelude::*;
use snake_bot::{Player, Search};
use snake_core::testing::{positions, setups};
use snake_core::{Direction::*, Edit, Game, HeadOn, Input, Outcome, Start};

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
        let [none, few, many] = [0, 100, 3_000].map(decide);
        assert_eq!([none.nodes, few.nodes, many.nodes], [0, 100, 3_000]);
        assert!(none.depth == 0 && few.depth > 0 && many.depth > few.depth, "{few:?} {many:?}");
    }
}

#[test]
fn the_caller_is_asked_every_16_nodes_and_obeyed() {
    let (game, mut asked) = (arena(2, 0), 0);
    let decision = Search::new(u64::MAX).choose_until(&game, game.first_snake().id(), || {
        asked += 1;
        asked > 10
    });
    assert_eq!((asked, decision.nodes), (11, 160));
}

#[test]
fn it_stops_by_itself_once_it_sees_a_win() {
    // The rival runs along the edge, and the longer snake beside it cuts it off.
    let setup = (bare(7, 5).head_on(HeadOn::LongerWins))
        .snake(Start::at((4, 1), Right).cells(5))
        .snake(Start::at((4, 0), Right).cells(3));
    let mut game = Game::new(&setup, 0).unwrap();
    let me = game.first_snake().id();
    assert!(Search::new(u64::MAX).choose_until(&game, me, || false).nodes < 500);
    play(&mut game, &mut [&mut Search::new(1_000), &mut Search::new(1_000)], 4);
    assert_eq!(game.outcome(), Some(Outcome::LastAlive(me)));
}

#[test]
fn a_head_on_that_may_not_come_is_better_than_a_sure_trap() {
    // Up is a blind alley of three cells, and the longer rival could meet us to the right.
    let walls = [(1, 0), (1, 1), (1, 2)];
    let setup = (bare(8, 7).head_on(HeadOn::LongerWins).walls(walls))
        .snake(Start::at((0, 3), Up).cells(4))
        .snake(Start::at((2, 3), Left).cells(5));
    let game = Game::new(&setup, 0).unwrap();
    assert_eq!(Search::new(2_000).choose(&game, game.first_snake().id()), Input::Go(Right));
}

#[test]
fn ten_times_the_budget_wins_more() {
    let mut wins = [0; 2];
    for (seed, side) in (0..12).flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let mut game = arena(2, seed);
        let [first, second] =
            &mut [0, 1].map(|seat| Search::new(if seat == side { 200 } else { 20 }));
        play(&mut game, &mut [first, second], 1_000);
        if let Some(winner) = game.outcome().and_then(Outcome::winner) {
            wins[usize::from(winner.index() != side)] += 1;
        }
    }
    assert!(wins[0] >= 12 && wins[0] * 2 >= wins[1] * 3, "{wins:?}");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_is_left_in_its_table_changes_no_move(game in positions(setups())) {
        let (me, mut used) = (game.first_snake().id(), Search::new(300));
        used.choose(&arena(4, 0), me);
        used.choose(&game, me);
        let fresh = Search::new(300).choose_until(&game, me, || false);
        prop_assert_eq!(used.choose_until(&game, me, || false), fresh);
    }
}
