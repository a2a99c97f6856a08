//! Making a failure small, in its turns and its board together.

use super::{
    Check, Coverage,
    audit::Interrupt,
    subject::{Culprit, Found},
};
use crate::{
    Game, Input, Setup,
    testing::boards::{Cut, without},
};
use alloc::vec::Vec;

/// The most games that are played for one failure.
const MOST_TRIES: usize = 5_000;
/// If luck has a part in a failure, a simpler case may need other dice. A restart gets more tries,
/// since it gains the most.
const SEEDS_FOR_A_RESTART: u64 = 40;
const SEEDS_FOR_A_CUT: u64 = 4;

impl Check<'_> {
    pub(super) fn shrink(&self, found: Found) -> Found {
        let setup = plain_setup(found.line.start());
        let turns = found.line.turns.clone();
        let mut shrinker = Shrinker { check: self, best: found, tries: 0 };
        let fails_again = shrinker.attempt(&setup, &turns, 0);
        if !fails_again && shrinker.best.fault.culprit != Culprit::Audit {
            shrinker.best.fault.message += "\nIt passed when it was played again, so the mechanic \
                                            or the property keeps state outside the game.";
            return shrinker.best;
        }
        loop {
            let lost_turns = shrinker.restart_later() || shrinker.drop_a_turn();
            let lost_things = shrinker.cut_board();
            let has_shrunk = lost_turns || lost_things || shrinker.shorten_the_way();
            if !has_shrunk {
                shrinker.name_directions();
                return shrinker.best;
            }
        }
    }
}

struct Shrinker<'a> {
    check: &'a Check<'a>,
    best: Found,
    tries: usize,
}

/// A method that gives a `bool` says whether it made the failure smaller.
impl Shrinker<'_> {
    /// Starts from the latest position that still leads to the failure.
    fn restart_later(&mut self) -> bool {
        let line = self.best.line.clone();
        (1..line.turns.len()).rev().any(|turn| {
            self.attempt(&plain_setup(&line.games[turn]), &line.turns[turn..], SEEDS_FOR_A_RESTART)
        })
    }

    fn drop_a_turn(&mut self) -> bool {
        let setup = plain_setup(self.best.line.start());
        let turns = self.best.line.turns.clone();
        (0..turns.len()).rev().any(|dropped| self.attempt(&setup, &without(&turns, dropped), 0))
    }

    /// Drops a turn together with a row or a column, since a snake needs one to cross the other.
    fn shorten_the_way(&mut self) -> bool {
        let setup = plain_setup(self.best.line.start());
        let turns = self.best.line.turns.clone();
        let crops =
            Cut::all(&setup).into_iter().filter(|cut| matches!(cut, Cut::Row(_) | Cut::Column(_)));
        let cropped = Vec::from_iter(crops.filter_map(|cut| cut.apply(&setup, &self.check.boards)));
        (0..turns.len().saturating_sub(1)).any(|dropped| {
            let rest = without(&turns, dropped);
            cropped.iter().any(|setup| self.attempt(setup, &rest, 0))
        })
    }

    /// Where an input only keeps a snake going, as an ignored reversal does, says which way it goes.
    fn name_directions(&mut self) {
        let line = self.best.line.clone();
        let setup = plain_setup(line.start());
        let mut turns = line.turns.clone();
        for (turn, before) in line.games.iter().enumerate().take(turns.len()) {
            for (index, snake) in before.snakes().enumerate() {
                let given = turns[turn][index];
                if given == Input::KeepGoing || given == Input::Go(snake.facing().opposite()) {
                    turns[turn][index] = Input::Go(snake.facing());
                    if !self.attempt(&setup, &turns, 0) {
                        turns[turn][index] = given;
                    }
                }
            }
        }
    }

    fn cut_board(&mut self) -> bool {
        let mut has_shrunk = false;
        let mut setup = plain_setup(self.best.line.start());
        let mut cuts = Cut::all(&setup);
        let mut next = 0;
        while next < cuts.len() && self.tries < MOST_TRIES {
            if self.try_cut(cuts[next], &setup) {
                // The cut is gone from the new list, so another has taken its place.
                has_shrunk = true;
                setup = plain_setup(self.best.line.start());
                cuts = Cut::all(&setup);
            } else {
                next += 1;
            }
        }
        has_shrunk
    }

    fn try_cut(&mut self, cut: Cut, setup: &Setup) -> bool {
        let Some(simpler) = cut.apply(setup, &self.check.boards) else { return false };
        let mut turns = self.best.line.turns.clone();
        if let Cut::Snake(snake) = cut {
            for inputs in turns.iter_mut().filter(|inputs| snake < inputs.len()) {
                inputs.remove(snake);
            }
        }
        // A new game tops up its food, so losing only a food that is kept gains nothing.
        if matches!(cut, Cut::AllFoods | Cut::Cell(_))
            && self.is_undone_by_stocking(setup, &simpler)
        {
            return false;
        }
        self.attempt(&simpler, &turns, SEEDS_FOR_A_CUT)
    }

    fn is_undone_by_stocking(&self, setup: &Setup, simpler: &Setup) -> bool {
        let stocked = self.check.subject.start(simpler, 0);
        simpler.foods.len() < setup.foods.len()
            && stocked.is_ok_and(|game| game.foods().len() >= setup.foods.len())
    }

    /// Plays a case with the present seed and, if luck has a part, with some others.
    fn attempt(&mut self, setup: &Setup, turns: &[Vec<Input>], other_seeds: u64) -> bool {
        let line = &self.best.line;
        let uses_luck = line.now().state.words_drawn > line.start().state.words_drawn
            || self.best.fault.culprit == Culprit::Mechanic;
        let other_seeds = 0..if uses_luck { other_seeds } else { 0 };
        for seed in [line.start().seed()].into_iter().chain(other_seeds) {
            if self.tries >= MOST_TRIES {
                break;
            }
            self.tries += 1;
            if let Some(found) = self.play(setup, seed, turns)
                && found.fault.is_like(&self.best.fault)
            {
                self.best = found;
                return true;
            }
        }
        false
    }

    fn play(&self, setup: &Setup, seed: u64, turns: &[Vec<Input>]) -> Option<Found> {
        let subject = &self.check.subject;
        let start = subject.stocked_start(setup, seed).ok()?;
        let mut unused = Coverage::default();
        let line = match subject.play_line(start, turns, &mut unused) {
            Ok(line) => line,
            Err(found) => return Some(*found),
        };
        if !matches!(self.best.fault.culprit, Culprit::Audit | Culprit::Follower) {
            return None;
        }
        subject.finish(&line, Interrupt::EveryTurn, &mut unused).err().map(|found| *found)
    }
}

/// The position as a setup that states nothing which goes without saying.
pub(super) fn plain_setup(game: &Game) -> Setup {
    let mut setup = game.to_setup();
    for start in &mut setup.snakes {
        start.score.take_if(|score| *score == 0);
        start.health.take_if(|health| Some(*health) == setup.rules.health);
    }
    setup
}
