//! Players with other weights, for `examples/tune`. It is no part of the API, and may change.

use crate::{Search, Solver, solver, tree};

pub fn solver_weights() -> Vec<f32> {
    solver::Weights::TUNED.0.concat()
}

pub fn with_solver_weights(mut solver: Solver, weights: &[f32]) -> Solver {
    solver.weights.0.as_flattened_mut().copy_from_slice(weights);
    solver
}

pub fn search_weights(game: &snake_core::AnyGame) -> Vec<f32> {
    tree::Weights::tuned_for(game).to_array().to_vec()
}

pub fn with_search_weights(mut search: Search, weights: &[f32]) -> Search {
    let weights = weights.try_into().expect("as many as `search_weights` gives");
    search.steering.weights = Some(tree::Weights::from_array(weights));
    search
}
