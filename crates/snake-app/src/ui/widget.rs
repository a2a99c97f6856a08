//! A screen's text and controls as plain data.

use super::{Action, Area};
use crate::{editor::Editor, scene::Scene};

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
    /// Where the screen's scene is drawn.
    Board,
    /// Where the bar of that scene is.
    Bar,
    /// Centred, in as many lines as its area has room for.
    Text(String, Tone),
    /// One line, as large as its area's height allows.
    Heading(String, Tone),
    /// A line of a table.
    Row(Vec<String>, Tone),
    /// Words on a plate.
    Hint(String),
    Notice(String),
    Count(u32),
    /// Of three.
    Stars(usize),
    Preview(Scene<'a>),
    Sketch(&'a Editor),
    Button {
        label: String,
        note: String,
    },
    Choice {
        label: String,
        value: String,
    },
    /// One of a set, or one that is on or off by itself.
    Option {
        label: String,
        note: String,
        chosen: bool,
    },
    /// A button of two lines, in a list.
    Item {
        label: String,
        line: String,
    },
    KeyCap {
        label: String,
        key: String,
    },
    Card {
        label: String,
        line: String,
        best: String,
        preview: Option<Scene<'a>>,
    },
    /// A level in a grid. One that is not yet open has no stars.
    Tile {
        label: String,
        stars: Option<usize>,
        preview: Scene<'a>,
    },
    Slider {
        label: String,
        /// What is filled, from 0 to 1.
        part: f32,
    },
}

pub struct Widget<'a> {
    pub area: Area,
    pub kind: WidgetKind<'a>,
    pub focused: bool,
    pub hovered: bool,
    pub(crate) action: Option<Action>,
}

impl Widget<'_> {
    pub fn is_control(&self) -> bool {
        self.action.is_some()
    }

    pub fn label(&self) -> Option<&str> {
        match &self.kind {
            WidgetKind::Text(label, _)
            | WidgetKind::Heading(label, _)
            | WidgetKind::Hint(label)
            | WidgetKind::Notice(label)
            | WidgetKind::Button { label, .. }
            | WidgetKind::Choice { label, .. }
            | WidgetKind::Option { label, .. }
            | WidgetKind::Item { label, .. }
            | WidgetKind::Tile { label, .. }
            | WidgetKind::Slider { label, .. }
            | WidgetKind::KeyCap { label, .. }
            | WidgetKind::Card { label, .. } => Some(label),
            _ => None,
        }
    }
}
