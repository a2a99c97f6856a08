use std::time::Duration;

/// What the game asks of the platform, beside storage.
pub trait Host {
    /// The seed of the next game.
    fn seed(&self) -> u64;

    /// Whether the player has asked for that seed. A ghost's then does not replace it.
    fn is_seed_chosen(&self) -> bool {
        false
    }

    /// A browser cannot quit, and it carries out [`Request`](super::Request)s.
    fn is_browser(&self) -> bool {
        false
    }

    /// Whether to speak of keys or of swipes, until the player has used either.
    fn has_keys(&self) -> bool {
        true
    }

    /// The seconds since 1970 began in UTC.
    fn unix_time(&self) -> u64;

    /// The time since any fixed moment. It tells a double click from two separate clicks.
    fn uptime(&self) -> Duration;
}

/// A host for pictures and benchmarks: every game has this seed, and the clock stands still.
pub struct FixedHost(pub u64);

impl Host for FixedHost {
    fn seed(&self) -> u64 {
        self.0
    }

    fn unix_time(&self) -> u64 {
        0
    }

    fn uptime(&self) -> Duration {
        Duration::ZERO
    }
}
