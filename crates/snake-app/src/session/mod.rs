//! A game being played, a replay being watched, or a visit to an online room.

mod buzz;
mod demo;
mod ghost;
mod new_game;
mod online_round;
mod pacer;
mod phase;
mod play;
mod result;
mod status;
mod steering;
mod turn_based;
mod turn_taking;
mod viewer;
mod visit;

pub use buzz::Buzz;
pub use demo::Demo;
pub use new_game::{NewGame, Origin};
pub use online_round::OnlineRound;
pub use phase::Phase;
pub use play::{COUNTDOWN_STEP, Play};
pub use steering::Controller;
pub use viewer::Viewer;
pub use visit::{KeptSeat, Visit};
