use anyhow::Result;

/// Weights, and a way to tell which of two sets is better.
pub trait Problem: Sync {
    /// The weights that are printed on one line.
    const ROW: usize;
    /// The factor by which a weight is tried higher and lower.
    const SPREAD: f32;
    /// How far one round moves a weight, as a share of itself, for each unit of advantage.
    const RATE: f32;
    /// What an advantage is counted in.
    const UNIT: &str;

    /// The weights that are in the code today.
    fn start(&self) -> Vec<f32>;

    /// Plays a pair of games on one seed.
    fn compare(&self, first: &[f32], second: &[f32], seed: u64) -> Result<Advantage>;
}

/// By how much the first set of weights did better.
pub struct Advantage {
    pub overall: f32,
    /// For each weight, the advantage in that part of the game where it has its effect.
    pub by_weight: Vec<f32>,
}
