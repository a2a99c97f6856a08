//! The solver's weights, judged by the steps that it takes to fill 30×30.

use crate::problem::{Advantage, Problem};
use anyhow::Result;
use snake_bot::{Player, Solver, tuning};
use snake_core::{Direction, Game, Setup, Start};

const SIDE: i32 = 30;
/// The solver has this many weights for each of its costs: one for an empty board, one for a full
/// board, and the others for evenly spaced stages between them.
const STAGES: usize = 5;

pub struct Filling;

/// The steps of one game, each shared between the two stages that it lies between.
fn steps_by_stage(weights: &[f32], seed: u64) -> Result<[f32; STAGES]> {
    let setup = Setup::new(SIDE, SIDE).snake(Start::at((1, 0), Direction::Right).cells(2));
    let mut game = Game::new(&setup, seed)?;
    let me = game.first_snake().id();
    let mut solver = tuning::with_solver_weights(Solver::new(&game, me)?, weights);
    let mut steps = [0.0; STAGES];
    while !game.is_over() {
        let share = game.first_snake().length() as f32 / (SIDE * SIDE) as f32;
        let stage = share * (STAGES - 1) as f32;
        steps[stage as usize] += 1.0 - stage.fract();
        steps[stage as usize + 1] += stage.fract();
        game.step(solver.choose(&game, me));
    }
    Ok(steps)
}

impl Problem for Filling {
    const ROW: usize = STAGES;
    const SPREAD: f32 = 1.25;
    const RATE: f32 = 0.000_4;
    const UNIT: &str = "steps a game";

    fn start(&self) -> Vec<f32> {
        tuning::solver_weights()
    }

    fn compare(&self, first: &[f32], second: &[f32], seed: u64) -> Result<Advantage> {
        let ours = steps_by_stage(first, seed)?;
        let theirs = steps_by_stage(second, seed)?;
        let saved = Vec::from_iter(theirs.iter().zip(ours).map(|(theirs, ours)| theirs - ours));
        let costs = first.len() / STAGES;
        Ok(Advantage { overall: saved.iter().sum(), by_weight: saved.repeat(costs) })
    }
}
