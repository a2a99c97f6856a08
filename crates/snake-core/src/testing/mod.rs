//! Property tests for what you build on the rules.
//!
//! [`check()`] tests a [`Mechanic`](crate::Mechanic) on generated [`Boards`], and [`Check`] has
//! its options. For anything else there are [`proptest`](mod@proptest) strategies, and a [`Checker`]
//! of the engine's invariants:
//!
//! ```
//! use proptest::prelude::*;
//! use snake_core::testing::{Checker, inputs, positions, setups};
//!
//! proptest!(|(mut game in positions(setups()), ticks in inputs())| {
//!     let mut checker = Checker::new(&game);
//!     for inputs in &ticks {
//!         game.step_all(inputs);
//!         checker.check(&game)?;
//!     }
//! });
//! ```
//!
//! A later release may generate other cases, and check more.

mod boards;
mod check;
mod checker;
mod dice;
mod events;
mod invariants;
mod observed;
mod play;
mod rules;
mod setups;
#[cfg(test)]
mod tests;
mod values;
mod verdict;

pub use boards::{Boards, Feature};
pub use check::{Check, Coverage, Failure, Played, check};
pub use checker::{Checker, Violation};
pub use play::{inputs, positions, positions_with_living};
pub use setups::{setups, setups_with, without_portals};
pub use values::{cells, directions, edits};
