//! Any game as one snake sees it.
//!
//! On the step that kills it, the viewer is shown as it lay before its fatal move, wherever no
//! other snake now lies. After that it is gone, and its window is all wall.

mod bytes;
mod features;
mod frame;
mod layers;
mod lookup;
mod padded;
mod pixels;
pub mod plane;
mod planes;
mod view;

pub use bytes::bytes;
pub(crate) use bytes::{turn, write_bytes};
pub use features::{FEATURES, features};
pub(crate) use lookup::remains_of;
pub(crate) use padded::{PaddedBoard, Padding};
pub use pixels::pixels;
pub(crate) use pixels::{pixels_for, write_pixels};
pub use planes::{Planes, planes};
pub use view::View;
