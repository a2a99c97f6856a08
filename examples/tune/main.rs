//! Tunes the bots' weights by an evolution strategy, starting from those in the code.
//!
//! `cargo run --release --example tune -- solver --rounds 40 --pairs 25`
//!
//! It gives the same result on every run. Its seeds are from 2⁴⁰ up, and the manual's figures use
//! seeds below 2³².

mod search;
mod solver;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use indicatif::{ParallelProgressIterator, ProgressBar};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

const FIRST_TRAINING_SEED: u64 = 1 << 40;
const FIRST_TRIAL_SEED: u64 = 1 << 41;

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

/// Weights, and a way to tell which of two sets is better.
trait Problem: Sync {
    /// The weights that are printed on one line.
    const ROW: usize;
    /// The factor by which a weight is tried higher and lower.
    const SPREAD: f32;
    /// How far one round moves a weight, as a share of itself, for each unit of advantage.
    const RATE: f32;
    /// What an advantage is counted in.
    const UNIT: &str;

    fn start(&self) -> Vec<f32>;

    /// Plays a pair of games.
    fn compare(&self, first: &[f32], second: &[f32], seed: u64) -> Result<Advantage>;
}

/// By how much the first set of weights did better.
struct Advantage {
    overall: f32,
    /// Where each weight has its effect.
    by_weight: Vec<f32>,
}

/// Nudges every weight up or down at random, and plays that against the opposite nudges. Gives the
/// advantage of each weight's higher value.
fn probe<P: Problem>(problem: &P, weights: &[f32], seed: u64) -> Result<Vec<f32>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let ups = Vec::from_iter(weights.iter().map(|_| rng.next_u32() % 2 == 0));
    let nudged = |side: bool| {
        let nudge =
            |(weight, &up)| if up == side { weight * P::SPREAD } else { weight / P::SPREAD };
        Vec::from_iter(weights.iter().zip(&ups).map(nudge))
    };
    let advantage = problem.compare(&nudged(true), &nudged(false), seed)?.by_weight;
    Ok(advantage.iter().zip(&ups).map(|(&gain, &up)| if up { gain } else { -gain }).collect())
}

fn tune<P: Problem>(problem: P, options: &Options) -> Result<()> {
    let (rounds, pairs) = (u64::from(options.rounds), u64::from(options.pairs));
    let progress = ProgressBar::new(rounds);
    let mut weights = problem.start();
    for round in 0..rounds {
        let first = FIRST_TRAINING_SEED + round * pairs;
        let seeds = (first..first + pairs).into_par_iter();
        let probes: Vec<_> =
            seeds.map(|seed| probe(&problem, &weights, seed)).collect::<Result<_>>()?;
        // Smaller steps toward the end average the noise out.
        let rate = P::RATE * (1.0 - 0.8 * round as f32 / rounds as f32);
        for (index, weight) in weights.iter_mut().enumerate() {
            let slope = probes.iter().map(|probe| probe[index]).sum::<f32>() / pairs as f32;
            *weight *= 1.0 + (rate * slope).clamp(-0.2, 0.2);
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    for row in weights.chunks(P::ROW) {
        println!("{row:.3?},");
    }

    let trial =
        |n: u16| problem.compare(&weights, &problem.start(), FIRST_TRIAL_SEED + u64::from(n));
    let trials: Vec<_> =
        (0..options.trials).into_par_iter().progress().map(trial).collect::<Result<_>>()?;
    let count = trials.len() as f32;
    let mean = trials.iter().map(|trial| trial.overall).sum::<f32>() / count;
    let squares = trials.iter().map(|trial| (trial.overall - mean).powi(2)).sum::<f32>();
    let error = (squares / (count - 1.0) / count).sqrt();
    println!("better than the start by {mean:.3} ± {error:.3} {}", P::UNIT);
    Ok(())
}

fn main() -> Result<()> {
    let options = Options::parse();
    match options.bot {
        Bot::Solver => tune(solver::Filling, &options),
        Bot::Search => tune(search::Fighting::new()?, &options),
    }
}
