use core::time::Duration;

/// How quickly a frontend should tick. It is no part of the rules.
#[doc(alias("speed", "tick_rate"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pace {
    pub(crate) rate: Rate,
    pub(crate) ramp: Option<Ramp>,
}

/// The steady pace, whose number is never 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rate {
    PerSecond(u32),
    Millis(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ramp {
    /// The foods that add a tick a second, which is never 0.
    pub foods: u32,
    pub most_per_second: u32,
}

impl Pace {
    /// This many ticks a second, and at least one.
    pub fn per_second(ticks: u32) -> Self {
        Self { rate: Rate::PerSecond(ticks.max(1)), ramp: None }
    }

    /// A tick in this many milliseconds, and at least one.
    pub fn millis(millis: u32) -> Self {
        Self { rate: Rate::Millis(millis.max(1)), ramp: None }
    }

    /// Adds a tick a second for each `foods` eaten (at least one), up to `most_per_second`.
    #[must_use]
    pub fn ramp(self, foods: u32, most_per_second: u32) -> Self {
        Self { ramp: Some(Ramp { foods: foods.max(1), most_per_second }), ..self }
    }

    /// The time between ticks once this many foods have been eaten.
    pub fn period(self, foods_eaten: u64) -> Duration {
        // The rate is kept as a fraction, `ticks` in `seconds`, so that nothing is rounded before
        // the end. A tick in 300 ms is 1,000 ticks in 300 seconds. In `u128`, nothing overflows.
        let mut ticks: u128;
        let seconds: u128;
        match self.rate {
            Rate::PerSecond(per_second) => {
                ticks = per_second.into();
                seconds = 1;
            }
            Rate::Millis(millis) => {
                ticks = 1000;
                seconds = millis.into();
            }
        }
        if let Some(ramp) = self.ramp {
            let extra_per_second = u128::from(foods_eaten / u64::from(ramp.foods));
            let ramped = ticks + extra_per_second * seconds;
            let most = u128::from(ramp.most_per_second) * seconds;
            // A ramp never slows the game down.
            ticks = ticks.max(ramped.min(most));
        }
        const NANOS_PER_SECOND: u128 = 1_000_000_000;
        Duration::from_nanos((seconds * NANOS_PER_SECOND / ticks) as u64)
    }
}

impl Default for Pace {
    /// Ten ticks a second.
    fn default() -> Self {
        Self::per_second(10)
    }
}
