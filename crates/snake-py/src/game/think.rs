//! The computer players' moves.

use super::{moves, played::Played};
use crate::{errors::value_error, signals::Signals};
use pyo3::prelude::*;
use snake_bot::{Opponent, OutOfReach, Player, Search, Solver, Strength};
use snake_core::{Game, Input, SnakeId};
use std::time::Instant;

pub fn strength(name: &str) -> PyResult<Strength> {
    Strength::named(name).ok_or_else(|| value_error("no such strength"))
}

pub fn opponent(game: &Game, me: SnakeId, strength: Strength) -> &'static str {
    name(Opponent::new(strength).choose(game, me), game, me)
}

/// It stops at the first of its limits, or for Ctrl-C.
pub fn search(game: &Game, me: SnakeId, seconds: f64, nodes: u64) -> PyResult<&'static str> {
    let start = Instant::now();
    let mut signals = Signals::new();
    let must_stop = || start.elapsed().as_secs_f64() >= seconds || signals.poll();
    let decision = Search::new(nodes).choose_until(game, me, must_stop);
    match signals.raised {
        Some(interruption) => Err(interruption),
        None => Ok(name(decision.input, game, me)),
    }
}

/// `kept` holds the solver's route from one move to the next.
pub fn solve(
    played: &Played,
    me: SnakeId,
    kept: &mut Option<Box<Solver>>,
) -> PyResult<&'static str> {
    let game = played.game();
    let refusal = |reason| match reason {
        OutOfReach::Food if played.restocking.is_some() => {
            value_error("the solver needs new food, and none appears in clone(): use clone(seed)")
        }
        _ => value_error(format!("the solver cannot play this game: {reason}")),
    };
    let fresh = Solver::new(game, me).map_err(refusal)?;
    let solver = kept.get_or_insert_with(|| Box::new(fresh));
    Ok(name(solver.choose(game, me), game, me))
}

/// A player with nothing to choose keeps going, which is named by the snake's facing.
fn name(input: Input, game: &Game, me: SnakeId) -> &'static str {
    match input {
        Input::Go(direction) => moves::name(direction),
        _ => game.snake(me).map_or("up", |snake| moves::name(snake.facing())),
    }
}
