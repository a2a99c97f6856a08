//! `snake_engine._native`, which translates between Python and the other crates. It has no Rust API.

#![cfg(feature = "python")]

mod arrays;
mod batch;
mod errors;
mod finals;
mod game;
mod memory;
mod mode;
mod settings;
mod show;
mod sight;
mod signals;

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

    /// The names of the causes of death, in the order in which a batch numbers them from 1.
    #[pyfunction]
    fn causes() -> Vec<String> {
        snake_env::CAUSES.iter().map(ToString::to_string).collect()
    }
}
