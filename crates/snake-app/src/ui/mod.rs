//! The parts that screens are made of: areas, widgets, controls, pages and questions. Nothing here
//! knows any one screen, or changes any state.

mod area;
mod control;
mod dialog;
mod focus;
mod layout;
mod outline;
mod page;
mod question;
mod text_field;
mod viewport;
mod widget;

pub use area::{Area, FINGER, GAP, SMALLEST_SHAPE};
pub(crate) use control::{Command, Control, Step, button, choice, option, stepper, switch};
pub(crate) use dialog::{Dialog, DialogLine};
pub(crate) use focus::neighbour;
pub(crate) use layout::{how_many, rows_height};
pub use outline::{Node, NodeRole};
pub(crate) use page::{BUTTON_HEIGHT, ITEM_TEXT_SIZE, Page, PlacedControl, Window};
pub(crate) use question::Question;
pub(crate) use text_field::TextField;
pub use viewport::{FIRST_SIZE, Viewport};
pub use widget::{Coordinates, PadKey, Tone, Widget, WidgetKind};
