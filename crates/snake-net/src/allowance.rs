//! A rate limit, as a token bucket.

use std::time::Duration;

/// Allows a burst of tokens, and earns one back in each `interval`.
#[derive(Clone, Debug)]
pub struct Allowance {
    burst: u32,
    interval: Duration,
    /// When all that has been spent will have been earned back.
    full_at: Duration,
}

impl Allowance {
    pub const fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, full_at: Duration::ZERO }
    }

    pub fn has(&self, tokens: u32, now: Duration) -> bool {
        let owed = self.full_at.saturating_sub(now);
        owed + self.interval * tokens <= self.interval * self.burst
    }

    /// Says whether there were enough. If not, it spends none.
    pub fn spend(&mut self, tokens: u32, now: Duration) -> bool {
        let has_enough = self.has(tokens, now);
        if has_enough {
            self.full_at = self.full_at.max(now) + self.interval * tokens;
        }
        has_enough
    }

    #[cfg(feature = "server")]
    pub fn is_full(&self, now: Duration) -> bool {
        self.full_at <= now
    }
}
