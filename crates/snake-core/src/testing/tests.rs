//! A real game never breaks an invariant, so these change what was observed of one.

use super::{
    Checker, invariants::*, observed::ObservedGame, positions, positions_with_living, setups,
    setups_with, verdict::Verdict,
};
use crate::{Cell, Direction::*, Edit, Event, Food, Game, Outcome, Pos, Setup, Start, Storm};
use alloc::string::ToString;
use proptest::{prelude::*, test_runner::*};

fn game() -> Game {
    let snake = Start::at((2, 0), Right).cells(3);
    Game::new(&Setup::new(6, 3).health(9).food((3, 0), 0).snake(snake), 0).unwrap()
}

fn check(before: &ObservedGame, after: &ObservedGame) -> Verdict {
    check_position(after).and_then(|()| check_change(before, after))
}

fn add_food(game: &mut ObservedGame, life: Option<u32>) {
    let food = Food { at: Pos::new(5, 2), kind: 0, life };
    game.foods.push(food);
    game.cells.insert(food.at, Cell::Food(food));
    game.events.push(Event::FoodPlaced { at: food.at, kind: 0 });
}

#[test]
fn each_invariant_can_fail() {
    type Spoil = fn(&mut ObservedGame, &mut ObservedGame);
    let faults: [(&str, Spoil); 25] = [
        ("is broken at", |_, after| after.snakes[0].body.swap(2, 3)),
        ("faces the wrong way", |_, after| after.snakes[0].facing = Down),
        ("plus what it is owed", |_, after| after.snakes[0].owed = 1),
        ("health is out of range", |_, after| after.snakes[0].health = Some(10)),
        ("health is out of range", |_, after| after.snakes[0].health = Some(0)),
        ("holds two things", |_, after| after.foods[0].at = Pos::new(1, 0)),
        ("cells disagree", |_, after| after.foods.clear()),
        ("after the end", |before, _| before.outcome = Some(Outcome::TickLimit)),
        ("not the one announced", |_, after| after.outcome = Some(Outcome::TickLimit)),
        ("an edit ended", |before, after| {
            before.tick = after.tick;
            after.outcome = Some(Outcome::TickLimit);
            after.events.push(Event::Ended { outcome: Outcome::TickLimit });
        }),
        ("does not fit the board", |_, after| after.rules.food_kinds[0].points = 2),
        ("ate nothing", |_, after| after.events.retain(|e| !matches!(e, Event::Ate { .. }))),
        ("do not rebuild", |_, after| after.events.truncate(2)),
        ("do not rebuild", |_, after| after.hazards.extend([(Pos::new(0, 0), 1)])),
        ("unannounced", |before, _| before.snakes.clear()),
        ("length should be 5", |_, after| after.rules.food_kinds[0].growth = 2),
        ("score should be 1", |_, after| after.snakes[0].score = 0),
        ("out of order", |_, after| after.events.swap(1, 2)),
        ("do not rebuild", |_, after| {
            let snake = after.snakes[0].id;
            after.events[0] = Event::Entered { snake, at: Pos::new(3, 0), facing: Down };
        }),
        ("does not fit the board", |_, after| {
            after.events.push(Event::FoodMoved { from: Pos::new(3, 0), to: Pos::new(1, 2) });
        }),
        ("length should be 2", |_, after| after.rules.food_kinds[0].shrink = 2),
        ("no rule calls for", |_, after| {
            after.events.insert(2, Event::Resized { snake: after.snakes[0].id, length: 4 });
        }),
        ("outlived", |_, after| add_food(after, Some(0))),
        ("too few foods", |_, after| after.rules.food_kinds[0].keep = 2),
        ("too many foods", |_, after| add_food(after, None)),
    ];
    let mut game = game();
    let before = ObservedGame::of(&game);
    game.step(Right);
    let after = ObservedGame::of(&game);
    assert_eq!(check(&before, &after), Ok(()));
    for (expected, spoil) in faults {
        let mut before = before.clone();
        let mut after = after.clone();
        spoil(&mut before, &mut after);
        let fault = check(&before, &after).expect_err(expected);
        assert!(fault.contains(expected), "{fault:?} should say {expected:?}");
    }
}

#[test]
fn a_change_that_the_checker_was_not_shown_is_a_violation() {
    let mut game = game();
    let mut checker = Checker::new(&game);
    game.step(Down);
    game.step(Down);
    let fault = checker.check(&game).unwrap_err().to_string();
    assert!(fault.starts_with("tick 2: a change was not shown: there were 2 ticks and 0 edits"));
    game.apply(Edit::PlaceWall { at: Pos::new(5, 2) }).unwrap();
    game.step(Right);
    assert_eq!(checker.clone().check_changes(&game), Ok(()));
    assert!(checker.check(&game).unwrap_err().to_string().contains("1 ticks and 1 edits"));
    game.step(Right);
    assert_eq!(checker.check(&game), Ok(()));
    assert!(game.apply(Edit::RemoveWall { at: Pos::new(0, 0) }).is_err());
    assert_eq!(checker.check(&game), Ok(()), "a refused edit is no change");
}

#[test]
fn growth_that_saturates_is_no_violation() {
    let mut game = game();
    game.apply(Edit::Grow { snake: game.first_snake().id(), cells: u32::MAX }).unwrap();
    let mut checker = Checker::new(&game);
    game.step(Right);
    assert_eq!(checker.check(&game), Ok(()));
}

fn runner() -> TestRunner {
    let config = Config { failure_persistence: None, ..Config::default() };
    TestRunner::new(Config { rng_seed: RngSeed::Fixed(0), max_shrink_iters: 10_000, ..config })
}

#[test]
fn setups_are_valid_and_positions_are_in_progress() {
    runner().run(&setups(), |setup| Ok(Game::new(&setup, 0).map(drop)?)).unwrap();
    let in_progress = |game: Game| {
        prop_assert!(!game.is_over());
        Ok(())
    };
    runner().run(&positions(setups()), in_progress).unwrap();
}

#[test]
fn a_position_shrinks_to_the_smallest_game() {
    let failure = runner().run(&positions(setups()), |_| Err(TestCaseError::fail("always")));
    let Err(TestError::Fail(_, game)) = failure else { panic!("{failure:?}") };
    assert_eq!(game.to_string(), "^.\n..");
    assert_eq!(game.tick(), 0);
}

#[test]
fn a_pinned_setting_holds_and_its_setups_are_valid() {
    let pins: [fn(&mut crate::Rules); 5] = [
        |rules| rules.health = None,
        |rules| rules.edges = crate::Edges::Solid,
        |rules| rules.food_kinds.truncate(1),
        |rules| rules.storm = Some(Storm::new(2, 3)),
        |rules| rules.corpse_food = Some(2),
    ];
    for pin in pins {
        let holds = |setup: Setup| {
            let mut pinned = Game::new(&setup, 0)?.rules().clone();
            pin(&mut pinned);
            prop_assert_eq!(&pinned, setup.rules());
            Ok(())
        };
        runner().run(&setups_with(pin), holds).unwrap();
    }
}

#[test]
fn a_given_number_of_snakes_live() {
    for living in [1, 2, 5] {
        let all_live = |game: Game| {
            prop_assert_eq!(game.snakes().len(), living);
            prop_assert!(game.snakes().all(|snake| snake.is_alive()));
            Ok(())
        };
        runner().run(&positions_with_living(setups(), living), all_live).unwrap();
    }
}

#[test]
fn what_a_position_prints_plays_as_it_does() {
    let plays_alike = |mut game: Game| {
        let mut pasted = Game::new(&game.to_setup(), 0)?;
        for _ in 0..5 {
            prop_assert_eq!(pasted.step_all(&[]), game.step_all(&[]));
        }
        Ok(())
    };
    runner().run(&positions(setups()), plays_alike).unwrap();
}
