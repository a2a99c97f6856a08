//! What the controls do.

use super::App;
use crate::{
    catalog::EntryId,
    profile::{self, GameOptions, Keys, Settings, Speed, Strength},
    ui::{Action, CARDS_A_PAGE, Question, Screen, Setting},
};
use snake_core::Playback;

impl App {
    /// Always true, for the handlers that say whether anything changed.
    pub(super) fn perform(&mut self, action: Action) -> bool {
        if action != Action::Adjust(Setting::Sound, 1)
            && let Some((_, focus)) = self.question.take()
        {
            self.focus = focus;
        }
        match (action, &mut self.screen) {
            (Action::Continue(index), _) => self.continue_game(index),
            (Action::OpenSavedGames, _) => self.show(Screen::SavedGames),
            (Action::AskToEndSavedGame(index), _) => {
                let game = self.profile.saved_games().nth(index);
                if let Some(question) = game.map(|game| Question::end_saved_game(index, game)) {
                    self.ask(question);
                }
            }
            (Action::EndSavedGame(index), _) => {
                self.end_saved_game(index);
                self.focus = 0;
            }
            (Action::EndOldestAndStart, _) => self.end_oldest_and_start(),
            (Action::Play(id), _) => {
                let entry = self.catalog.entry(id);
                let name = entry.mode.name.clone();
                self.profile.change_settings(move |settings| settings.mode.clone_from(&name));
                self.play(entry.mode.clone(), entry.players(&self.profile));
            }
            (Action::Spectate(id), _) => self.play(self.catalog.entry(id).mode.clone(), 0),
            (Action::OpenModes, _) => {
                self.open_modes(self.catalog.named(&self.profile.settings().mode))
            }
            (Action::TurnPage(page), _) => self.show(Screen::Modes(page)),
            (Action::Back, &mut Screen::Lobby(id)) => self.open_modes(id),
            (Action::OpenLobby(id), _) => {
                self.show(Screen::Lobby(self.catalog.current_level(id, &self.profile)))
            }
            (Action::OpenScores, _) => {
                let Settings { mode, speed, .. } = self.profile.settings();
                let played = self.catalog.entry(self.catalog.named(mode)).table();
                let tables = self.catalog.score_tables(&self.profile);
                let table = tables.iter().position(|table| *table == played).unwrap_or_default();
                let speed = *speed;
                self.show(Screen::Scores { table, speed, has_best: false });
                self.show_scores(table, speed);
            }
            (Action::OpenSettings, _) => self.show(Screen::Settings { binding: None }),
            (Action::Back, Screen::Replay { back, .. }) => {
                let back = std::mem::replace(&mut **back, Screen::Title);
                self.show(back);
            }
            (Action::Back | Action::MainMenu, _) => self.return_to_title(),
            (Action::Quit, _) => self.ask_to_quit(),
            (Action::QuitAnyway, _) => self.quit(),

            (Action::Pause, Screen::Play(play)) => {
                play.pause();
                self.focus = 0;
            }
            (Action::Resume, Screen::Play(play)) => play.unpause(),
            (Action::PlayAgain, _) => self.ask_to_restart(),
            (Action::SaveAndRestart, _) => self.restart(),
            (Action::EndAndRestart, _) => self.end_and_restart(),
            (Action::NextLevel, Screen::Play(play)) => {
                let mode = play.next_level().unwrap_or(&play.options.mode).clone();
                let options = GameOptions { mode, ..play.options };
                self.start(options);
            }

            (Action::ReplayThisGame, Screen::Play(play)) => {
                if let Ok(playback) = Playback::new(play.to_replay()) {
                    self.watch(playback);
                }
            }
            (Action::ReplayBest, &mut Screen::Scores { table, speed, .. }) => {
                let name = profile::best_replay(&self.context().score_table(table).key, speed);
                self.watch_stored(&name, Some(speed));
            }
            (Action::ReplayLast, _) => self.watch_stored(profile::LAST_REPLAY, None),
            (Action::ToggleReplay, Screen::Replay { viewer, .. }) => viewer.toggle(),
            (Action::Rewind, Screen::Replay { viewer, .. }) => viewer.seek(0),
            (Action::SkipToEnd, Screen::Replay { viewer, .. }) => viewer.seek(u64::MAX),
            (Action::Skip(direction), Screen::Replay { viewer, .. }) => viewer.skip(direction),

            (Action::Bind(role), Screen::Settings { binding }) => *binding = Some(role),
            (Action::ResetKeys, _) => self.profile.change_settings(|s| s.keys = Keys::default()),
            (Action::Adjust(setting, step), _) => self.adjust(setting, step),
            _ => {}
        }
        true
    }

    fn adjust(&mut self, setting: Setting, step: i32) {
        let tables = self.catalog.score_tables(&self.profile).len();
        match (setting, &mut self.screen) {
            (Setting::FastForward, Screen::Play(play)) => play.pacer.shift(step),
            (Setting::FastForward, Screen::Replay { viewer, .. }) => viewer.pacer.shift(step),
            (Setting::ScoreSpeed, &mut Screen::Scores { table, mut speed, .. }) => {
                cycle(&mut speed, &Speed::ALL, step);
                self.show_scores(table, speed);
            }
            (Setting::ScoreTable, &mut Screen::Scores { mut table, speed, .. }) => {
                cycle(&mut table, &Vec::from_iter(0..tables), step);
                self.show_scores(table, speed);
            }
            (Setting::Level, Screen::Lobby(id)) => {
                cycle(id, &Vec::from_iter(self.catalog.open_levels(*id, &self.profile)), step);
            }
            (Setting::Players, &mut Screen::Lobby(id)) => {
                let entry = self.catalog.entry(id);
                let (name, other) = (entry.mode.name.clone(), 3 - entry.players(&self.profile));
                self.profile.change_settings(move |s| _ = s.players.insert(name.clone(), other));
            }
            _ => self.profile.change_settings(move |settings| match setting {
                Setting::Speed => cycle(&mut settings.speed, &Speed::ALL, step),
                Setting::Strength => cycle(&mut settings.strength, &Strength::ALL, step),
                Setting::Sound => settings.muted ^= true,
                Setting::GridLines => settings.grid_lines ^= true,
                Setting::Volume => {
                    let volume = settings.volume.saturating_add_signed(step as i8);
                    settings.volume = volume.min(Settings::FULL_VOLUME);
                }
                _ => {}
            }),
        }
    }

    fn open_modes(&mut self, focused: EntryId) {
        let card = self.catalog.mode_number(focused);
        self.show(Screen::Modes(card / CARDS_A_PAGE));
        self.focus = card % CARDS_A_PAGE;
    }

    /// The focus goes back to the button that led away.
    fn return_to_title(&mut self) {
        let opener = match self.screen {
            Screen::Modes(_) => Some(Action::OpenModes),
            Screen::SavedGames => Some(Action::OpenSavedGames),
            Screen::Scores { .. } => Some(Action::OpenScores),
            Screen::Settings { .. } => Some(Action::OpenSettings),
            _ => None,
        };
        self.show(Screen::Title);
        let focus = self.controls().iter().position(|&(_, action)| Some(action) == opener);
        self.focus = focus.unwrap_or_default();
    }

    /// A replay of the first release has no speed, but a best one's table does.
    fn watch_stored(&mut self, name: &str, speed: Option<Speed>) {
        let at_speed = |playback: Playback| match speed {
            Some(speed) => {
                Playback::new(playback.replay().clone().with_speed_percent(speed.percent())).ok()
            }
            None => Some(playback),
        };
        if let Some(playback) = self.profile.open_replay(name).and_then(at_speed) {
            self.watch(playback);
        }
    }

    fn show_scores(&mut self, table: usize, speed: Speed) {
        let shown = self.context().score_table(table);
        let has_best = self.profile.check_best(&shown, speed, self.host.unix_time());
        self.screen = Screen::Scores { table, speed, has_best };
    }
}

fn cycle<T: Copy + PartialEq>(value: &mut T, choices: &[T], step: i32) {
    let index = choices.iter().position(|choice| choice == value).unwrap_or(0);
    *value = choices[(index as i32 + step).rem_euclid(choices.len() as i32) as usize];
}
