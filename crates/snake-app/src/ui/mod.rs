//! The parts that screens are made of: areas, widgets, controls, pages and questions. Nothing here
//! knows any one screen, or changes any state.

mod area;
mod control;
mod focus;
mod layout;
mod page;
mod question;
mod viewport;
mod widget;

pub use area::{Area, FINGER, GAP, SMALLEST_SHAPE};
pub(crate) use control::{Command, Control, Step, button, choice, option};
pub(crate) use focus::neighbour;
pub(crate) use layout::{how_many, rows_height};
pub(crate) use page::{BUTTON_HEIGHT, DialogLine, Page, PlacedControl, Window};
pub(crate) use question::Question;
pub use viewport::{FIRST_SIZE, Viewport};
pub use widget::{Coordinates, Tone, Widget, WidgetKind};
