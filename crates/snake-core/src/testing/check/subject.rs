//! The user's code under test, and the ways in which it can fail.

use super::{Coverage, Played, audit::Interrupt, panics};
use crate::{EditError, Game, Input, Mechanic, Setup, Turn};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use proptest::test_runner::{TestCaseError, TestCaseResult};

type Property<'a> = dyn Fn(&Played<'_>) -> TestCaseResult + 'a;
type Follower<'a> = dyn Fn(&Game, &[Played<'_>]) -> TestCaseResult + 'a;

pub(super) struct Subject<'a> {
    mechanic: Box<dyn Mechanic + 'a>,
    pub properties: Vec<Box<Property<'a>>>,
    /// The other implementation, in a differential test.
    pub follower: Option<Box<Follower<'a>>>,
    pub allowed_errors: Vec<Box<dyn Fn(EditError) -> bool + 'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Culprit {
    /// It panicked or returned an error.
    Mechanic,
    Property(usize),
    Follower,
    /// One of the checks that every mechanic gets.
    Audit,
}

#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub culprit: Culprit,
    pub message: String,
}

impl Fault {
    /// Whether two faults are likely to be one bug, so that shrinking does not slip to another.
    pub fn is_like(&self, other: &Self) -> bool {
        self.culprit == other.culprit && self.location() == other.location()
    }

    /// The `FILE:LINE` with which `prop_assert!` and a caught panic end their message.
    fn location(&self) -> Option<&str> {
        let (_, end) = self.message.rsplit_once(" at ")?;
        end.contains(".rs:").then_some(end)
    }
}

/// A game as far as it has been played.
#[derive(Clone)]
pub(super) struct Line {
    /// The start, and then the game after each turn.
    pub games: Vec<Game>,
    pub turns: Vec<Vec<Input>>,
}

impl Line {
    pub fn new(start: Game) -> Self {
        Self { games: alloc::vec![start], turns: Vec::new() }
    }

    pub fn start(&self) -> &Game {
        &self.games[0]
    }

    pub fn now(&self) -> &Game {
        &self.games[self.turns.len()]
    }

    pub fn push(&mut self, inputs: Vec<Input>, after: Game) {
        self.turns.push(inputs);
        self.games.push(after);
    }

    /// A fault in the last of the first `turns` turns.
    pub fn fails(&self, turns: usize, fault: Fault) -> Box<Found> {
        let line =
            Self { games: self.games[..=turns].to_vec(), turns: self.turns[..turns].to_vec() };
        Box::new(Found { line, fault })
    }
}

/// A game whose last turn fails.
pub(super) struct Found {
    pub line: Line,
    pub fault: Fault,
}

/// A turn that passed.
pub(super) struct Tried {
    pub after: Game,
    /// How many earlier turns were of the same sort.
    pub times_seen: u64,
}

impl<'a> Subject<'a> {
    pub fn new(mechanic: Box<dyn Mechanic + 'a>) -> Self {
        Self { mechanic, properties: Vec::new(), follower: None, allowed_errors: Vec::new() }
    }

    pub fn start(&self, setup: &Setup, seed: u64) -> Result<Game, String> {
        let mut setup = setup.clone();
        if self.follower.is_some() {
            setup.rules.stop_drawing();
        }
        Game::new(&setup, seed).map_err(|error| format!("the board is invalid: {error}"))
    }

    /// A game whose dice are still unused, since the food that it stocked is stated in its setup.
    /// So printing its position and its seed is enough to make it again.
    pub fn stocked_start(&self, setup: &Setup, seed: u64) -> Result<Game, String> {
        let game = self.start(setup, seed)?;
        if game.state.words_drawn == 0 { Ok(game) } else { self.start(&game.to_setup(), seed) }
    }

    /// Plays given turns, with every check.
    pub fn judge(
        &self,
        start: Game,
        turns: &[Vec<Input>],
        coverage: &mut Coverage,
    ) -> Result<(), Box<Found>> {
        let line = self.play_line(start, turns, coverage)?;
        self.finish(&line, Interrupt::EveryTurn, coverage)
    }

    /// Plays given turns, and holds each to the properties.
    pub fn play_line(
        &self,
        start: Game,
        turns: &[Vec<Input>],
        coverage: &mut Coverage,
    ) -> Result<Line, Box<Found>> {
        let mut line = Line::new(start);
        for inputs in turns {
            if line.now().is_over() {
                break;
            }
            let mut inputs = inputs.clone();
            inputs.resize(line.now().snakes().len(), Input::KeepGoing);
            let tried = self.try_turn(&line, &inputs, coverage)?;
            line.push(inputs, tried.after);
        }
        Ok(line)
    }

    /// Plays one more turn on a copy, and holds it to the properties.
    pub fn try_turn(
        &self,
        line: &Line,
        inputs: &[Input],
        coverage: &mut Coverage,
    ) -> Result<Tried, Box<Found>> {
        let before = line.now();
        let fails = |after: &Game, fault| {
            let mut line = line.clone();
            line.push(inputs.to_vec(), after.clone());
            Box::new(Found { line, fault })
        };
        let after = match self.guard(|| before.after_turn(self, inputs, None)) {
            Ok(Some(after)) => after,
            Ok(None) => return Ok(Tried { after: before.clone(), times_seen: coverage.refusal() }),
            Err(fault) => return Err(fails(before, fault)),
        };
        let played = Played::new(before, inputs, &after);
        for (index, property) in self.properties.iter().enumerate() {
            let verdict = ask(Culprit::Property(index), || property(&played));
            let answer = verdict.map_err(|fault| fails(&after, fault))?;
            coverage.property(index).add(answer);
        }
        // Another implementation is shown only the turns that a game takes, so `finish` counts those.
        let sights = coverage.sights(played);
        if self.follower.is_none() {
            coverage.turn(&sights);
        }
        let times_seen = coverage.note_sort(&sights);
        Ok(Tried { after, times_seen })
    }

    /// The checks that need a whole game.
    pub fn finish(
        &self,
        line: &Line,
        interrupt: Interrupt,
        coverage: &mut Coverage,
    ) -> Result<(), Box<Found>> {
        coverage.game(line.start());
        let Some(follower) = &self.follower else { return self.audit(line, interrupt) };
        let pairs = line.games.windows(2).zip(&line.turns);
        let ticks =
            Vec::from_iter(pairs.map(|(pair, inputs)| Played::new(&pair[0], inputs, &pair[1])));
        let verdict = ask(Culprit::Follower, || follower(line.start(), &ticks));
        let answer = verdict.map_err(|fault| line.fails(line.turns.len(), fault))?;
        coverage.comparisons.add(answer);
        if answer == Answer::Held {
            for tick in ticks {
                let sights = coverage.sights(tick);
                coverage.turn(&sights);
            }
        }
        Ok(())
    }

    /// Runs something that plays the mechanic. It gives `None` for a refusal that is allowed.
    pub fn guard<T>(
        &self,
        play: impl FnOnce() -> Result<T, EditError>,
    ) -> Result<Option<T>, Fault> {
        let message = match panics::catch(play) {
            Ok(Ok(result)) => return Ok(Some(result)),
            Ok(Err(error)) if self.allowed_errors.iter().any(|allows| allows(error)) => {
                return Ok(None);
            }
            Ok(Err(error)) => format!(
                "the mechanic returned an error: {error}\n\
                 If it means to refuse this move, say so with `Check::allow_error`."
            ),
            Err(panic) => format!("the mechanic panicked: {panic}"),
        };
        Err(Fault { culprit: Culprit::Mechanic, message })
    }
}

/// The user's mechanic, stopped by a panic if its turn never ends.
impl Mechanic for Subject<'_> {
    fn turn(&self, turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
        let area = turn.width() as u64 * turn.height() as u64;
        turn.limit_calls(1_000 + 20 * area);
        self.mechanic.turn(turn, inputs)
    }
}

/// What a property that did not fail made of a turn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer {
    Held,
    Skipped,
}

fn ask(culprit: Culprit, property: impl FnOnce() -> TestCaseResult) -> Result<Answer, Fault> {
    let reason = match panics::catch(property) {
        Ok(Ok(())) => return Ok(Answer::Held),
        Ok(Err(TestCaseError::Reject(_))) => return Ok(Answer::Skipped),
        Ok(Err(TestCaseError::Fail(reason))) => reason.message().into(),
        Err(panic) => panic,
    };
    let who = if culprit == Culprit::Follower { "the comparison" } else { "a property" };
    Err(Fault { culprit, message: format!("{who} failed: {reason}") })
}
