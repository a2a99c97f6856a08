//! A game as pixels.

mod animation;
mod effects;
mod figure;
mod floor;
mod food;
mod food_shapes;
mod lantern;
mod painter;
pub mod parts;
mod passing;
mod scene;
mod skin;
mod snake;
mod spine;

pub use animation::Animation;
pub use painter::{Painter, picture};
pub use scene::Scene;

/// With fewer pixels than this to a cell, shapes become dots.
const SMALLEST_SHAPE: f32 = 4.0;
