#![doc = include_str!("../README.md")]

mod batch;
mod episode;
mod error;
mod memory;
pub mod observe;
mod output;
mod prepared;
mod seeds;
mod share;
mod stop;
mod stored;
mod task;
mod threads;
mod write;

pub use batch::Batch;
pub use error::Error;
pub use observe::View;
pub use output::Output;
pub use prepared::MAX_CELLS;
pub use task::{Actions, Rewards, Task};
