//! The core's clock, with a speed and a fast-forward.

use snake_core::{Clock, Pace};
use std::time::Duration;

pub struct Pacer {
    clock: Clock,
    pace: Pace,
    speed: f64,
    /// Fast-forward doubles the speed this many times.
    doublings: i32,
    /// Whether a key is held that doubles it once more.
    pub is_hurried: bool,
    ticks_this_frame: u32,
    /// The time for which the clock still stands.
    rest: Duration,
}

impl Pacer {
    /// Keeps the window answering, however fast a rule file asks to go.
    const MOST_TICKS_A_FRAME: u32 = 64;

    pub fn new(pace: Pace, speed_percent: u16, foods_eaten: u64) -> Self {
        let mut pacer = Self {
            clock: Clock::new(Duration::ZERO),
            pace,
            speed: f64::from(speed_percent) / 100.0,
            doublings: 0,
            is_hurried: false,
            ticks_this_frame: 0,
            rest: Duration::ZERO,
        };
        pacer.follow_ramp(foods_eaten);
        pacer
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.ticks_this_frame = 0;
        // More time passes and the period stays, so that the snake does not jump as a hurry begins.
        let elapsed = if self.is_hurried { elapsed.saturating_mul(2) } else { elapsed };
        let rested = elapsed.min(self.rest);
        self.rest -= rested;
        self.clock.advance(elapsed - rested);
    }

    /// Puts off the next tick by this much more than a whole period.
    pub fn rest(&mut self, time: Duration) {
        self.rest = time;
        self.restart_clock();
    }

    pub fn make_tick_due(&mut self) {
        self.clock.advance(self.clock.period());
    }

    /// Says whether a tick is due, and if so counts it as played.
    pub fn take_tick(&mut self, foods_eaten: u64) -> bool {
        self.follow_ramp(foods_eaten);
        if self.ticks_this_frame == Self::MOST_TICKS_A_FRAME {
            self.restart_clock();
        }
        self.ticks_this_frame += 1;
        self.clock.take_tick()
    }

    /// The part of a tick that has passed, from 0 to 1.
    pub fn glide(&self) -> f32 {
        self.clock.since_tick().div_duration_f32(self.clock.period()).min(1.0)
    }

    /// Doubles or halves the speed, from a quarter to 256 times.
    pub fn shift(&mut self, doublings: i32) {
        self.doublings = (self.doublings + doublings).clamp(-2, 8);
        self.restart_clock();
    }

    /// Whether sound effects play. Past four times the speed they would be a rattle.
    pub fn is_audible(&self) -> bool {
        self.doublings <= 2
    }

    /// The fast-forward, such as `4×`.
    pub fn label(&self) -> String {
        format!("{}×", 2f64.powi(self.doublings))
    }

    /// Forgets the time that has passed since the last tick.
    fn restart_clock(&mut self) {
        self.clock = Clock::new(self.clock.period());
    }

    /// Some modes go faster as food is eaten.
    fn follow_ramp(&mut self, foods_eaten: u64) {
        let factor = self.speed * 2f64.powi(self.doublings);
        self.clock.set_period(self.pace.period(foods_eaten).div_f64(factor));
    }
}
