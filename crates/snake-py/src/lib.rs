//! `snake_engine._native`, which translates between Python and `snake-env`. It has no Rust API.

#[cfg(feature = "python")]
mod batch;
#[cfg(feature = "python")]
mod mode;

#[cfg(feature = "python")]
#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{batch::Batch, mode::Mode};

    #[pymodule_export]
    const MAX_FILE_BYTES: usize = snake_core::MAX_FILE_BYTES;
}

#[cfg(feature = "python")]
fn value_error(error: impl std::fmt::Display) -> pyo3::PyErr {
    pyo3::exceptions::PyValueError::new_err(format!("{error:#}"))
}
