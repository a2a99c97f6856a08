//! Finds a shortest solution by breadth-first search. The mechanic is all that it knows of the rules.

use crate::rules::puzzle;
use snake_core::{Direction, Game, Input, Outcome};
use std::{
    collections::{HashSet, VecDeque},
    error::Error,
};

pub fn solve(start: Game) -> Result<Vec<Input>, Box<dyn Error>> {
    let mut seen = HashSet::from([start.position_hash()]);
    let mut frontier = VecDeque::from([(start, Vec::new())]);
    while let Some((game, path)) = frontier.pop_front() {
        for input in Direction::ALL.map(Input::Go).into_iter().chain([Input::Action]) {
            let mut next = game.clone();
            next.play(&puzzle, &[input])?;
            let path = [&path[..], &[input]].concat();
            if next.outcome().and_then(Outcome::winner).is_some() {
                return Ok(path);
            }
            let is_new = seen.insert(next.position_hash());
            if is_new && !next.is_over() {
                frontier.push_back((next, path));
            }
        }
    }
    Err("the level has no solution".into())
}
