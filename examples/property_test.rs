//! Property-tests a mechanic of one's own, and shows a planted bug shrinking to a tiny board.
//!
//! `cargo run --example property_test`. In a crate of your own, use the `proptest!` macro.

use proptest::{prelude::*, test_runner::*};
use snake_core::{
    Cause, Cell, Game, Input, Pos, Snake,
    testing::{Checker, positions_with_living, setups_with},
};

/// Finds the cell that a snake is about to enter.
type LookAhead = fn(&Game, Snake<'_>) -> Option<Pos>;

fn look_ahead(game: &Game, snake: Snake<'_>) -> Option<Pos> {
    game.neighbour(snake.head()?, snake.facing())
}

/// The planted bug: it knows nothing of wrapped edges and portals.
fn look_ahead_naively(_: &Game, snake: Snake<'_>) -> Option<Pos> {
    let head = snake.head()?;
    let (dx, dy) = snake.facing().offset();
    Some(Pos::new(head.x + dx, head.y + dy))
}

/// The mechanic: a snake that is about to hit a wall stops instead.
fn step_with_brakes(game: &mut Game, look: LookAhead) {
    let mut inputs = Vec::new();
    for snake in game.snakes() {
        let ahead = look(game, snake).and_then(|at| game.cell(at));
        inputs.push(if ahead == Some(Cell::Wall) { Input::Hold } else { Input::KeepGoing });
    }
    game.step_all(&inputs);
}

/// The property. The checker also holds the tick to the engine's own invariants.
fn nobody_hits_a_wall(mut game: Game, look: LookAhead) -> TestCaseResult {
    let mut checker = Checker::new(&game);
    step_with_brakes(&mut game, look);
    checker.check(&game)?;
    prop_assert!(game.remains().all(|dead| dead.cause != Cause::Wall), "a snake hit a wall");
    Ok(())
}

/// Tries 1,000 positions, and gives the smallest in which the property fails, if it does.
fn find_failure(look: LookAhead) -> Option<TestError<Game>> {
    let config = Config {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..Config::default()
    };
    // Health is off, since a snake that starves hits no wall.
    let setups = setups_with(|rules| rules.health = None);
    // One snake must be alive, or nothing is tested.
    let games = positions_with_living(setups, 1);
    let result = TestRunner::new(config).run(&games, |game| nobody_hits_a_wall(game, look));
    result.err()
}

fn main() {
    assert_eq!(find_failure(look_ahead), None);
    println!("The brakes work in 1,000 positions.");

    let Some(TestError::Fail(reason, game)) = find_failure(look_ahead_naively) else {
        panic!("the planted bug was not found");
    };
    println!("With the planted bug, {reason}\nPaste this into a test:\n{game:?}");
    assert!(game.width() * game.height() <= 16, "it did not shrink");
}
