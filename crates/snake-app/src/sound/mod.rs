//! Sound, from notes to samples. It knows no device.

mod cue;
mod mixer;
mod synth;

pub use cue::{Ambience, Cue, Effect, Track};
pub use mixer::Mixer;
pub use synth::{SAMPLE_RATE, effect, track};
