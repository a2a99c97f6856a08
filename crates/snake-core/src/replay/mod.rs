//! Recording a game, and playing it back.

mod cursor;
mod playback;
mod recorder;
mod recording;
mod tape;

pub use playback::Playback;
pub use recorder::Recorder;
pub(crate) use recording::{CHECKPOINT_INTERVAL, TimedEdit};
pub use recording::{Replay, ReplayError};
pub(crate) use tape::Tape;
