use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// When a player should stop thinking. The server keeps a little time after it, to answer in.
#[derive(Clone, Debug)]
pub struct Deadline {
    at: Instant,
    called_off: Arc<AtomicBool>,
}

impl Deadline {
    pub(super) fn at(at: Instant) -> Self {
        Self { at, called_off: Arc::default() }
    }

    /// Whether time is up. It is also up once nobody waits for the move, or the server is stopping.
    pub fn has_passed(&self) -> bool {
        self.time_left().is_zero()
    }

    /// The time until it passes.
    pub fn time_left(&self) -> Duration {
        if self.called_off.load(Ordering::Relaxed) {
            return Duration::ZERO;
        }
        self.at.saturating_duration_since(Instant::now())
    }

    pub(super) fn call_off(&self) {
        self.called_off.store(true, Ordering::Relaxed);
    }
}
