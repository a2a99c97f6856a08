//! One call that tests a mechanic.

mod audit;
mod coverage;
mod explore;
mod failure;
mod panics;
mod paste;
mod played;
mod shrink;
mod steer;
mod subject;

pub use coverage::Coverage;
pub use failure::Failure;
pub use played::Played;

use super::{Boards, boards::Source, dice::Dice};
use crate::{EditError, Game, Input, Mechanic, Turn};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::fmt;
use paste::Names;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestCaseResult, TestRunner};
use subject::Subject;

/// Tests a mechanic on generated boards, and checks a property after each of its turns.
///
/// It is short for `Check::new(mechanic, boards).property(property).run()`: see [`Check`].
///
/// ```
/// use proptest::prelude::*;
/// use snake_core::testing::{Boards, check};
/// use snake_core::{Edit, EditError, Input, Turn};
///
/// /// Every move is worth a point.
/// fn mileage(turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
///     turn.step_all(inputs);
///     turn.apply(Edit::Score { snake: turn.first_snake().id(), points: 1 })
/// }
///
/// check(mileage, Boards::new(), |turn| {
///     prop_assume!(!turn.after.is_over());
///     prop_assert!(turn.after.first_snake().score() > turn.before.first_snake().score());
///     Ok(())
/// });
/// ```
///
/// # Panics
///
/// As [`Check::run`].
#[track_caller]
pub fn check(
    mechanic: impl Mechanic,
    boards: Boards,
    property: impl Fn(&Played<'_>) -> TestCaseResult,
) -> Coverage {
    Check::new(mechanic, boards).property(property).run()
}

/// A property test of a [`Mechanic`].
///
/// Each case is one game on one of the boards. At every turn it tries several inputs, and checks
/// your properties on each result. It goes on with one of those results, and favours events that
/// it has seldom seen. With or without a property, it checks that the mechanic:
///
/// - never panics, returns an error or loops for ever by steps or edits;
/// - gives the same turn when it is played again, so that it keeps no state;
/// - leaves the engine's [invariants](super::Checker) whole after every tick and edit of the game;
/// - has the same future after undo, and after saving and loading;
/// - makes a replay that verifies.
#[doc(alias("property_test", "shrinking", "fuzz"))]
#[must_use = "a check does nothing until it is run"]
pub struct Check<'a> {
    subject: Subject<'a>,
    boards: Boards,
    required: Vec<String>,
    config: Config,
    turns: usize,
    names: Names,
}

impl fmt::Debug for Check<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Check").field("boards", &self.boards).finish_non_exhaustive()
    }
}

impl<'a> Check<'a> {
    /// A test of this mechanic on these boards, with no property yet.
    pub fn new<M: Mechanic + 'a>(mechanic: M, boards: Boards) -> Self {
        let mut config = Config { rng_algorithm: RngAlgorithm::XorShift, ..Config::default() };
        if config.rng_seed == RngSeed::Random {
            config.rng_seed = RngSeed::Fixed(0);
        }
        let subject = Subject::new(Box::new(mechanic));
        Self { subject, boards, required: Vec::new(), config, turns: 10, names: Names::of::<M>() }
    }

    /// A differential test, which compares another implementation of Snake with ours.
    ///
    /// We play plain ticks, with no food restocked, since yours cannot know where it would land.
    /// `follow` is given the start and the ticks of each game, to play on yours and compare.
    ///
    /// ```
    /// use proptest::prelude::*;
    /// use snake_core::Input;
    /// use snake_core::testing::{Boards, Check};
    ///
    /// // A simulator of nothing but the head.
    /// Check::differential(Boards::new(), |start, ticks| {
    ///     let mut head = start.first_snake().head().unwrap();
    ///     let mut facing = start.first_snake().facing();
    ///     for tick in ticks.iter().filter(|tick| tick.after.first_snake().is_alive()) {
    ///         if let Input::Go(way) = tick.inputs[0] && way != facing.opposite() {
    ///             facing = way;
    ///         }
    ///         head = head + facing;
    ///         prop_assert_eq!(Some(head), tick.after.first_snake().head());
    ///     }
    ///     Ok(())
    /// })
    /// .run();
    /// ```
    pub fn differential(
        boards: Boards,
        follow: impl Fn(&Game, &[Played<'_>]) -> TestCaseResult + 'a,
    ) -> Self {
        let one_tick = |turn: &mut Turn<'_>, inputs: &[Input]| {
            turn.step_all(inputs);
            Ok(())
        };
        let mut check = Self::new(one_tick, boards);
        check.subject.follower = Some(Box::new(follow));
        check
    }

    /// Adds something that must hold of every turn. `prop_assert!` and `assert!` fail it, and
    /// `prop_assume!` skips the turn. A property that skips every turn fails.
    pub fn property<P: Fn(&Played<'_>) -> TestCaseResult + 'a>(mut self, property: P) -> Self {
        self.names.add_property::<P>();
        self.subject.properties.push(Box::new(property));
        self
    }

    /// Fails the test if this never comes up. It is a [label](Played::label) of yours, or any other
    /// name that [`Coverage`] prints, such as `"Ate"` or `"B moved"`.
    pub fn must_see(mut self, name: impl Into<String>) -> Self {
        self.required.push(name.into());
        self
    }

    /// Allows the errors with which the mechanic means to refuse a move. Such a turn is taken back,
    /// so no property sees it.
    pub fn allow_error(mut self, is_meant: impl Fn(EditError) -> bool + 'a) -> Self {
        self.subject.allowed_errors.push(Box::new(is_meant));
        self
    }

    /// Sets the number of games. The default is `PROPTEST_CASES`, or else 256.
    pub fn cases(mut self, cases: u32) -> Self {
        self.config.cases = cases;
        self
    }

    /// Sets the most turns of one game. The default is 10. More reach further into a large level,
    /// and take longer.
    pub fn turns(self, turns: usize) -> Self {
        Self { turns, ..self }
    }

    /// Chooses other cases. The default is `PROPTEST_RNG_SEED`, or else 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.config.rng_seed = RngSeed::Fixed(seed);
        self
    }

    /// Runs the test, and prints what it exercised.
    ///
    /// # Panics
    ///
    /// With the [`Failure`], if there is one. It first writes the failure's replay into a folder
    /// named `snake-failures` beside the running program, which for a test is under `target`.
    #[track_caller]
    pub fn run(self) -> Coverage {
        match self.try_run() {
            Ok(coverage) => {
                std::println!("{coverage}");
                coverage
            }
            Err(failure) => panic!("{failure}{}", failure.write_replay()),
        }
    }

    /// As [`run`](Self::run), but it prints and writes nothing.
    ///
    /// # Errors
    ///
    /// Gives the first failure, shrunk.
    pub fn try_run(self) -> Result<Coverage, Failure> {
        let mut coverage = Coverage::default();
        if let Source::Exactly(case) = &self.boards.source {
            let start = self.subject.start(&case.setup, case.seed).map_err(Failure::of_test)?;
            return match self.subject.judge(start, &case.turns, &mut coverage) {
                Ok(()) => Ok(coverage),
                Err(found) => Err(Failure::of_game(&self.subject, *found, "In the given case")),
            };
        }

        let mut runner = TestRunner::new(self.config.clone());
        let mut dice = Dice { runner: &mut runner };
        for number in 1..=self.config.cases {
            let start = self.draw_start(&mut dice).map_err(Failure::of_test)?;
            if let Err(found) = self.explore(start, &mut dice, &mut coverage) {
                let RngSeed::Fixed(seed) = self.config.rng_seed else { unreachable!("see `new`") };
                let origin = format!("Found in case {number} of seed {seed}, and shrunk");
                let smallest = self.shrink(*found);
                let to_paste = self.to_paste(&smallest.line);
                return Err(
                    Failure::of_game(&self.subject, smallest, &origin).followed_by(&to_paste)
                );
            }
        }
        match self.check_exercised(&coverage) {
            Ok(()) => Ok(coverage),
            Err(reason) => Err(Failure::of_test(format!("{reason}\n\n{coverage}"))),
        }
    }
}
