//! What every frontend needs beside the rules: modes, levels, pace and keys. None of it does I/O.

mod battlesnake_start;
mod clock;
mod level;
mod mode;
mod pace;
mod presets;
mod sealed;
mod turn_queue;

pub use clock::Clock;
pub use level::{Level, LevelError, LevelFault};
pub use mode::{FoodLook, Mode};
pub use pace::Pace;
#[cfg(feature = "serde")]
pub(crate) use pace::{Ramp, Rate};
pub use turn_queue::TurnQueue;
