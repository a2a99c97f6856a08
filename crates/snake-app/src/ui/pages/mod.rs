//! Each screen's words and controls, and where they lie.

mod ending;
mod menus;
mod playing;
mod saves;
mod scores;

pub use menus::CARDS_A_PAGE;

use super::{Action, Area, Question, Screen, Setting, Tone, Widget, WidgetKind};
use crate::{catalog::Catalog, profile::Profile, session::Phase};

/// What a page shows, beside its screen's own state.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub catalog: &'a Catalog,
    pub profile: &'a Profile,
    pub unix_time: u64,
}

#[derive(Default)]
struct Page<'a>(Vec<Widget<'a>>);

impl<'a> Page<'a> {
    fn show(&mut self, area: Area, kind: WidgetKind<'a>) {
        self.0.push(Widget { area, kind, focused: false, hovered: false, action: None });
    }

    fn control(&mut self, area: Area, kind: WidgetKind<'a>, action: Action) {
        self.0.push(Widget { area, kind, focused: false, hovered: false, action: Some(action) });
    }

    fn heading(&mut self, text: &str) {
        self.show(Area::centred(22.0, 800.0, 48.0), WidgetKind::Heading(text.into(), Tone::Plain));
    }

    fn text(&mut self, area: Area, text: impl Into<String>, tone: Tone) {
        self.show(area, WidgetKind::Text(text.into(), tone));
    }

    fn button(&mut self, area: Area, label: &str, note: &str, action: Action) {
        self.control(area, WidgetKind::Button { label: label.into(), note: note.into() }, action);
    }

    fn choice(&mut self, area: Area, label: &str, value: impl Into<String>, setting: Setting) {
        let kind = WidgetKind::Choice { label: label.into(), value: value.into() };
        self.control(area, kind, Action::Adjust(setting, 1));
    }

    /// Side by side, each a label, a note and an action.
    fn buttons(&mut self, area: Area, buttons: &[(&str, &str, Action)]) {
        for (index, &(label, note, action)) in buttons.iter().enumerate() {
            self.button(area.column(index, buttons.len(), 10.0), label, note, action);
        }
    }
}

impl<'a> Context<'a> {
    /// A screen's widgets, from the bottom up.
    pub fn page(self, screen: &Screen, question: Option<&Question>) -> Vec<Widget<'a>> {
        let mut page = Page::default();
        match screen {
            Screen::Title => self.title_page(&mut page),
            &Screen::Modes(number) => self.modes_page(&mut page, number),
            &Screen::Lobby(id) => self.lobby_page(&mut page, id),
            Screen::SavedGames => self.saved_games_page(&mut page),
            &Screen::Scores { table, speed, has_best } => {
                self.scores_page(&mut page, table, speed, has_best)
            }
            &Screen::Settings { binding } => self.settings_page(&mut page, binding),
            // The panel of a pause would show round that of a question.
            Screen::Play(_) if question.is_some() => {}
            Screen::Play(play) => playing::play_page(&mut page, play, self.profile.settings()),
            Screen::Replay { viewer, .. } => playing::replay_page(&mut page, viewer),
        }
        question.inspect(|question| saves::question(&mut page, question));
        // Over a moving game they would hide the board.
        let in_motion = matches!(screen.phase(), Some(Phase::Running | Phase::Countdown(_)));
        if !in_motion && !matches!(screen, Screen::Replay { .. }) {
            let lowest = if screen.phase() == Some(Phase::Waiting) { 570.0 } else { 614.0 };
            for (index, notice) in self.profile.notices().into_iter().enumerate() {
                let area = Area::centred(lowest - 24.0 * index as f32, 940.0, 22.0);
                page.show(area, WidgetKind::Notice(notice));
            }
        }
        page.0
    }
}
