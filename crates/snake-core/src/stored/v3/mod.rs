//! Version 3 of every stored form, and how it converts to and from memory.
//!
//! This version only grows. A new setting or piece of state is a line at the end of its
//! [record](super::record), and a new edit is a variant at the end of the list in `edit`. The
//! conversions use no `..`, so nothing that is added in memory compiles until it is stored.

mod edit;
mod food_kind;
mod host_data;
mod mode;
mod replay;
mod setup;
mod snapshot;
mod start;

pub(super) use super::versioned::LATEST as VERSION;
pub(super) use edit::StoredEdit;
pub(super) use food_kind::FoodKindRecord;
pub(super) use mode::{ModeRecord, StoredMode};
pub(super) use replay::{RecordingRecord, StoredReplay, restore_edits, store_edits};
pub(super) use setup::{SetupRecord, StoredSetup};
pub(super) use snapshot::{StateRecord, StoredGame};
pub(super) use start::StartRecord;
