//! The title screen.

use super::Context;
use crate::{
    daily,
    profile::SavedGame,
    recipe::CUSTOM,
    text::counted,
    ui::{
        Action, WidgetKind,
        page::{Page, button, rows_height},
    },
};

impl Context<'_> {
    pub(super) fn title_page(self, page: &mut Page) {
        let latest = self.profile.saved_games().next().map(SavedGame::summary);
        let mut first =
            Vec::from_iter(latest.map(|game| button("Continue", &game, Action::Continue(0))));
        first.push(button("Start", &self.start_title(), Action::Start));

        let streak = self.profile.progress().streak(daily::today(self.unix_time));
        let streak = if streak > 0 { counted(streak, "day") } else { String::new() };
        let saves = self.profile.saved_games().len();
        let mut rest = vec![
            button("Modes", "", Action::OpenModes),
            button("Daily game", &streak, Action::OpenDaily),
            button("Custom game", "", Action::OpenCustom),
            button("Level editor", "", Action::NewLevel),
            button("Scores", "", Action::OpenScores),
            button("Settings", "", Action::OpenSettings),
        ];
        rest.extend(
            (saves > 1).then(|| button("Saved games", &saves.to_string(), Action::OpenSavedGames)),
        );
        rest.push(match page.is_browser {
            true => button("Open a file", "", Action::PickFile),
            false => button("Exit", "", Action::Quit),
        });

        let height = if page.is_short() { 44.0 } else { 48.0 };
        let buttons_height = rows_height(first.len() + rest.len().div_ceil(2), height);
        let mut room = page.content();
        let logo = if page.is_short() {
            room.cut_left(room.w * 0.42).inset(12.0, 0.0)
        } else {
            room = room.at_most(480.0, buttons_height + 220.0);
            room.cut_top(room.h - buttons_height - 8.0).inset(12.0, 20.0)
        };
        page.show(logo, WidgetKind::Logo);
        let mut room = room.at_most(420.0, buttons_height);
        page.grid(room.cut_top(rows_height(first.len(), height)), 1, first);
        page.grid(room, 2, rest);
    }

    fn start_title(self) -> String {
        let name = &self.profile.settings().mode;
        let id = self.catalog.current_level(self.catalog.named(name), self.profile);
        if name == CUSTOM { name } else { &self.catalog.entry(id).listing.table.title }.clone()
    }
}
