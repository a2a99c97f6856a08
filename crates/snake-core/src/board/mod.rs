//! How a position is held in memory. Nothing here decides a rule.

mod grid;
mod pantry;
mod serpent;
mod tile;
mod topology;

pub(crate) use grid::{Grid, Spot};
pub(crate) use pantry::{Pantry, Stocked};
pub(crate) use serpent::{Motion, Pose, Segments, Serpent};
pub(crate) use tile::{Link, Tile};
pub(crate) use topology::{Portal, Topology};
