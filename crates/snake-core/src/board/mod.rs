//! How a position is held in memory. Nothing here decides a rule.

mod cell_set;
mod foods;
mod grid;
mod host_data;
#[cfg(test)]
pub(crate) mod reads;
mod rings;
mod snake_state;
mod tile;
mod topology;

pub(crate) use foods::{FoodEntry, Foods};
pub(crate) use grid::{Grid, PackedPos};
pub(crate) use host_data::{CounterValue, HostData, PlacedPiece};
pub(crate) use rings::ring_cells;
pub(crate) use snake_state::{BodyCells, Ends, Motion, SnakeState, living_heads};
pub(crate) use tile::{Link, Neighbours, Tile};
pub(crate) use topology::{CLEARANCE, Portal, Topology};
