//! Memory, by a counting allocator. Time belongs to the benchmarks.

use crate::{bare, everything, start, version_2::twisted_mode, wander, with_snakes};
use allocation_counter::measure;
use snake_core::{
    Direction::*, Edges, Edit, FoodKind, Game, Input, Mode, Playback, Recorder, Setup, SetupError,
    Start,
};

#[test]
fn a_warm_game_restarts_steps_copies_and_sums_without_allocating() {
    for setup in Mode::presets().map(|mode| mode.setup).chain([everything(), twisted_mode().setup])
    {
        let mut game = start(setup.clone());
        let mut script = Vec::new();
        for _ in 0..500 {
            let inputs = wander(&game);
            game.step_all(&inputs);
            script.push(inputs);
        }
        let checksum = game.checksum();
        let mut copy = game.clone();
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
    let mut eat = |meals| {
        for _ in 0..meals {
            game.step(Input::KeepGoing);
        }
    };
    eat(50);
    assert_eq!(measure(|| eat(5000)).count_total, 0);
    assert_eq!(game.first_snake().score(), 5050);
}

fn largest() -> Setup {
    let board = Setup::new(4096, 4096).food_kinds([FoodKind::new().keep(25).lifetime(99)]);
    with_snakes(board, (0..255).map(|y| Start::at((9, y), Right).cells(10)))
}

#[test]
fn the_largest_game_fits_in_64_mb() {
    let memory = measure(|| {
        let mut game = start(largest());
        game.step_all(&[]);
        assert!(game.events().len() >= 2 * 255);
    });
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
    let heap = with_snakes(bare(4096, 2), vec![long; 255]);
    assert!(measure(|| assert!(Game::new(&heap, 0).is_err())).bytes_max < 1_000_000);
}

#[test]
fn a_body_is_not_traced_through_portals_that_share_a_cell() {
    let setup = bare(8, 2).portals((1, 0), (3, 0)).portals((3, 0), (6, 0));
    let setup = setup.snake(Start::at((7, 0), Right).cells(4_000_000));
    let refusal = || assert_eq!(Game::new(&setup, 0), Err(SetupError::Overlap((3, 0).into())));
    assert!(measure(refusal).bytes_max < 10_000);
}

#[test]
fn a_body_that_runs_out_of_board_is_refused_before_it_is_laid_out() {
    // Portals lead from the start of each row to the end of the next but one.
    let mut setup = bare(1000, 1002);
    for y in (0..1000).step_by(2) {
        setup = setup.portals((0, y), (999, y + 2));
    }
    let setup = setup.snake(Start::at((998, 0), Right).cells(u32::MAX));
    let refusal = || assert_eq!(Game::new(&setup, 0), Err(SetupError::OffBoard((-1, 1000).into())));
    assert!(measure(refusal).bytes_max < 100_000);
}

#[test]
fn a_replay_with_many_edits_in_a_tick_plays_in_memory_that_follows_the_board() {
    let long = Start::at((511, 0), Right).cells(512);
    let mut recorder = Recorder::new(start(bare(512, 2).endless(true).snake(long.clone())));
    let snake = recorder.game().first_snake().id();
    recorder.step(Input::Hold);
    for _ in 0..1000 {
        recorder.apply(Edit::Kill { snake }).unwrap();
        assert_eq!(recorder.game().remains().last().unwrap().body.len(), 512);
        recorder.apply(Edit::Revive { snake, start: long.clone() }).unwrap();
    }
    let replay = recorder.to_replay();
    let memory = measure(|| {
        let mut playback = Playback::new(replay).unwrap();
        let mut changes = 0;
        assert!(playback.step_with(|_| changes += 1));
        assert!(!playback.step_with(|_| changes += 1));
        assert_eq!(changes, 2001);
        playback.seek(0);
        playback.seek(1);
    });
    assert!(memory.bytes_max < 300_000, "{memory:?}");
}
