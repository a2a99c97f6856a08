use core::time::Duration;

/// Turns the time between frames into ticks, so that speed does not follow the frame rate.
///
/// ```
/// use snake_core::Clock;
/// use std::time::Duration;
///
/// let mut clock = Clock::new(Duration::from_millis(100));
/// clock.advance(Duration::from_millis(230));
/// let mut ticks = 0;
/// while clock.take_tick() {
///     ticks += 1; // step the game here
/// }
/// assert_eq!(ticks, 2);
/// assert_eq!(clock.since_tick(), Duration::from_millis(30));
/// ```
#[doc(alias("fixed_timestep", "accumulator", "timer"))]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    period: Duration,
    /// The time that has passed, and that no tick has used yet.
    pub(crate) banked: Duration,
}

impl Clock {
    /// A frame that is this much longer than a tick is a stall.
    const STALL: Duration = Duration::from_millis(250);
    /// Bounds the ticks of one frame.
    const SHORTEST_PERIOD: Duration = Duration::from_micros(1);

    /// A clock that ticks once in each `period`, of a microsecond or more.
    pub fn new(period: Duration) -> Self {
        Self { period: period.max(Self::SHORTEST_PERIOD), banked: Duration::ZERO }
    }

    /// The time between ticks.
    pub fn period(&self) -> Duration {
        self.period
    }

    /// Changes the time between ticks, as a [`Pace`](crate::Pace) that ramps up asks.
    pub fn set_period(&mut self, period: Duration) {
        self.period = period.max(Self::SHORTEST_PERIOD);
    }

    /// Adds a frame's time. A stall, a quarter of a second longer than a tick, counts as one tick.
    pub fn advance(&mut self, elapsed: Duration) {
        let stalled = elapsed > self.period.saturating_add(Self::STALL);
        self.banked = if stalled { self.period } else { self.banked.saturating_add(elapsed) };
    }

    /// Says whether a tick is due, and counts it as played.
    pub fn take_tick(&mut self) -> bool {
        let is_due = self.banked >= self.period;
        if is_due {
            self.banked -= self.period;
        }
        is_due
    }

    /// The time since the latest tick. Divide it by [`period`](Self::period) to interpolate between
    /// two ticks when drawing.
    #[doc(alias = "interpolation")]
    pub fn since_tick(&self) -> Duration {
        self.banked
    }
}
