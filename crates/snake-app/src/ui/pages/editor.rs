//! The level editor.

use super::lobby::edges_name;
use crate::{
    editor::{Editor, Home, Tool},
    ui::{
        Action, EditorAction, FINGER, Setting, Tone, WidgetKind,
        page::{Control, Page, button, choice, how_many, option, rows_height},
    },
};

pub fn page<'a>(page: &mut Page<'a>, editor: &'a Editor) {
    let name = match (&editor.home, editor.sketch().title()) {
        (Home::File(file), "") => file.name(),
        (_, "") => "Untitled".into(),
        (_, title) => title.into(),
    };
    let heading = format!("{name}{}", if editor.has_changes() { " (not saved)" } else { "" });
    page.menu(&heading, |page, body| {
        let (mut board, panel) = page.beside(body, (216.0, rows_height(3, FINGER)));
        let (status, tone) = status(page, editor);
        page.text(board.cut_bottom(38.0), status, tone);
        page.place(
            board.inset(4.0, 4.0),
            (WidgetKind::Sketch(editor), Some(Action::Edit(EditorAction::Paint))),
        );
        let (controls, least_width) = if editor.shows_options {
            (options(editor), 150.0)
        } else {
            (tools(page, editor), 76.0)
        };
        let columns =
            how_many(panel.w, least_width).max(controls.len().div_ceil(how_many(panel.h, FINGER)));
        let height = rows_height(controls.len().div_ceil(columns), 52.0);
        page.grid(panel.at_most(panel.w, height), columns, controls);
    });
}

fn status(page: &Page, editor: &Editor) -> (String, Tone) {
    let how = match editor.tool {
        _ if editor.typing.is_some() => {
            return ("Type its name, and press Enter".into(), Tone::Gold);
        }
        _ if editor.is_pen_down() => "The pen is down, and paints where it goes.",
        Tool::Start => "Each start is a snake. Use it on one to turn it.",
        Tool::Portal => "Place two, and each leads to the other.",
        _ => "Drag over the board to paint.",
    };
    let keys = page
        .key(" Or move with the arrows: Space paints a cell, and Enter lowers or lifts the pen.");
    match editor.review().warning() {
        Some(warning) => (warning, Tone::Bad),
        None if editor.shows_options => {
            ("It grows and shrinks at the right and the foot.".into(), Tone::Quiet)
        }
        None => (format!("{how}{keys}"), Tone::Quiet),
    }
}

fn tools(page: &Page, editor: &Editor) -> Vec<Control<'static>> {
    let tool = |(tool, key): (Tool, &str)| {
        option(
            tool.name(),
            page.key(key),
            tool == editor.tool,
            Action::Edit(EditorAction::Pick(tool)),
        )
    };
    let commands = [
        ("Board", "B", EditorAction::ToggleOptions),
        ("Undo", "Z", EditorAction::Undo),
        ("Redo", "Y", EditorAction::Redo),
        ("Try it", "T", EditorAction::Try),
        ("Save", "S", EditorAction::Save),
    ];
    let commands =
        commands.map(|(label, key, action)| button(label, page.key(key), Action::Edit(action)));
    let share = page.is_browser.then(|| button("Share", "", Action::Share));
    Tool::ALL
        .into_iter()
        .zip(["1", "2", "3", "4", "5"])
        .map(tool)
        .chain(commands)
        .chain(share)
        .collect()
}

fn options(editor: &Editor) -> Vec<Control<'static>> {
    let ((width, height), rules) = (editor.sketch().size(), editor.sketch().rules());
    let name = editor.typing.as_ref().map_or("Rename".into(), |typed| format!("{typed}_"));
    vec![
        choice("Width", width, Setting::Width),
        choice("Height", height, Setting::Height),
        choice("Edges", edges_name(rules.edges), Setting::Edges),
        choice("Goal", rules.goal.map_or("none".into(), |goal| goal.to_string()), Setting::Goal),
        button(&name, "", Action::Edit(EditorAction::Rename)),
        button("Tools", "", Action::Edit(EditorAction::ToggleOptions)),
    ]
}
