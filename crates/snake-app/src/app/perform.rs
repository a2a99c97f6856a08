//! What the controls do.

use super::{App, Request, navigation::Focus};
use crate::{
    daily,
    profile::{self, Keys, Speed, Table},
    session::{Origin, Viewer},
    ui::{Action, Leave, Question, Screen, Setting},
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
        if let Screen::Editor(editor) = &mut self.screen {
            editor.finish_typing();
        }
        match (action, &mut self.screen) {
            (Action::Continue(index), _) => self.continue_game(index),
            (Action::OpenSavedGames, _) => self.open(Screen::SavedGames),
            (Action::AskToEndSavedGame(index), _) => {
                let game = self.profile.saved_games().nth(index);
                if let Some(question) = game.map(|game| Question::end_saved_game(index, game)) {
                    self.ask(question);
                }
            }
            (Action::EndSavedGame(index), _) => {
                self.end_saved_game(index);
                self.focus = Focus::default();
            }
            (Action::EndOldestAndStart, _) => self.end_oldest_and_start(),
            (Action::Start, _) => self.play_the_last_mode(),
            (Action::Play, _) => self.play_what_is_shown(),
            (Action::Spectate, screen) => {
                if let Some(mode) = screen.entry().map(|entry| entry.mode.clone()) {
                    self.play(mode, 0);
                }
            }

            (Action::OpenModes, _) => {
                let id = self.last_played();
                self.open(Screen::Modes(self.catalog.entry(id).group()));
                self.focus_on(Action::OpenLobby(id));
            }
            (Action::ShowGroup(group), _) => {
                self.enter(Screen::Modes(group), Focus::default());
                self.focus_on(action);
            }
            (Action::OpenLobby(id), _) => self.open(Screen::Lobby(self.catalog.entry(id).clone())),
            (Action::OpenDaily, _) => {
                self.open(Screen::Lobby(self.catalog.entry_for(daily::mode(self.today()))))
            }
            (Action::OpenCustom, _) => self.open(self.custom_screen()),
            (Action::Toggle(twist), _) => self.toggle(twist),
            (Action::SaveRuleFile, _) => self.save_rule_file(),
            (Action::OpenOwnGame(index), _) => {
                self.open_own_game(self.catalog.own_games()[index].clone())
            }
            (Action::AskToDeleteOwnGame, Screen::OwnGame(game)) => {
                let question = Question::delete_own_game(&game.title);
                self.ask(question);
            }
            (Action::DeleteOwnGame, _) => self.delete_own_game(),
            (Action::EditOwnGame, _) => self.edit_own_game(),
            (Action::KeepOwnGame, _) => self.keep_own_game(),
            (Action::OpenRuleFile, _) => self.open_rule_file(),
            (Action::Share, _) => self.share(),
            (Action::Download, _) => self.download(),
            (Action::PickFile, _) => self.requests.push(Request::PickFile),
            (Action::WatchShared, Screen::Shared(game)) => {
                let playback = game.playback.clone();
                self.watch(playback);
            }
            (Action::RaceShared, Screen::Shared(game)) => {
                let game = game.clone();
                self.start(self.options(game.mode.clone(), 1), Origin::Link(game));
            }
            (Action::NewLevel, _) => self.edit_new_level(),
            (Action::Edit(action), _) => self.edit(action),

            (Action::OpenScores, _) => self.open(Screen::Scores),
            (Action::OpenTopTen(index), _) => self.open_top_ten(index),
            (Action::OpenSettings, _) => self.open(Screen::Settings),
            (Action::OpenKeys, _) => self.open(Screen::Keys { binding: None }),
            (Action::Back, Screen::Editor(editor)) if editor.has_changes() => {
                self.ask(Question::unsaved_level(Leave::Back))
            }
            (Action::LeaveGame, Screen::Play(play)) if !play.is_trial() => self.show(Screen::Title),
            (Action::Back | Action::LeaveGame, _) => self.back(),
            (Action::Quit, _) => self.ask_to_quit(),
            (Action::QuitAnyway, _) => self.quit(),

            (Action::Pause, Screen::Play(play)) => {
                play.pause();
                self.focus = Focus::default();
            }
            (Action::Resume, Screen::Play(play)) => play.unpause(),
            (Action::PlayAgain, _) => self.ask_to_restart(),
            (Action::SaveAndRestart, _) => self.restart(),
            (Action::EndAndRestart, _) => self.end_and_restart(),
            (Action::NextLevel, _) => self.play_the_next_level(),

            (Action::ReplayThisGame, Screen::Play(play)) => {
                let playback = Playback::new(play.to_replay()).ok();
                self.open_replay(playback, None);
            }
            (Action::ReplayBest, &mut Screen::TopTen { ref table, speed, .. }) => {
                let playback = self.profile.open_replay(&profile::best_replay(&table.key, speed));
                self.open_replay(playback, Some(speed));
            }
            (Action::ReplayLast, _) => {
                self.open_replay(self.profile.open_replay(profile::LAST_REPLAY), None)
            }
            (Action::ToggleReplay, Screen::Replay(viewer)) => viewer.toggle(),
            (Action::Rewind, Screen::Replay(viewer)) => viewer.seek(0),
            (Action::SkipToEnd, Screen::Replay(viewer)) => viewer.seek(u64::MAX),
            (Action::Skip(direction), Screen::Replay(viewer)) => viewer.skip(direction),

            (Action::Bind(role), Screen::Keys { binding }) => *binding = Some(role),
            (Action::ResetKeys, _) => self.profile.change_settings(|s| s.keys = Keys::default()),
            (Action::Adjust(setting, step), _) => self.adjust(setting, step),
            _ => {}
        }
        true
    }

    pub fn watch(&mut self, playback: Playback) {
        self.open_replay(Some(playback), None);
    }

    fn open_replay(&mut self, playback: Option<Playback>, speed: Option<Speed>) {
        if let Some(playback) = playback {
            self.open(self.replay_screen(playback, speed));
        }
    }

    pub(super) fn replay_screen(&self, playback: Playback, speed: Option<Speed>) -> Screen {
        Screen::Replay(Box::new(Viewer::new(playback, speed, &self.catalog)))
    }

    /// At the chosen speed, or else at the first that has a score.
    fn open_top_ten(&mut self, index: usize) {
        let Some(table) = self.catalog.played_tables(&self.profile).into_iter().nth(index) else {
            return;
        };
        let chosen = self.profile.settings().speed;
        let has_scores = |&speed: &Speed| !self.profile.scores().top(&table.key, speed).is_empty();
        let speed = [chosen].into_iter().chain(Speed::ALL).find(has_scores).unwrap_or(chosen);
        let screen = self.top_ten(table, speed);
        self.open(screen);
    }

    pub(super) fn top_ten(&mut self, table: Table, speed: Speed) -> Screen {
        let has_best = self.profile.check_best(&table, speed, self.host.unix_time());
        Screen::TopTen { table, speed, has_best }
    }
}
