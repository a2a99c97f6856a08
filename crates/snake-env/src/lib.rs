#![doc = include_str!("../README.md")]

mod actions;
mod batch;
mod episode;
mod error;
mod expert;
mod memory;
pub mod observe;
mod output;
mod prepared;
mod seeds;
mod share;
mod starts;
mod stop;
mod stored;
mod task;
mod threads;
mod write;

pub use actions::Actions;
pub use batch::Batch;
pub use error::Error;
pub use expert::Expert;
pub use observe::{Planes, View};
pub use output::{CAUSES, Output};
pub use prepared::MAX_CELLS;
pub use starts::Starts;
pub use task::{Rewards, Task};
