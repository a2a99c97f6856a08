//! Any game as one snake sees it.
//!
//! On the step that kills it, the viewer is shown as it lay before its fatal move, wherever no
//! other snake now lies. After that it is gone, and its window is all wall.

mod bytes;
mod lookup;
mod padded;
pub mod plane;
mod planes;
mod view;

pub use bytes::bytes;
pub(crate) use bytes::{turn, write_bytes};
pub(crate) use padded::{PaddedBoard, Padding};
pub use planes::planes;
pub(crate) use planes::write_planes;
pub use view::View;
