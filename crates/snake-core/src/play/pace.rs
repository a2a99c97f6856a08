use core::time::Duration;

/// How quickly a frontend should tick. It is no part of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pace {
    pub(crate) rate: Rate,
    pub(crate) ramp: Option<Ramp>,
}

/// Never 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rate {
    PerSecond(u32),
    Millis(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ramp {
    /// Never 0.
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
        // `ticks` in `span` milliseconds. Wide enough that nothing below can overflow.
        let (ticks, span) = match self.rate {
            Rate::PerSecond(ticks) => (u128::from(ticks), 1000),
            Rate::Millis(millis) => (1, u128::from(millis)),
        };
        let base = ticks * 1000;
        let ramped = self.ramp.map_or(base, |ramp| {
            let extra_per_second = u128::from(foods_eaten / u64::from(ramp.foods));
            (base + extra_per_second * span).min(u128::from(ramp.most_per_second) * span).max(base)
        });
        Duration::from_nanos((span * 1_000_000_000 / ramped) as u64)
    }
}

impl Default for Pace {
    /// Ten ticks a second.
    fn default() -> Self {
        Self::per_second(10)
    }
}
