//! Shapes, letters and colours on an image. Nothing here knows a game.

mod canvas;
mod colour;
mod font;
mod glyph;
mod image;
mod shape;
mod stamp;
mod theme;

pub use canvas::Canvas;
pub use colour::{AMBER, BLACK, Colour, WHITE, rgb};
pub use font::Font;
pub use image::Image;
pub use shape::{Shape, between, polar};
pub use stamp::Stamp;
pub use theme::Theme;
