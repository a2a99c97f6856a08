//! Each screen's words and controls, and where they lie.

mod editor;
mod ending;
mod lobby;
mod modes;
mod playing;
mod saves;
mod scores;
mod settings;
mod shared;
mod title;

use super::{
    Action, Area, Question, Screen, Tone, Widget, WidgetKind,
    area::FINGER,
    page::{Page, button},
};
use crate::{catalog::Catalog, profile::Profile, session::Phase};

/// What a page shows, beside its screen's own state.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub catalog: &'a Catalog,
    pub profile: &'a Profile,
    pub unix_time: u64,
    pub window: Area,
    pub has_keys: bool,
    pub is_browser: bool,
    /// Which part of a long list is shown.
    pub sheet: usize,
    pub question: Option<&'a Question>,
    /// What came of the last action.
    pub message: Option<&'a str>,
}

impl<'a> Context<'a> {
    /// A screen's widgets, from the bottom up.
    pub fn page(self, screen: &'a Screen) -> Vec<Widget<'a>> {
        let mut page = Page::new(&self);
        // Over a moving game they would hide the board.
        let in_motion = matches!(screen.phase(), Some(Phase::Running | Phase::Countdown(_)));
        let has_notices = !in_motion && !matches!(screen, Screen::Replay(_));
        let notices = if has_notices { self.profile.notices() } else { Vec::new() };
        let notices = make_room(&mut page, notices);
        match screen {
            Screen::Title => self.title_page(&mut page),
            &Screen::Modes(group) => self.modes_page(&mut page, group),
            Screen::Lobby(entry) => self.lobby_page(&mut page, entry),
            Screen::OwnGame(game) => self.own_game_page(&mut page, game),
            Screen::Shared(game) => shared::page(&mut page, game),
            Screen::Custom(demo) => self.custom_page(&mut page, demo),
            Screen::Editor(editor) => editor::page(&mut page, editor),
            Screen::SavedGames => self.saved_games_page(&mut page),
            Screen::Scores => self.scores_page(&mut page),
            Screen::TopTen { table, speed, has_best } => {
                self.top_ten_page(&mut page, table, *speed, *has_best)
            }
            Screen::Settings => self.settings_page(&mut page),
            &Screen::Keys { binding } => self.keys_page(&mut page, binding),
            Screen::Play(play) => self.play_page(&mut page, play),
            Screen::Replay(viewer) => playing::replay_page(&mut page, viewer),
        }
        self.question.inspect(|question| ask(&mut page, question));
        for (area, notice) in notices {
            page.show(area, WidgetKind::Notice(notice));
        }
        if let Some(message) = self.message {
            let mut room = page.area.inset(4.0, 2.0);
            if page.is_narrow() {
                // There it is as wide as the page, and would hide Back.
                room.cut_top(FINGER + 2.0);
            }
            let strip = room.cut_top(notice_height(message, &page));
            page.show(strip, WidgetKind::Notice(message.into()));
        }
        page.widgets
    }
}

/// A notice can stay for good, so it takes its room from the top of the page, and covers no control.
/// Those that a small page has no room for are counted.
fn make_room(page: &mut Page, mut notices: Vec<String>) -> Vec<(Area, String)> {
    let most = (page.window.h - 480.0).min(160.0);
    let height =
        |notices: &[String]| notices.iter().map(|notice| notice_height(notice, page)).sum::<f32>();
    let shown =
        (2..=notices.len()).take_while(|&count| height(&notices[..count]) <= most).count() + 1;
    if let Some(more @ 1..) = notices.len().checked_sub(shown) {
        notices[shown - 1] += &format!(" (and {more} more)");
    }
    let place = |notice: String| {
        let h = notice_height(&notice, page);
        let strip = Area { h, ..page.area }.inset(4.0, 1.0);
        (page.area.y, page.area.h) = (page.area.y + h, page.area.h - h);
        (strip, notice)
    };
    notices.into_iter().take(shown).map(place).collect()
}

/// By a guess at its lines, since only the renderer can measure type.
fn notice_height(notice: &str, page: &Page) -> f32 {
    let lines = (notice.chars().count() as f32 * 7.0 / (page.window.w - 24.0)).ceil();
    7.0 + 16.5 * lines.clamp(1.0, if page.is_short() { 2.0 } else { 4.0 })
}

/// Lies over the page, and takes the place of its controls.
fn ask(page: &mut Page, question: &Question) {
    page.widgets
        .retain(|widget| !widget.is_control() || matches!(widget.kind, WidgetKind::Sketch(_)));
    page.widgets.iter_mut().for_each(|widget| widget.action = None);
    page.show(page.window, WidgetKind::Veil);
    let lines = vec![
        (WidgetKind::Heading(question.heading.into(), Tone::Plain), 36.0),
        (WidgetKind::Text(question.detail.clone(), Tone::Quiet), 44.0),
    ];
    let note = |action| if action == Action::Dismiss { page.key("Esc") } else { "" };
    let answers =
        question.answers.iter().map(|&(label, action)| button(label, note(action), action));
    page.dialog(lines, answers.collect(), 0.45);
}
