//! A screen's text and controls as plain data.

use super::{Action, Area};
use crate::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Quiet,
    Good,
    Bad,
    Gold,
}

pub enum WidgetKind<'a> {
    Logo,
    Panel,
    /// Darkens the whole window behind what follows.
    Veil,
    /// Centred, and as large as its area's height allows.
    Text(String, Tone),
    Heading(String, Tone),
    /// A line of a table.
    Row(Vec<String>, Tone),
    /// A line on a dark strip.
    Hint(String),
    Notice(String),
    Count(u32),
    Preview(Scene<'a>),
    Button {
        label: String,
        note: String,
    },
    Choice {
        label: String,
        value: String,
    },
    KeyCap {
        label: String,
        key: String,
    },
    Card {
        label: String,
        line: String,
        preview: Scene<'a>,
    },
    /// The part that is filled, from 0 to 1.
    Slider(f32),
}

pub struct Widget<'a> {
    pub area: Area,
    pub kind: WidgetKind<'a>,
    pub focused: bool,
    pub hovered: bool,
    pub(crate) action: Option<Action>,
}

impl Widget<'_> {
    pub fn label(&self) -> Option<&str> {
        match &self.kind {
            WidgetKind::Text(label, _)
            | WidgetKind::Heading(label, _)
            | WidgetKind::Hint(label)
            | WidgetKind::Notice(label)
            | WidgetKind::Button { label, .. }
            | WidgetKind::Choice { label, .. }
            | WidgetKind::KeyCap { label, .. }
            | WidgetKind::Card { label, .. } => Some(label),
            _ => None,
        }
    }
}
