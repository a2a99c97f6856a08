//! Ctrl-C during a step.

use pyo3::prelude::*;
use std::time::{Duration, Instant};

/// How often the handlers run. They need the GIL, which can mean waiting some milliseconds for
/// another thread.
const PERIOD: Duration = Duration::from_millis(100);

/// Runs Python's signal handlers now and then, while a step has released the GIL.
pub struct Signals {
    last_run: Instant,
    /// What a handler raised, such as `KeyboardInterrupt`.
    pub raised: Option<PyErr>,
}

impl Signals {
    pub fn new() -> Self {
        Self { last_run: Instant::now(), raised: None }
    }

    /// Runs the handlers if it is time to, and tells whether one has raised an exception.
    pub fn poll(&mut self) -> bool {
        if self.last_run.elapsed() >= PERIOD {
            self.raised = Python::attach(|py| py.check_signals()).err();
            self.last_run = Instant::now();
        }
        self.raised.is_some()
    }
}
