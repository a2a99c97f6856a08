//! Where a game stands.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It waits for the first direction key.
    Waiting,
    Running,
    Paused,
    /// It will run when this time is up.
    Countdown(Duration),
    /// It has ended, and the end can be seen for this long before the panel comes up.
    Ending(Duration),
    Over,
}

impl Phase {
    /// Whether the snakes move, or are about to by themselves.
    pub fn is_in_motion(self) -> bool {
        matches!(self, Self::Running | Self::Countdown(_))
    }

    /// Whether direction keys and swipes steer.
    pub fn takes_steering(self) -> bool {
        self == Self::Waiting || self.is_in_motion()
    }

    pub fn has_ended(self) -> bool {
        matches!(self, Self::Ending(_) | Self::Over)
    }
}
