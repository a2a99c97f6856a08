//! From the app's scene and page to pixels, drawn afresh at each size.

mod backdrop;
mod bar;
mod board;
mod canvas;
mod cards;
mod colour;
mod controls;
mod effects;
mod floor;
mod food;
mod food_shapes;
mod glyph;
mod half_seen;
mod lantern;
mod logo;
mod paths;
mod renderer;
mod sketch;
mod skin;
mod snake;
mod spine;
mod stamp;
mod text;
mod theme;
mod widgets;

pub use board::picture;
pub use logo::{icon, icon_image};
pub use renderer::Renderer;
