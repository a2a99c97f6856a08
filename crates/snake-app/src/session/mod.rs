//! A game being played, or a replay being watched.

mod buzz;
mod demo;
mod ghost;
mod new_game;
mod pacer;
mod phase;
mod play;
mod result;
mod status;
mod steering;
mod turn_based;
mod turn_taking;
mod viewer;

pub use buzz::Buzz;
pub use demo::Demo;
pub use new_game::{NewGame, Origin};
pub use phase::Phase;
pub use play::{COUNTDOWN_STEP, Play};
pub use steering::Controller;
pub use viewer::Viewer;
