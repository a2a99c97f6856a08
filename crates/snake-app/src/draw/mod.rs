//! From the app's scene and page to pixels, drawn afresh at each size. `snake-view` draws the boards.

mod backdrop;
mod bar;
mod canvas;
mod cards;
mod controls;
mod coordinates;
mod half_seen;
mod logo;
mod renderer;
mod room;
mod sketch;
mod text;
mod theme;
mod widgets;

pub use logo::{icon, icon_image};
pub use renderer::Renderer;
