//! `snake_engine._native`, which translates between Python and `snake-env`. It has no Rust API.

#![cfg(feature = "python")]

mod arrays;
mod batch;
mod errors;
mod memory;
mod mode;
mod settings;
mod signals;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{batch::Batch, mode::Mode};

    #[pymodule_export]
    const MAX_FILE_BYTES: usize = snake_core::MAX_FILE_BYTES;
}
