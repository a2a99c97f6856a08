//! A screen's text and controls as plain data.

use super::area::Area;
use crate::editor::Editor;
use qrcodegen::QrCode;
use snake_core::Direction;
use snake_view::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Quiet,
    Good,
    Bad,
    Gold,
}

/// The numbers of a board's columns and rows.
#[derive(Clone, Copy)]
pub struct Coordinates {
    /// The area of the board's widget. The numbers follow the board, wherever it lies in that.
    pub room: Area,
    pub columns: i32,
    pub rows: i32,
    /// Whether row 0 is at the bottom.
    pub is_y_up: bool,
}

impl Coordinates {
    /// What the numbers need beside the board and under it.
    pub const MARGIN: f32 = 26.0;
}

/// A button that steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadKey {
    /// The way that it looks on the screen.
    Go(Direction),
    TurnLeft,
    TurnRight,
}

impl PadKey {
    fn name(self) -> &'static str {
        match self {
            Self::Go(Direction::Up) => "Up",
            Self::Go(Direction::Left) => "Left",
            Self::Go(Direction::Down) => "Down",
            Self::Go(Direction::Right) => "Right",
            Self::TurnLeft => "Turn left",
            Self::TurnRight => "Turn right",
        }
    }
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
    Coordinates(Coordinates),
    /// Centred, in as many lines as its area has room for.
    Text(String, Tone),
    /// One line, as large as its area's height allows.
    Heading(String, Tone),
    /// A line of a table.
    Row(Vec<String>, Tone),
    /// Small words that change too often to be read out, such as the ping.
    Gauge(String),
    /// A line of an online room's tally.
    Tally {
        name: String,
        note: String,
        wins: u32,
    },
    QrCode(&'a QrCode),
    /// Words on a plate.
    Hint(String),
    Notice(String),
    /// A number of the countdown.
    Count(u32),
    /// Three stars, of which this many are earned.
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
    Switch {
        label: String,
        is_on: bool,
    },
    Pad(PadKey),
    /// What has been typed so far, with a caret after it.
    Field(String),
    /// A button that is lit while it is chosen, such as a tab or a tool.
    Option {
        label: String,
        note: String,
        chosen: bool,
    },
    /// A button in a list, with small words under its label.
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
    pub(crate) is_control: bool,
}

impl<'a> Widget<'a> {
    pub(super) fn new(area: Area, kind: WidgetKind<'a>) -> Self {
        Self { area, kind, focused: false, hovered: false, is_control: false }
    }

    pub fn is_control(&self) -> bool {
        self.is_control
    }

    pub fn label(&self) -> Option<&str> {
        match &self.kind {
            WidgetKind::Text(label, _)
            | WidgetKind::Heading(label, _)
            | WidgetKind::Hint(label)
            | WidgetKind::Gauge(label)
            | WidgetKind::Tally { name: label, .. }
            | WidgetKind::Notice(label)
            | WidgetKind::Button { label, .. }
            | WidgetKind::Choice { label, .. }
            | WidgetKind::Option { label, .. }
            | WidgetKind::Item { label, .. }
            | WidgetKind::Tile { label, .. }
            | WidgetKind::Slider { label, .. }
            | WidgetKind::KeyCap { label, .. }
            | WidgetKind::Switch { label, .. }
            | WidgetKind::Field(label)
            | WidgetKind::Card { label, .. } => Some(label),
            WidgetKind::Pad(key) => Some(key.name()),
            _ => None,
        }
    }
}
