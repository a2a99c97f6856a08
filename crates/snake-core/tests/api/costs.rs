//! Memory, by a counting allocator. Time belongs to the benchmarks.

use crate::{bare, everything, start, wander};
use allocation_counter::measure;
use snake_core::{Direction::*, Edges, FoodKind, Game, Input, Mode, Setup, Start};

#[test]
fn a_warm_game_restarts_steps_copies_and_sums_without_allocating() {
    for setup in Mode::presets().map(|mode| mode.setup).chain([everything()]) {
        let mut game = start(setup.clone());
        let mut script = Vec::new();
        for _ in 0..500 {
            script.push(wander(&game));
            game.step_all(&script[script.len() - 1]);
        }
        let (checksum, mut copy) = (game.checksum(), game.clone());
        let mut play = || {
            game.restart(&setup, 0).unwrap();
            for inputs in &script {
                game.step_all(inputs);
                copy.clone_from(&game);
            }
            assert_eq!(copy.checksum(), checksum);
        };
        play();
        assert_eq!(measure(play).count_total, 0, "{setup:?}");
    }
}

#[test]
fn eating_long_lived_food_for_ever_takes_no_more_memory() {
    let kind = FoodKind::new().growth(0).keep(3).lifetime(u32::MAX);
    let mut game =
        start(bare(2, 2).edges(Edges::Wrap).food_kinds([kind]).snake(Start::at((0, 0), Right)));
    let mut eat = |ticks| (0..ticks).filter(|_| !game.step(Input::KeepGoing).is_empty()).count();
    eat(50);
    assert_eq!(measure(|| assert_eq!(eat(5000), 5000)).count_total, 0);
    assert_eq!(game.first_snake().score(), 5050);
}

fn largest() -> Setup {
    let board = Setup::new(4096, 4096).food_kinds([FoodKind::new().keep(25).lifetime(99)]);
    (0..255).fold(board, |setup, y| setup.snake(Start::at((9, y), Right).cells(10)))
}

#[test]
fn the_largest_game_fits_in_64_mb() {
    let memory = measure(|| assert!(start(largest()).step_all(&[]).len() >= 2 * 255));
    assert!(memory.bytes_max < 64_000_000, "{memory:?}");
}

#[test]
fn a_bad_setup_is_refused_before_the_board_is_allocated() {
    let overlapping = largest().walls([(9, 254)]);
    assert!(measure(|| assert!(Game::new(&overlapping, 0).is_err())).bytes_max < 200_000);
}

#[test]
fn more_snake_than_board_is_refused_before_it_is_all_laid_out() {
    let long = Start::at((4095, 0), Right).cells(4096);
    let heap = (0..255).fold(bare(4096, 2), |setup, _| setup.snake(long.clone()));
    assert!(measure(|| assert!(Game::new(&heap, 0).is_err())).bytes_max < 1_000_000);
}
