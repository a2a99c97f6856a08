//! A page as a screen reader needs it: each thing's role, name and value.

use super::{
    area::Area,
    widget::{Widget, WidgetKind},
};
use crate::{editor::Editor, scene::Scene, text::counted};

#[derive(Clone, Debug, PartialEq)]
pub enum NodeRole {
    Heading,
    Text,
    /// A line of a table, with its cells. The first of a table's lines holds its headings.
    Row(Vec<String>),
    /// A board, on which the arrow keys steer or draw.
    Board,
    Button,
    /// A button that stays down while it is chosen.
    Toggle(bool),
    Switch(bool),
    /// A value that Left and Right change, in words.
    Slider(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub role: NodeRole,
    pub name: String,
    /// Whatever else is written on it.
    pub description: String,
    pub area: Area,
    /// Its place among the page's controls, if it is one.
    pub control: Option<usize>,
    pub is_focused: bool,
}

impl Node {
    /// The nodes of a page, without what is only decoration.
    pub fn of_page(widgets: &[Widget], scene: Option<&Scene>) -> Vec<Self> {
        let mut nodes = Vec::new();
        let mut controls = 0..;
        for widget in widgets {
            let control = if widget.is_control() { controls.next() } else { None };
            if let Some(node) = Self::of_widget(widget, scene) {
                nodes.push(Self { control, ..node });
            }
        }
        nodes
    }

    /// Whether it is read out by itself when it appears. Controls are read as the focus comes to them.
    pub fn is_news(&self) -> bool {
        matches!(self.role, NodeRole::Heading | NodeRole::Text)
    }

    fn of_widget(widget: &Widget, scene: Option<&Scene>) -> Option<Self> {
        use {NodeRole as Role, WidgetKind as Kind};
        let node = |role, name: &str, description: &str| Self {
            role,
            name: name.into(),
            description: description.into(),
            area: widget.area,
            control: None,
            is_focused: widget.focused,
        };
        // A card or a tile that is locked is no control.
        let button_or_text = if widget.is_control() { Role::Button } else { Role::Text };
        Some(match &widget.kind {
            Kind::Panel | Kind::Veil | Kind::Coordinates(_) | Kind::Preview(_) => return None,
            Kind::Gauge(_) | Kind::QrCode(_) => return None,
            Kind::Tally { name, note, wins } => {
                let wins = counted(*wins, "win");
                let parts = [name, note, &wins].into_iter().filter(|part| !part.is_empty());
                node(Role::Text, &Vec::from_iter(parts.map(String::as_str)).join(", "), "")
            }
            Kind::Logo => node(Role::Heading, "Snake", ""),
            Kind::Heading(text, _) => node(Role::Heading, text, ""),
            Kind::Text(text, _) | Kind::Hint(text) | Kind::Notice(text) | Kind::Field(text) => {
                node(Role::Text, text, "")
            }
            Kind::Count(count) => node(Role::Text, &count.to_string(), ""),
            Kind::Stars(earned) => node(Role::Text, &stars(*earned), ""),
            Kind::Row(cells, _) => node(Role::Row(cells.clone()), "", ""),
            Kind::Board => node(Role::Board, "The board", &scene?.bar.as_ref()?.title),
            Kind::Bar => node(Role::Text, &scores(scene?)?, ""),
            Kind::Sketch(editor) => node(Role::Board, "The level", &cursor(editor)),
            Kind::Button { label, note } => node(Role::Button, label, note),
            Kind::Pad(_) => node(Role::Button, widget.label()?, ""),
            Kind::Item { label, line } => node(Role::Button, label, line),
            Kind::KeyCap { label, key } => node(Role::Button, label, key),
            Kind::Card { label, line, best, .. } => {
                node(button_or_text, label, format!("{line} {best}").trim())
            }
            Kind::Tile { label, stars: earned, .. } => {
                node(button_or_text, label, &earned.map_or("locked".into(), stars))
            }
            Kind::Option { label, note, chosen } => node(Role::Toggle(*chosen), label, note),
            Kind::Switch { label, is_on } => node(Role::Switch(*is_on), label, ""),
            Kind::Choice { label, value } => node(Role::Slider(value.clone()), label, ""),
            Kind::Slider { label, .. } => node(Role::Slider(label.clone()), "Move", ""),
        })
    }
}

fn stars(earned: usize) -> String {
    format!("{} of 3", counted(earned as u64, "star"))
}

/// The bar's scores. Its other figures change with every move, which is too often to be read out.
fn scores(scene: &Scene) -> Option<String> {
    let names = &scene.bar.as_ref()?.names;
    let game = scene.board.game;
    if names.len() == 1 {
        return Some(format!("Your score: {}", game.first_snake().score()));
    }
    let mut parts = Vec::new();
    for (name, snake) in names.iter().zip(game.snakes()) {
        let state = if snake.is_alive() { "" } else { ", out" };
        parts.push(format!("{name}: {}{state}", snake.score()));
    }
    Some(parts.join(". "))
}

/// Such as `column 3, row 1: wall`.
fn cursor(editor: &Editor) -> String {
    let at = editor.cursor();
    format!("column {}, row {}: {}", at.x + 1, at.y + 1, editor.sketch().piece(at).name())
}
