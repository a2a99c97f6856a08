//! The title, the mode picker, a mode's own page, and the settings.

use super::{Context, Page};
use crate::{
    catalog::EntryId,
    profile::{Role, SavedGame},
    ui::{Action, Area, Setting, Tone, WidgetKind},
};

const CARDS_A_ROW: usize = 3;
pub const CARDS_A_PAGE: usize = 4 * CARDS_A_ROW;

impl<'a> Context<'a> {
    pub(super) fn title_page(self, page: &mut Page) {
        page.show(Area::centred(62.0, 480.0, 170.0), WidgetKind::Logo);
        let start = self.catalog.named(&self.profile.settings().mode);
        let start = self.catalog.current_level(start, self.profile);
        let saves = self.profile.saved_games().len();
        let latest = self.profile.saved_games().next().map(SavedGame::summary);
        let saved = [
            latest.map(|summary| ("Continue", summary, Action::Continue(0))),
            (saves > 1).then(|| ("Saved games", saves.to_string(), Action::OpenSavedGames)),
        ];
        let top = [276.0, 256.0, 236.0][saves.min(2)];
        let buttons = saved.into_iter().flatten().chain([
            ("Start", self.catalog.entry(start).table().title, Action::Play(start)),
            ("Modes", String::new(), Action::OpenModes),
            ("Scores", String::new(), Action::OpenScores),
            ("Settings", String::new(), Action::OpenSettings),
            ("Exit", String::new(), Action::Quit),
        ]);
        for (index, (label, note, action)) in buttons.enumerate() {
            page.button(Area::centred(top, 300.0, 46.0).row(index, 10.0), label, &note, action);
        }
    }

    pub(super) fn modes_page(self, page: &mut Page<'a>, number: usize) {
        page.heading("Choose a mode");
        let modes = self.catalog.modes().skip(number * CARDS_A_PAGE).take(CARDS_A_PAGE);
        for (index, id) in modes.enumerate() {
            let entry = self.catalog.entry(self.catalog.current_level(id, self.profile));
            let (label, line) = (entry.mode.name.clone(), entry.mode.description.clone());
            let card = WidgetKind::Card { label, line, preview: entry.preview() };
            let area =
                Area::centred(82.0, 912.0, 110.0).column(index % CARDS_A_ROW, CARDS_A_ROW, 10.0);
            page.control(area.row(index / CARDS_A_ROW, 10.0), card, Action::OpenLobby(id));
        }
        let button = |column| Area::centred(566.0, 814.0, 42.0).column(column, 3, 107.0);
        if number > 0 {
            page.button(button(0), "Previous modes", "", Action::TurnPage(number - 1));
        }
        page.button(button(1), "Back", "Esc", Action::Back);
        if (number + 1) * CARDS_A_PAGE < self.catalog.modes().len() {
            page.button(button(2), "More modes", "", Action::TurnPage(number + 1));
        }
    }

    pub(super) fn lobby_page(self, page: &mut Page<'a>, id: EntryId) {
        let (entry, settings) = (self.catalog.entry(id), self.profile.settings());
        page.heading(&entry.mode.name);
        page.text(Area::centred(72.0, 800.0, 26.0), &entry.mode.description, Tone::Quiet);
        page.show(Area::new(48.0, 140.0, 480.0, 380.0), WidgetKind::Preview(entry.preview()));

        let players = entry.players(self.profile);
        let record = if players < entry.snakes {
            "A game with the computer in it sets no high score".into()
        } else {
            let (scores, key, speed) = (self.profile.scores(), entry.table().key, settings.speed);
            let goal = entry.mode.setup.rules().goal;
            match goal.and_then(|goal| scores.fewest_moves(&key, speed, goal)) {
                Some(moves) => format!("Best at {} speed: {moves} moves", speed.name()),
                None => format!("Best at {} speed: {}", speed.name(), scores.best(&key, speed)),
            }
        };
        page.text(Area::new(48.0, 532.0, 480.0, 22.0), record, Tone::Quiet);

        let level = entry.level.zip(entry.mode.level_title.as_ref());
        let people = if players == 1 { "one" } else { "two" };
        let choices = Vec::from_iter(
            [
                level.map(|(n, title)| ("Level", format!("{n}. {title}"), Setting::Level)),
                (entry.snakes > 1).then(|| ("Players", people.into(), Setting::Players)),
                (entry.snakes > 1)
                    .then(|| ("Computer", settings.strength.name().into(), Setting::Strength)),
                Some(("Speed", settings.speed.name().into(), Setting::Speed)),
            ]
            .into_iter()
            .flatten(),
        );
        let rows = choices.len() + 3;
        let row =
            |index| Area::new(564.0, 335.0 - 29.0 * rows as f32, 348.0, 48.0).row(index, 10.0);
        page.button(row(0), "Play", "", Action::Play(id));
        for (index, (label, value, setting)) in choices.into_iter().enumerate() {
            page.choice(row(index + 1), label, value, setting);
        }
        page.button(row(rows - 2), "Watch the computer", "", Action::Spectate(id));
        page.button(row(rows - 1), "Back", "Esc", Action::Back);
    }

    pub(super) fn settings_page(self, page: &mut Page, binding: Option<Role>) {
        page.heading("Settings");
        let settings = self.profile.settings();
        let row = |index| Area::centred(100.0, 560.0, 48.0).row(index, 10.0);
        page.choice(row(0), "Speed", settings.speed.name(), Setting::Speed);
        page.choice(row(1), "Volume", format!("{}%", settings.volume * 10), Setting::Volume);
        page.choice(row(2), "Sound", if settings.muted { "muted" } else { "on" }, Setting::Sound);
        let grid_lines = if settings.grid_lines { "always" } else { "in some modes" };
        page.choice(row(3), "Grid lines", grid_lines, Setting::GridLines);

        let (help, tone) = match binding {
            Some(role) => (format!("Press the new key for {}, or Esc", role.name()), Tone::Gold),
            None => {
                ("Choose a letter key to change it. The arrows always steer.".into(), Tone::Quiet)
            }
        };
        page.text(Area::centred(354.0, 560.0, 22.0), help, tone);
        for (index, role) in Role::ALL.into_iter().enumerate() {
            let key = if binding == Some(role) { '?' } else { settings.keys.of(role) };
            let area = Area::centred(388.0, 560.0, 82.0).column(index, Role::ALL.len(), 10.0);
            let kind = WidgetKind::KeyCap { label: role.name().into(), key: key.into() };
            page.control(area, kind, Action::Bind(role));
        }
        let buttons = [("Reset keys", "", Action::ResetKeys), ("Back", "Esc", Action::Back)];
        page.buttons(Area::centred(506.0, 560.0, 46.0), &buttons);
    }
}
