//! A game as pixels.

mod animation;
mod effects;
mod figure;
mod floor;
mod food;
mod food_shapes;
mod lantern;
mod look;
mod painter;
pub mod parts;
mod passing;
mod piece_shapes;
mod pieces;
mod rollback;
mod scene;
mod skin;
mod snake;
mod spine;

pub use animation::Animation;
pub use look::{Look, Looks};
#[cfg(feature = "gif")]
pub use painter::usual_cell;
pub use painter::{Painter, picture};
pub use scene::Scene;

/// With fewer pixels than this to a cell, shapes become dots.
const SMALLEST_SHAPE: f32 = 4.0;
