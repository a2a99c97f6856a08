//! Rust's errors as Python's exceptions.

use pyo3::{
    PyErr,
    exceptions::{PyMemoryError, PyRuntimeError, PyValueError},
};
use snake_env::Error;
use std::fmt::Display;

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(format!("{error:#}"))
}

pub fn batch_error(error: Error) -> PyErr {
    match error {
        Error::Memory => PyMemoryError::new_err(error.to_string()),
        Error::Games { .. } => value_error(format!("num_envs: {error}")),
        _ => value_error(error),
    }
}

/// A step releases the GIL, so another thread can call in while it runs.
pub fn in_use() -> PyErr {
    PyRuntimeError::new_err(
        "another thread is using this environment: give each thread its own, or hold a lock",
    )
}
