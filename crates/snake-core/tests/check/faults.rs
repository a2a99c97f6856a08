//! What a check finds with no property, and the tests that it refuses to pass.

use crate::*;
use snake_core::testing::Feature;
use snake_core::{AnyGame, Direction, Event, Game, Setup};
use std::cell::Cell;

#[test]
fn the_engine_alone_passes_with_every_feature() {
    let mut boards = Boards::new().snakes(1..=4).piece(BOX).piece(COIN);
    for feature in [Feature::Portals, Feature::Hazards, Feature::Wrap, Feature::Hold] {
        boards = boards.with(feature);
    }
    let coverage = seeded(plain, boards.settings(|setup| setup.health(6))).run();
    for name in ["Ate", "Died: head-on", "Died: starved", "B hit", "c entered", "c at the start"] {
        assert!(coverage.count(name) > 0, "{name}");
    }
    assert_eq!(coverage.count("B moved"), 0);
}

#[test]
fn a_panic_is_found_with_its_place() {
    let careless = |turn: &mut Turn<'_>, inputs: &[Input]| {
        turn.step_all(inputs);
        turn.first_snake().head().expect("it has a head");
        Ok(())
    };
    let text = failure_of(seeded(careless, Boards::new()));
    assert_says(&text, "the mechanic panicked: it has a head at ");
    assert_says(&text, "faults.rs:");
    assert_says(&text, "; snake 0 died");
}

#[test]
fn an_error_fails_unless_it_is_allowed() {
    fn dig(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
        turn.apply(Edit::RemoveWall { at: (0, 0).into() })?;
        plain(turn, inputs)
    }
    let allowing =
        |is_meant: fn(EditError) -> bool| seeded(dig, Boards::new()).allow_error(is_meant);
    let text = failure_of(allowing(|error| error == EditError::NoEmptyCell));
    assert_says(&text, "returned an error: (0, 0) does not hold");
    let coverage = allowing(|error| matches!(error, EditError::NothingToRemove(_))).run();
    assert!(coverage.count("refused") > 0 && coverage.count("WallRemoved") > 0);
}

#[test]
fn a_turn_that_never_ends_is_stopped() {
    let steps_after_the_end = |turn: &mut Turn<'_>, inputs: &[Input]| {
        while turn.first_snake().score() < 100 {
            turn.step_all(inputs);
        }
        Ok(())
    };
    let repeats_a_refusal = |turn: &mut Turn<'_>, _: &[Input]| {
        while turn.apply(Edit::RemoveWall { at: (-1, 0).into() }).is_err() {}
        Ok(())
    };
    assert_says(&failure_of(seeded(steps_after_the_end, Boards::new())), "loop for ever");
    assert_says(&failure_of(seeded(repeats_a_refusal, Boards::new())), "loop for ever");
}

#[test]
fn state_outside_the_game_is_found() {
    let calls = Cell::new(0);
    let counting = |turn: &mut Turn<'_>, inputs: &[Input]| {
        calls.set(calls.get() + 1);
        turn.apply(Edit::SetCounter { counter: COINS, value: calls.get() })?;
        plain(turn, inputs)
    };
    assert_says(&failure_of(seeded(counting, Boards::new())), "differs when played a second time");
}

#[test]
fn reading_what_undo_and_loading_forget_is_found() {
    let remembering = |turn: &mut Turn<'_>, inputs: &[Input]| {
        let game: &AnyGame = turn;
        let ate_last_turn = game.events().iter().any(|event| matches!(event, Event::Ate { .. }));
        turn.apply(Edit::SetCounter { counter: COINS, value: ate_last_turn.into() })?;
        plain(turn, inputs)
    };
    assert_says(&failure_of(seeded(remembering, Boards::new())), "differs when played after undo");
}

#[test]
fn turns_that_do_nothing_do_not_upset_undo() {
    let ignores_up = |turn: &mut Turn<'_>, inputs: &[Input]| {
        if inputs[0] == Direction::Up.into() { Ok(()) } else { plain(turn, inputs) }
    };
    let inputs = [Direction::Up, Direction::Right, Direction::Up, Direction::Down].map(Input::Go);
    let turns = Vec::from_iter(inputs.chunks(1));
    let coverage = seeded(ignores_up, Boards::exactly(Setup::classic(), 0, &turns)).run();
    assert_eq!(coverage.count("Entered"), 2);
}

#[test]
fn a_test_that_tests_nothing_fails() {
    let idle = |_: &mut Turn<'_>, _: &[Input]| Ok(());
    let ending = |turn: &mut Turn<'_>, _: &[Input]| turn.apply(Edit::End { winner: None });
    let skip = |_: &Played<'_>| Err(TestCaseError::reject("no"));
    let on_plain = || seeded(plain, Boards::new());

    assert_says(&failure_of(seeded(idle, Boards::new())), "no turn changed the game");
    assert_says(&failure_of(seeded(ending, Boards::new())), "every game ended on its first turn");
    seeded(ending, Boards::new()).turns(1).run();
    assert_says(&failure_of(on_plain().cases(0)), "no turn was played");
    let second_skips = on_plain().property(|_| Ok(())).property(skip);
    assert_says(&failure_of(second_skips), "property 2 skipped every turn");
    assert_says(
        &failure_of(on_plain().must_see("Ate").must_see("jumped")),
        "\"jumped\" never came up",
    );
    let refuses_all = Check::differential(Boards::new(), |_, _| Err(TestCaseError::reject("no")));
    assert_says(&failure_of(refuses_all), "skipped every game");
}

#[test]
fn a_label_is_counted_once_a_turn() {
    let label_meals = |turn: &Played<'_>| {
        if turn.events.iter().any(|event| matches!(event, Event::Ate { .. })) {
            turn.label("meal");
            turn.label("meal");
        }
        Ok(())
    };
    let coverage = seeded(plain, Boards::new()).property(label_meals).must_see("meal").run();
    assert_eq!(coverage.count("meal"), coverage.count("Ate"));
}

#[test]
fn a_simulator_that_drifts_is_found_in_a_few_ticks() {
    // It grows for its first meal alone, so no single tick shows the fault.
    let check = Check::differential(Boards::new(), |start, ticks| {
        let mut length = start.first_snake().length();
        for tick in ticks.iter().filter(|tick| tick.after.first_snake().is_alive()) {
            assert!(tick.after.foods().len() <= tick.before.foods().len());
            if tick.after.foods().len() < start.foods().len() {
                length = start.first_snake().length() + 1;
            }
            prop_assert_eq!(length, tick.after.first_snake().length());
        }
        Ok(())
    });
    let failure = check.cases(100).seed(0).try_run().unwrap_err();
    assert_says(&failure.to_string(), "the comparison failed");
    assert!((2..=3).contains(&failure.inputs().len()), "{failure}");
}

#[test]
fn a_differential_test_counts_only_the_ticks_that_it_shows() {
    let shown = Cell::new(0);
    let count_ticks = |_: &Game, ticks: &[Played<'_>]| {
        shown.set(shown.get() + ticks.len() as u64);
        Ok(())
    };
    let coverage = Check::differential(Boards::new(), count_ticks).cases(20).run();
    assert_eq!(coverage.turns(), shown.get());
}
