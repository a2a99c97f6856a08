//! Rewinding a recorder.

use crate::{bare, mechanics::gamble, start};
use snake_core::{
    Direction::*, Edges, Edit, EditError, FoodKind, Game, Input, Pos, RandomFn, Recorder, Setup,
    Start, Turn,
};
use std::{cell::Cell, rc::Rc};

#[test]
fn a_rewound_recorder_is_one_that_never_went_further() {
    let mut recorder = Recorder::new(start(Setup::classic()));
    recorder.apply(Edit::PlaceWall { at: Pos::new(0, 0) }).unwrap();
    let mut replays = vec![recorder.to_replay()];
    for input in [Up.into(), Input::Hold, Left.into(), Down.into(), Input::Hold] {
        recorder.play(&gamble, &[input]).unwrap();
        replays.push(recorder.to_replay());
    }
    while let Some(replay) = replays.pop() {
        recorder.rewind(replay.turns());
        assert_eq!(recorder.to_replay(), replay);
        assert_eq!(replay.verify().as_ref(), Ok(recorder.game()));
    }
}

#[test]
fn undo_brings_back_a_game_that_had_ended_even_after_loading() {
    let mut recorder = Recorder::new(start(Setup::classic()));
    while !recorder.game().is_over() {
        recorder.step(Up);
    }
    let mut resumed = Recorder::resume(recorder.to_replay()).unwrap();
    resumed.rewind(resumed.turns() - 1);
    assert_eq!(resumed.game().first_snake().head(), Some(Pos::new(15, 0)));
    assert!(resumed.game().events().is_empty());
    resumed.step(Left);
    assert!(resumed.to_replay().verify().unwrap().first_snake().is_alive());
}

#[test]
fn a_turn_that_does_nothing_is_nothing_to_undo() {
    let mut recorder = Recorder::new(start(Setup::classic()));
    let ignore = |_: &mut Turn<'_>, _: &[Input]| Ok::<(), EditError>(());
    recorder.play(&ignore, &[]).unwrap();
    assert_eq!(recorder.turns(), 0);
}

/// Every tick of this game draws once, so the generator's calls count the ticks that are played.
#[test]
fn a_rewind_plays_no_more_ticks_in_a_long_game_than_in_a_short_one() {
    let ticks_to_rewind = |length: u64, to: u64| {
        let calls = Rc::new(Cell::new(0));
        let counted = Rc::clone(&calls);
        let rng = RandomFn(move || {
            counted.set(counted.get() + 1);
            u64::MAX
        });
        let seldom = FoodKind::new().keep(0).chance_per_million(1);
        let setup = bare(8, 8).edges(Edges::Wrap).food_kinds([seldom]).snake(Start::at((0, 0), Up));
        let mut recorder = Recorder::new(Game::with_rng(&setup, rng).unwrap());
        for _ in 0..length {
            recorder.step(Up);
        }
        assert_eq!(calls.replace(0), length);
        recorder.rewind(to);
        assert_eq!(recorder.game().tick(), to);
        calls.get()
    };
    for length in [2_000, 200_000] {
        for to in [1, length / 2, length - 1] {
            assert!(ticks_to_rewind(length, to) < 1024, "{to} of {length}");
        }
    }
}
