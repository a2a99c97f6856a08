//! [`proptest`](mod@proptest) strategies and an invariant checker, for testing what you build on
//! the rules.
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

mod checker;
mod events;
mod invariants;
mod observed;
mod play;
mod rules;
mod setups;
#[cfg(test)]
mod tests;
mod verdict;

pub use checker::{Checker, Violation};
pub use play::{inputs, positions, positions_with_living};
pub use setups::{setups, setups_with};
