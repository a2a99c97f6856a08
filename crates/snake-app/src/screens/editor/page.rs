//! The editor's page: the board, a line of status, and the tools or the board's options.

use super::{Action, EditorScreen, Then};
use crate::{
    editor::{Home, Tool},
    screens::parts::preference::edges_name,
    ui::{
        Command, Control, FINGER, Page, Tone, WidgetKind, Window, button, choice, how_many, option,
        rows_height, stepper,
    },
};

impl EditorScreen {
    pub(super) fn lay_out<'a>(&'a self, page: &mut Page<'a, Action>) {
        let window = page.window;
        page.menu(&self.heading(), |page, mut body| {
            let panel = window.cut_controls(&mut body, 216.0, rows_height(3, FINGER));
            page.show(body.cut_bottom(38.0), self.status(window));
            let board = Control {
                kind: WidgetKind::Sketch(&self.editor),
                command: Command::Surface(Some(Action::Paint)),
            };
            page.place(body.inset(4.0, 4.0), board);

            let controls = if self.shows_options { self.options() } else { self.tools(window) };
            let least_width = if self.shows_options { 150.0 } else { 76.0 };
            let fewest_columns = controls.len().div_ceil(how_many(panel.h, FINGER));
            let columns = how_many(panel.w, least_width).max(fewest_columns);
            let height = rows_height(controls.len().div_ceil(columns), 52.0);
            page.grid(panel.at_most(panel.w, height), columns, controls);
        });
    }

    fn heading(&self) -> String {
        let mut heading = match (self.title(), &self.home) {
            ("", Home::File(file)) => file.name(),
            ("", Home::Storage(_)) => "Untitled".into(),
            (title, _) => title.into(),
        };
        if self.editor.has_changes() {
            heading += " (not saved)";
        }
        heading
    }

    /// The line under the board.
    fn status(&self, window: Window) -> WidgetKind<'static> {
        if let Some(warning) = self.editor.review().warning() {
            return WidgetKind::Text(warning, Tone::Bad);
        }
        if self.shows_options {
            let words = "It grows and shrinks at the right and the foot.";
            return WidgetKind::Text(words.into(), Tone::Quiet);
        }
        let mut words = String::from(match self.editor.tool {
            _ if self.editor.is_pen_down() => "The pen is down, and paints where it goes.",
            Tool::Start => "Each start is a snake. Use it on one to turn it.",
            Tool::Portal => "Place two, and each leads to the other.",
            Tool::Move => "Drag to move a zoomed board. Pinch or turn the wheel to zoom.",
            Tool::Wall | Tool::Food | Tool::Erase => "Drag over the board to paint.",
        });
        if window.has_keys && self.editor.tool != Tool::Move {
            words +=
                " Or move with the arrows: Space paints a cell, and Enter lowers or lifts the pen.";
        }
        WidgetKind::Text(words, Tone::Quiet)
    }

    fn tools(&self, window: Window) -> Vec<Control<'static, Action>> {
        let mut controls = Vec::new();
        for (number, tool) in (1..).zip(Tool::ALL) {
            let key = format!("{number}");
            let is_picked = tool == self.editor.tool;
            controls.push(option(tool.name(), window.key(&key), is_picked, Action::Pick(tool)));
        }
        let zoom = self.editor.view.zoom();
        let zoom_note = if zoom > 1.0 { format!("{zoom:.1}×") } else { window.key("X").into() };
        controls.extend([
            button("Zoom", &zoom_note, Action::Zoom),
            button("Board", window.key("B"), Action::ShowOptions),
            button("Undo", window.key("Z"), Action::Undo),
            button("Redo", window.key("Y"), Action::Redo),
            button("Try it", window.key("T"), Action::Try),
            button("Save", window.key("S"), Action::Save(Then::Stay)),
        ]);
        if window.is_browser {
            controls.push(button("Share", "", Action::Share));
        }
        controls
    }

    fn options(&self) -> Vec<Control<'static, Action>> {
        let (width, height) = self.editor.sketch().size();
        let rules = self.editor.sketch().rules();
        let goal = rules.goal.map_or("none".into(), |goal| goal.to_string());
        vec![
            stepper("Width", width, Action::Width),
            stepper("Height", height, Action::Height),
            choice("Edges", edges_name(rules.edges), |_| Action::SwitchEdges),
            stepper("Goal", goal, Action::Goal),
            button("Rename", "", Action::Rename),
            button("Tools", "", Action::ShowTools),
        ]
    }
}
