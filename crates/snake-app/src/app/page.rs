//! The whole page: the screen's own, with any question, notices and message over it.

use super::{App, questions::Reply};
use crate::{
    screen::AnyAction,
    ui::{
        Area, Command, Control, DialogLine, FINGER, Page, Question, Tone, Widget, WidgetKind,
        Window,
    },
};

/// A notice at the top of the window.
struct Banner {
    area: Area,
    text: String,
}

impl App {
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
        let mut banners = Vec::new();
        if self.screen().shows_notices() {
            banners = make_room_for(self.profile().notices(), &mut window);
        }

        let mut page = self.screen().page(window, &self.services);
        if let Some(open) = &self.question {
            show_question(&mut page, &open.question);
        }
        for banner in banners {
            page.show(banner.area, WidgetKind::Notice(banner.text));
        }
        if let Some(message) = &self.services.message {
            show_message(&mut page, message);
        }
        page
    }
}

/// A notice can stay for good, so it takes its room from the top of the window, and covers no control.
/// Those that a small window has no room for are only counted.
fn make_room_for(mut notices: Vec<String>, window: &mut Window) -> Vec<Banner> {
    let most_height = (window.area.h - 480.0).min(160.0);
    let height_of_first = |count: usize| -> f32 {
        notices[..count].iter().map(|notice| notice_height(notice, *window)).sum()
    };
    // One is shown however little room there is.
    let mut shown = notices.len().min(1);
    while shown < notices.len() && height_of_first(shown + 1) <= most_height {
        shown += 1;
    }
    let hidden = notices.len() - shown;
    if hidden > 0 {
        notices.truncate(shown);
        notices[shown - 1] += &format!(" (and {hidden} more)");
    }

    let mut banners = Vec::new();
    for text in notices {
        let height = notice_height(&text, *window);
        let area = Area { h: height, ..window.free_area }.inset(4.0, 1.0);
        banners.push(Banner { area, text });
        window.free_area.y += height;
        window.free_area.h -= height;
    }
    banners
}

/// This guesses how many lines it takes, since only the renderer can measure type.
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
    if page.window.is_narrow() {
        // There it is as wide as the page, and would hide Back.
        room.cut_top(FINGER + 2.0);
    }
    let strip = room.cut_top(notice_height(message, page.window));
    page.show(strip, WidgetKind::Notice(message.into()));
}

/// A question's buttons take the place of the page's controls. A level that is being drawn stays in sight.
fn show_question(page: &mut Page<AnyAction>, question: &Question<Reply>) {
    page.widgets
        .retain(|widget| !widget.is_control() || matches!(widget.kind, WidgetKind::Sketch(_)));
    for widget in &mut page.widgets {
        widget.is_control = false;
    }
    page.controls.clear();
    page.page_count = 1;

    page.show(page.window.area, WidgetKind::Veil);
    let lines = vec![
        DialogLine::heading(question.heading, Tone::Plain, 36.0),
        DialogLine::text(&question.detail, Tone::Quiet, 44.0),
    ];
    let mut buttons =
        vec![Control::button(question.refusal, page.window.key("Esc"), Command::Back)];
    for (index, answer) in question.answers.iter().enumerate() {
        buttons.push(Control::button(answer.label, "", Command::Answer(index)));
    }
    page.dialog(lines, buttons, 0.45);
}
