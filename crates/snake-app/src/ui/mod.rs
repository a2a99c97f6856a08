//! Screens as plain data: their words and controls, and where they lie. Nothing here changes state.

mod action;
mod area;
mod pages;
mod question;
mod screen;
mod widget;

pub(crate) use action::{Action, Setting};
pub(crate) use area::neighbour;
pub use area::{Area, FOOTER, PAGE, Viewport};
pub(crate) use pages::{CARDS_A_PAGE, Context};
pub(crate) use question::Question;
pub(crate) use screen::Screen;
pub use widget::{Tone, Widget, WidgetKind};
