//! A game being played, or a replay being watched.

mod demo;
mod ghost;
mod new_game;
mod pacer;
mod play;
mod result;
mod status;
mod steering;
mod turn_based;
mod turn_taking;
mod viewer;

pub use demo::Demo;
pub use new_game::{NewGame, Origin};
pub use play::{COUNTDOWN_STEP, Phase, Play};
pub use steering::Hand;
pub use viewer::Viewer;
