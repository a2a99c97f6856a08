//! Boards as a proptest strategy.

use super::{Boards, Cut, Source};
use crate::{Setup, testing::dice::Dice};
use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use proptest::{
    strategy::{NewTree, Strategy, ValueTree},
    test_runner::TestRunner,
};

impl Boards {
    /// Draws a board. A changed level comes last in a list of its versions, and any other alone.
    pub(in crate::testing) fn draw(&self, dice: &mut Dice<'_>) -> Result<Vec<Setup>, String> {
        const TRIES: usize = 200;
        if let Source::Exactly(case) = &self.source {
            return Ok(vec![case.setup.clone()]);
        }
        self.check_order().map_err(|reason| format!("no board can meet this order: {reason}"))?;
        let mut last_reason = String::new();
        for _ in 0..TRIES {
            match self.try_to_draw(dice) {
                Ok(versions) => return Ok(versions),
                Err(reason) => last_reason = reason,
            }
        }
        Err(format!("no board met this order in {TRIES} tries: {last_reason}"))
    }

    fn try_to_draw(&self, dice: &mut Dice<'_>) -> Result<Vec<Setup>, String> {
        let Source::Around { levels, changes } = &self.source else {
            return Ok(vec![self.draw_board(dice)?]);
        };
        let level = levels.new_tree(dice.runner).map_err(|reason| reason.to_string())?.current();
        self.vary(level, *changes, dice).map_err(|error| format!("the level is invalid: {error}"))
    }
}

/// A drawn board shrinks by losing rows, columns and things. A level shrinks to fewer changes.
impl Strategy for Boards {
    type Tree = Box<dyn ValueTree<Value = Setup>>;
    type Value = Setup;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let mut versions = self.draw(&mut Dice { runner })?;
        let failing = versions.pop().expect("a draw gives at least one board");
        versions.reverse();
        let cuts =
            if matches!(self.source, Source::Drawn) { cuts_of(&failing) } else { Vec::new() };
        Ok(Box::new(Shrinking { order: self.clone(), failing, on_trial: None, versions, cuts }))
    }
}

struct Shrinking {
    order: Boards,
    /// The simplest setup that is known to fail.
    failing: Setup,
    on_trial: Option<Setup>,
    /// What is still to be tried, from the end of each list.
    versions: Vec<Setup>,
    cuts: Vec<Cut>,
}

fn cuts_of(setup: &Setup) -> Vec<Cut> {
    Cut::all(setup).into_iter().rev().collect()
}

impl Shrinking {
    fn next_trial(&mut self) -> Option<Setup> {
        while let Some(cut) = self.cuts.pop() {
            if let Some(simpler) = cut.apply(&self.failing, &self.order) {
                return Some(simpler);
            }
        }
        self.versions.pop()
    }
}

impl ValueTree for Shrinking {
    type Value = Setup;

    fn current(&self) -> Setup {
        self.on_trial.as_ref().unwrap_or(&self.failing).clone()
    }

    /// Proptest calls this when the current setup has failed.
    fn simplify(&mut self) -> bool {
        if let Some(simpler) = self.on_trial.take() {
            self.failing = simpler;
            self.versions.clear();
            if matches!(self.order.source, Source::Drawn) {
                self.cuts = cuts_of(&self.failing);
            }
        }
        self.on_trial = self.next_trial();
        self.on_trial.is_some()
    }

    /// Proptest calls this when it has passed. After the last trial, it goes back to what failed.
    fn complicate(&mut self) -> bool {
        if self.on_trial.is_none() {
            return false;
        }
        self.on_trial = self.next_trial();
        true
    }
}
