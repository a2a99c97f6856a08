//! `snake_engine._native`, which translates between Python and the other crates. It has no Rust API.

#![cfg(feature = "python")]

mod arrays;
mod batch;
mod errors;
mod finals;
mod game;
mod memory;
mod mode;
mod observation;
mod settings;
mod show;
mod signals;

/// The part of `snake_engine` that is written in Rust. It is private: use the classes that
/// `snake_engine` exports, which check their arguments and then call these.
#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        batch::Batch,
        game::Game,
        mode::Mode,
        show::{Playback, gif},
    };

    #[pymodule_export]
    const MAX_FILE_BYTES: usize = snake_core::MAX_FILE_BYTES;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The names of the causes of death, by the number that a batch gives each.
    #[pyfunction]
    fn causes() -> Vec<Option<String>> {
        snake_env::CAUSES.iter().map(|cause| cause.map(|cause| cause.to_string())).collect()
    }
}
