//! Version 2 of every stored form, as the second release wrote it. It adds the twists, twelve
//! edits, a declared ending and a replay's speed. Nothing here may change: not a name, a type or
//! the order of fields.

mod edit;
mod replay;
mod setup;
mod snapshot;

pub(super) use edit::StoredEdit;
pub(super) use replay::StoredReplay;
pub(super) use setup::{StoredFoodKind, StoredMode, StoredSetup};
pub(super) use snapshot::StoredGame;
