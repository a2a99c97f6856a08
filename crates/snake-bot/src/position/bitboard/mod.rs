//! Bitboards, which are sets of cells with a bit for each. A flood fill on one advances its whole
//! frontier at once, with a few shifts.
//!
//! There is one [`Flood`]. It runs on any [`Shape`], which says how the cells lie in words: the
//! commonest boards are dealt out by [`diagonals`], and all others are kept in [`rows`].
//!
//! The code relies on the compiler to vectorise it. That is why loops count to constants, and why
//! some functions are never inlined. Count the instructions after any change.

#![allow(clippy::needless_range_loop, reason = "a word's index names it in several sets")]

mod diagonals;
mod flood;
mod ground;
mod rows;
mod shape;
mod word;

pub(super) use flood::Flood;
pub(super) use ground::{AnyGround, Ground, Hazard, with_ground};
pub(super) use shape::{Colour, Shape, Spot};
pub(super) use word::Word;
