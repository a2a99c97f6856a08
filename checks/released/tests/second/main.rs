//! Holds today's code to the second release.

mod app;
mod batches;
mod hints;
mod release;
#[path = "../shared/mod.rs"]
mod shared;

use second as old;
