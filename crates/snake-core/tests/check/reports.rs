//! How a failure shrinks, and what is printed and written of it.

use crate::*;
use snake_core::testing::Failure;
use snake_core::{Game, Replay, Setup};
use std::{fs, panic};

fn lost_coin(boards: Boards, seed: u64) -> Failure {
    seeded(leaky_purse, boards).property(no_coin_is_lost).seed(seed).try_run().unwrap_err()
}

fn start_of(failure: &Failure) -> &Game {
    failure.replay().unwrap().start()
}

#[test]
fn the_pasted_test_is_what_a_failure_prints() {
    let (_, pasted) = include_str!("pasted.rs").split_once("#[rustfmt::skip]\n").unwrap();
    assert_says(&lost_coin(Boards::new().piece(COIN), 0).to_string(), pasted.trim_end());
}

#[test]
fn a_closure_gets_boards_to_paste() {
    let check =
        seeded(leaky_purse, Boards::new().piece(COIN)).property(|_| Err(TestCaseError::fail("no")));
    let text = failure_of(check);
    assert_says(&text, "give it these boards:\n\nlet boards = {");
    assert!(!text.contains("#[test]"));
}

#[test]
fn a_failure_shrinks_and_plays_again_with_its_dice() {
    for seed in 0..10 {
        let failure = lost_coin(Boards::new().piece(COIN), seed);
        let start = start_of(&failure);
        assert!(start.width() * start.height() <= 6, "{failure}");
        assert!(failure.inputs().len() <= 2, "{failure}");

        let turns = Vec::from_iter(failure.inputs().iter().map(Vec::as_slice));
        let again = lost_coin(Boards::exactly(start.to_setup(), start.seed(), &turns), 0);
        assert_eq!(again.replay(), failure.replay());
    }
}

#[test]
fn a_seed_decides_the_run() {
    let with_seed = |seed| lost_coin(Boards::new().piece(COIN), seed).to_string();
    assert_eq!(with_seed(1), with_seed(1));
    let table = |seed| seeded(plain, Boards::new()).seed(seed).run().to_string();
    assert_ne!(table(1), table(2));
}

#[test]
fn shrinking_keeps_to_the_order() {
    let boards = Boards::new()
        .size(4..=7, 3..=7)
        .snakes(2..=3)
        .length(2..=4)
        .pieces(BOX, 2..=4)
        .counter(COINS, 3..=9);
    let failure = seeded(plain, boards).property(|_| Err(TestCaseError::fail("no"))).try_run();
    let failure = failure.unwrap_err();
    let start = start_of(&failure);
    assert_eq!([start.width(), start.height(), start.counter(COINS)], [4, 3, 3], "{failure}");
    assert_eq!(Vec::from_iter(start.snakes().map(|snake| snake.length())), [2, 2]);
    assert_eq!(start.pieces().len(), 2);
}

#[test]
fn a_failure_in_a_large_level_is_cropped() {
    let level = Setup::classic().piece((16, 10), COIN).walls((0..30).map(|x| (x, 0)));
    let failure = lost_coin(Boards::around(Just(level), 3), 0);
    assert!(start_of(&failure).width() * start_of(&failure).height() <= 9, "{failure}");
}

#[test]
fn a_run_writes_the_replay_that_it_names() {
    let run = || seeded(leaky_purse, Boards::new().piece(COIN)).property(no_coin_is_lost).run();
    let message = *panic::catch_unwind(run).unwrap_err().downcast::<String>().unwrap();
    let (_, path) = message.split_once("snake replay ").unwrap();
    let replay: Replay =
        Replay::from_bytes(&fs::read(path.trim().trim_matches('"')).unwrap()).unwrap();
    let end = replay.verify().unwrap();
    assert!(end.pieces().len() < replay.start().pieces().len());
    assert_eq!(end.counter(COINS), 0);
}
