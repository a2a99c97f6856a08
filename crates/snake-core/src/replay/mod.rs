//! Recording a game, playing it back, rewinding it, and keeping a client's copy of it.

mod bookmarks;
mod cursor;
mod log;
mod playback;
mod recorder;
mod recording;
mod tape;
mod update;

pub(crate) use log::{CHECKPOINT_INTERVAL, Log, TimedEdit};
pub use playback::Playback;
pub use recorder::Recorder;
pub use recording::{Replay, ReplayError};
pub(crate) use tape::Tape;
#[cfg(feature = "serde")]
pub(crate) use update::Changes;
pub use update::{OutOfSync, Update};
