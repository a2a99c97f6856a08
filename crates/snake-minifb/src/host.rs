use snake_app::Host;
use std::time::{Duration, Instant, SystemTime};

/// The system's clock and randomness.
pub struct Desktop {
    /// Given to every game, in place of a random one.
    fixed_seed: Option<u64>,
    started: Instant,
}

impl Desktop {
    pub fn new(fixed_seed: Option<u64>) -> Self {
        Self { fixed_seed, started: Instant::now() }
    }
}

impl Host for Desktop {
    fn seed(&self) -> u64 {
        self.fixed_seed.unwrap_or_else(|| fastrand::u64(..))
    }

    fn is_seed_chosen(&self) -> bool {
        self.fixed_seed.is_some()
    }

    fn unix_time(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
    }

    fn uptime(&self) -> Duration {
        self.started.elapsed()
    }
}
