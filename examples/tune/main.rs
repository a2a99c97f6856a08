//! Tunes the bots' weights by an evolution strategy, starting from those in the code.
//!
//! `cargo run --release --example tune -- solver --rounds 40 --pairs 25`
//!
//! It gives the same result on every run. Its seeds are from 2⁴⁰ up, and the manual's figures use
//! seeds below 2³².

mod problem;
mod search;
mod solver;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use indicatif::{ParallelProgressIterator, ProgressBar};
use problem::Problem;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

const FIRST_TRAINING_SEED: u64 = 1 << 40;
const FIRST_TRIAL_SEED: u64 = 1 << 41;
/// The most that a weight changes in one round, as a share of itself.
const LARGEST_STEP: f32 = 0.2;
/// Steps shrink by this share from the first round to the last, which averages the noise out.
const DECAY: f32 = 0.8;

/// Tunes a set of weights, and then tries the result against the start on other seeds.
#[derive(Parser)]
struct Options {
    /// Whose weights
    #[arg(value_enum)]
    bot: Bot,
    /// Steps of the weights
    #[arg(long, default_value_t = 1)]
    rounds: u16,
    /// Pairs of games for each step
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..))]
    pairs: u16,
    /// Pairs of games in the trial at the end
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(2..))]
    trials: u16,
}

#[derive(Clone, Copy, ValueEnum)]
enum Bot {
    /// The solver's, on 30x30
    Solver,
    /// The search's, where the longer snake wins a head-on
    Search,
}

/// Nudges every weight up or down at random, and plays that against the opposite nudges. Gives the
/// advantage of each weight's higher value.
fn probe<P: Problem>(problem: &P, weights: &[f32], seed: u64) -> Result<Vec<f32>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut nudged = Vec::new();
    let mut opposite = Vec::new();
    let mut signs = Vec::new();
    for weight in weights {
        let higher = weight * P::SPREAD;
        let lower = weight / P::SPREAD;
        let goes_up = rng.next_u32().is_multiple_of(2);
        nudged.push(if goes_up { higher } else { lower });
        opposite.push(if goes_up { lower } else { higher });
        signs.push(if goes_up { 1.0 } else { -1.0 });
    }
    let advantage = problem.compare(&nudged, &opposite, seed)?;
    Ok(advantage.by_weight.iter().zip(signs).map(|(gain, sign)| gain * sign).collect())
}

/// Moves the weights, round by round, the way that the probes favour.
fn train<P: Problem>(problem: &P, rounds: u64, pairs: u64) -> Result<Vec<f32>> {
    let progress = ProgressBar::new(rounds);
    let mut weights = problem.start();
    for round in 0..rounds {
        let first = FIRST_TRAINING_SEED + round * pairs;
        let seeds = (first..first + pairs).into_par_iter();
        let probes: Vec<_> =
            seeds.map(|seed| probe(problem, &weights, seed)).collect::<Result<_>>()?;
        let rate = P::RATE * (1.0 - DECAY * round as f32 / rounds as f32);
        for (index, weight) in weights.iter_mut().enumerate() {
            let slope = probes.iter().map(|probe| probe[index]).sum::<f32>() / pairs as f32;
            let step = (rate * slope).clamp(-LARGEST_STEP, LARGEST_STEP);
            *weight *= 1.0 + step;
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(weights)
}

/// Plays `weights` against the start on new seeds, and prints the mean and its standard error.
fn try_out<P: Problem>(problem: &P, weights: &[f32], trials: u16) -> Result<()> {
    let trial = |number: u16| {
        let seed = FIRST_TRIAL_SEED + u64::from(number);
        let advantage = problem.compare(weights, &problem.start(), seed)?;
        Ok(advantage.overall)
    };
    let gains: Vec<f32> =
        (0..trials).into_par_iter().progress().map(trial).collect::<Result<_>>()?;
    let count = f32::from(trials);
    let mean = gains.iter().sum::<f32>() / count;
    let squares: f32 = gains.iter().map(|gain| (gain - mean).powi(2)).sum();
    let variance = squares / (count - 1.0);
    let error = (variance / count).sqrt();
    println!("better than the start by {mean:.3} ± {error:.3} {}", P::UNIT);
    Ok(())
}

fn tune<P: Problem>(problem: P, options: &Options) -> Result<()> {
    let weights = train(&problem, options.rounds.into(), options.pairs.into())?;
    for row in weights.chunks(P::ROW) {
        println!("{row:.3?},");
    }
    try_out(&problem, &weights, options.trials)
}

fn main() -> Result<()> {
    let options = Options::parse();
    match options.bot {
        Bot::Solver => tune(solver::Filling, &options),
        Bot::Search => tune(search::Fighting::new()?, &options),
    }
}
