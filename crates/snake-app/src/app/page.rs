//! The whole page: the screen's own, with any question, notices and message over it.

use super::{App, questions::OpenQuestion};
use crate::{
    screen::AnyAction,
    ui::{
        Area, Command, Control, Dialog, DialogLine, FINGER, Node, NodeRole, Page, Tone, Widget,
        WidgetKind, Window,
    },
};

impl App {
    /// The page for a screen reader. While keys steer, the board has the focus.
    pub fn outline(&self) -> Vec<Node> {
        let mut nodes = Node::of_page(&self.page(), self.scene().as_ref());
        if !self.shows_focus() {
            for node in &mut nodes {
                node.is_focused = node.role == NodeRole::Board;
            }
        }
        nodes
    }

    /// What lies over the backdrop, from the bottom up.
    pub fn page(&self) -> Vec<Widget<'_>> {
        let mut widgets = self.lay_out().widgets;
        let controls = widgets.iter_mut().filter(|widget| widget.is_control());
        for (index, control) in controls.enumerate() {
            control.focused = self.shows_focus() && index == self.focus();
            control.hovered = self.pointer.at.is_some_and(|at| control.area.contains(at));
        }
        widgets
    }

    pub(super) fn lay_out(&self) -> Page<'_, AnyAction> {
        let area = self.viewport().page();
        let mut window = Window {
            area,
            free_area: area,
            has_keys: self.services.has_keys,
            is_browser: self.services.host.is_browser(),
            has_question: self.question.is_some(),
            page_index: self.top().page_index,
        };
        // A notice can stay for good, so it takes its room from the top of the window.
        let mut banner = None;
        if self.screen().shows_notices()
            && let Some(notice) = self.profile().trouble()
        {
            let height = notice_height(&notice, window);
            banner = Some((Area { h: height, ..area }.inset(4.0, 1.0), notice));
            window.free_area.y += height;
            window.free_area.h -= height;
        }

        let mut page = self.screen().page(window, &self.services);
        if let Some(open) = &self.question {
            show_question(&mut page, open);
        }
        if let Some((area, notice)) = banner {
            page.show(area, WidgetKind::Notice(notice));
        }
        if let Some(message) = &self.services.message {
            show_message(&mut page, message);
        }
        page
    }
}

/// The height of a notice, by a guess at how many lines it takes.
fn notice_height(notice: &str, window: Window) -> f32 {
    const CHARACTER_WIDTH: f32 = 7.0;
    const LINE_HEIGHT: f32 = 16.5;
    const PADDING: f32 = 7.0;
    let width = notice.chars().count() as f32 * CHARACTER_WIDTH;
    let lines = (width / (window.area.w - 24.0)).ceil();
    let most_lines = if window.is_short() { 2.0 } else { 4.0 };
    PADDING + LINE_HEIGHT * lines.clamp(1.0, most_lines)
}

/// A message is brief, so it lies over the page and moves nothing.
fn show_message(page: &mut Page<AnyAction>, message: &str) {
    let mut room = page.window.free_area.inset(4.0, 2.0);
    if let Some(board) = page.widgets.iter().find(|widget| matches!(widget.kind, WidgetKind::Board))
        && page.widgets.iter().any(|widget| matches!(widget.kind, WidgetKind::Bar))
    {
        // It keeps off the bar, which is above the board or beside it.
        room.y = board.area.y;
        if page.window.is_short() {
            room.w = board.area.x + board.area.w - room.x;
        }
    } else if page.window.is_narrow() {
        // There it is as wide as the page, and would hide Back.
        room.cut_top(FINGER + 2.0);
    }
    let strip = room.cut_top(notice_height(message, page.window));
    page.show(strip, WidgetKind::Notice(message.into()));
}

/// A question's buttons take the place of the page's controls. A level that is being drawn stays in sight.
fn show_question(page: &mut Page<AnyAction>, open: &OpenQuestion) {
    let question = &open.question;
    page.widgets
        .retain(|widget| !widget.is_control() || matches!(widget.kind, WidgetKind::Sketch(_)));
    for widget in &mut page.widgets {
        widget.is_control = false;
    }
    page.controls.clear();
    page.page_count = 1;

    page.show(page.window.area, WidgetKind::Veil);
    let detail = match &open.field {
        Some(field) => DialogLine { kind: WidgetKind::Field(field.text().into()), height: FINGER },
        None => DialogLine::text(&question.detail, Tone::Quiet, 57.0),
    };
    let lines = vec![DialogLine::heading(question.heading, Tone::Plain, 36.0), detail];
    let mut buttons =
        vec![Control::button(question.refusal, page.window.key("Esc"), Command::Back)];
    for (index, answer) in question.answers.iter().enumerate() {
        buttons.push(Control::button(answer.label, "", Command::Answer(index)));
    }
    let dialog = Dialog::new(lines, buttons);
    let panel = dialog.panel(page.window.content(), 0.45);
    dialog.show(page, panel);
}
