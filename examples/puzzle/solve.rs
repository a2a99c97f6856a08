//! Finds a shortest solution by breadth-first search. The mechanic is all that it knows of the rules.

use crate::rules::puzzle;
use anyhow::{Result, bail};
use snake_core::{Direction, Game, Input, Outcome, Recorder};
use std::collections::{HashSet, VecDeque};

/// Gives a recorder that has played the solution.
pub fn solve(start: Game) -> Result<Recorder> {
    let mut seen = HashSet::from([start.position_hash()]);
    let mut frontier = VecDeque::from([Recorder::new(start)]);
    while let Some(recorder) = frontier.pop_front() {
        for input in Direction::ALL.map(Input::Go).into_iter().chain([Input::Action]) {
            let mut next = recorder.clone();
            next.play(&puzzle, &[input])?;
            if next.game().outcome().and_then(Outcome::winner).is_some() {
                return Ok(next);
            }
            let is_new = seen.insert(next.game().position_hash());
            if is_new && !next.game().is_over() {
                frontier.push_back(next);
            }
        }
    }
    bail!("the level has no solution")
}
