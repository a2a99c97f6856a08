#![doc = include_str!("../README.md")]

mod batch;
mod episode;
mod error;
pub mod observe;
mod output;
mod prepared;
mod stored;
mod task;
mod write;

pub use batch::Batch;
pub use error::Error;
pub use observe::View;
pub use output::Output;
pub use task::{Actions, Rewards, Task};
