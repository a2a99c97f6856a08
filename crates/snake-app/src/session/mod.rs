//! A game being played, or a replay being watched.

mod demo;
mod ghost;
mod pacer;
mod play;
mod result;
mod seats;
mod status;
mod viewer;

pub use demo::Demo;
pub use play::{COUNT, Origin, Phase, Play};
pub use seats::Hand;
pub use viewer::Viewer;
