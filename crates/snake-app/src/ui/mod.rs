//! Screens as plain data: their words and controls, and where they lie. Nothing here changes state.

mod action;
mod area;
mod page;
mod pages;
mod question;
mod screen;
mod viewport;
mod widget;

pub(crate) use action::{Action, EditorAction, Leave, Setting};
pub(crate) use area::neighbour;
pub use area::{Area, FINGER, GAP, SMALLEST_SHAPE};
pub(crate) use pages::Context;
pub(crate) use question::Question;
pub(crate) use screen::Screen;
pub use viewport::{FIRST_SIZE, Viewport};
pub use widget::{Tone, Widget, WidgetKind};
