#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod autopilot;
mod floods;
mod impatient;
mod known_rules;
mod opponent;
mod position;
mod search;
mod solver;
mod steering;
mod survey;
mod tree;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning;

pub use autopilot::Autopilot;
pub use floods::{flood_fill, voronoi};
pub use opponent::{Opponent, Strength};
pub use position::{Board, Position, Territories, Unsupported};
pub use search::{Decision, Search};
pub use solver::{OutOfReach, Solver};

use snake_core::{AnyGame, Input, SnakeId};

/// Something that steers a snake.
///
/// Any `&Game<R>` coerces to the `&AnyGame` that a player is shown. That can be neither stepped nor
/// cloned, so a player cannot learn where food will land.
#[doc(alias("bot", "ai", "agent"))]
pub trait Player {
    /// The input for snake `me` on the next tick.
    ///
    /// The players of this crate take any game, and answer [`Input::KeepGoing`] for a snake that
    /// is dead or not in it.
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input;
}

impl Player for Box<dyn Player + '_> {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        (**self).choose(game, me)
    }
}

impl Player for Box<dyn Player + Send + '_> {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        (**self).choose(game, me)
    }
}
