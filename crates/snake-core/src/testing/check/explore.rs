//! Playing one case, and judging whether all the cases together tested anything.

use super::{
    Check, Coverage,
    audit::Interrupt,
    coverage::Answers,
    steer::inputs_to_try,
    subject::{Found, Line, Tried},
};
use crate::{
    Game, Input,
    testing::{
        dice::Dice,
        verdict::{Verdict, ensure},
    },
};
use alloc::{boxed::Box, string::String, vec::Vec};

/// A sort of turn is rare until it has come up this often.
const RARE: u64 = 3;

impl Check<'_> {
    pub(super) fn draw_start(&self, dice: &mut Dice<'_>) -> Result<Game, String> {
        let versions = self.boards.draw(dice)?;
        let setup = versions.last().expect("a draw gives at least one board");
        self.subject.stocked_start(setup, dice.below(10_000) as u64)
    }

    /// Plays one game. At each turn it tries several inputs, and goes on with one of them.
    pub(super) fn explore(
        &self,
        start: Game,
        dice: &mut Dice<'_>,
        coverage: &mut Coverage,
    ) -> Result<(), Box<Found>> {
        let mut line = Line::new(start);
        while line.turns.len() < self.turns && !line.now().is_over() {
            let mut inputs = inputs_to_try(line.now(), &self.boards, dice);
            let mut tried = Vec::new();
            for inputs in &inputs {
                tried.push(self.subject.try_turn(&line, inputs, coverage)?);
            }
            let is_last = line.turns.len() + 1 == self.turns;
            let weights = Vec::from_iter(tried.iter().map(|turn| self.appeal(turn, is_last)));
            let chosen = dice.weighted(&weights);
            let chosen_inputs = inputs.swap_remove(chosen);
            let chosen_turn = tried.swap_remove(chosen);
            for (inputs, turn) in inputs.into_iter().zip(tried) {
                if turn.times_seen < RARE && !is_last && self.subject.follower.is_none() {
                    self.look_beyond(&line, inputs, turn.after, dice, coverage)?;
                }
            }
            line.push(chosen_inputs, chosen_turn.after);
        }
        let interrupt = Interrupt::Turn(dice.below(line.turns.len().max(1)));
        self.subject.finish(&line, interrupt, coverage)
    }

    /// Tries the turns after a rare one that the game will not take.
    fn look_beyond(
        &self,
        line: &Line,
        inputs: Vec<Input>,
        after: Game,
        dice: &mut Dice<'_>,
        coverage: &mut Coverage,
    ) -> Result<(), Box<Found>> {
        if after.is_over() {
            return Ok(());
        }
        let mut branch = line.clone();
        branch.push(inputs, after);
        for inputs in inputs_to_try(branch.now(), &self.boards, dice) {
            self.subject.try_turn(&branch, &inputs, coverage)?;
        }
        Ok(())
    }

    /// How much a turn is worth going on from. A rare sort of turn leads to rare positions.
    fn appeal(&self, turn: &Tried, is_last: bool) -> usize {
        let rarity = 10 + 1_000 / (1 + turn.times_seen.isqrt()) as usize;
        let is_dead_end =
            turn.after.is_over() || !turn.after.snakes().any(|snake| snake.is_alive());
        // Another implementation sees only the turns that are chosen, so it needs the endings too.
        let wants_endings = is_last || self.subject.follower.is_some();
        if turn.after.events().is_empty() {
            rarity / 10
        } else if !is_dead_end {
            rarity
        } else if wants_endings {
            rarity / 10
        } else {
            1
        }
    }

    /// Refuses to pass a test that tested nothing.
    pub(super) fn check_exercised(&self, coverage: &Coverage) -> Verdict {
        let Answers { held, skipped } = coverage.comparisons;
        ensure!(held > 0 || skipped == 0, "the comparison skipped every game");
        ensure!(coverage.turns > 0, "nothing was tested: no turn was played");
        ensure!(coverage.turns_that_changed > 0, "nothing was tested: no turn changed the game");
        ensure!(
            coverage.turns_that_went_on > 0 || self.turns == 1,
            "every game ended on its first turn. If that is meant, say `.turns(1)`"
        );
        for (number, answers) in (1..).zip(&coverage.properties) {
            ensure!(answers.held > 0, "property {number} skipped every turn");
        }
        for name in &self.required {
            ensure!(coverage.count(name) > 0, "{name:?} never came up");
        }
        Ok(())
    }
}
