//! Starting, leaving and ending games, so that none is lost without a question.

use super::{App, navigation::Focus};
use crate::{
    catalog::{self, EntryId, Listing},
    daily,
    profile::{self, GameOptions, MOST_SAVED_GAMES, Rounds, SavedGame, Settings},
    recipe::CUSTOM,
    session::{Origin, Play},
    ui::{Leave, Question, Screen},
};
use snake_core::{Mode, Playback};

impl App {
    /// Goes straight to a game of a mode that has been checked.
    pub fn play(&mut self, mode: Mode, players: usize) {
        self.start(self.options(mode, players), Origin::Menu);
    }

    /// Moves a mode with levels on to the first that is not finished.
    pub fn at_open_level(&self, mode: Mode) -> Mode {
        let level =
            self.catalog.find(&mode).map(|id| self.catalog.current_level(id, &self.profile));
        level.map_or(mode, |id| self.catalog.entry(id).mode.clone())
    }

    pub(super) fn options(&self, mode: Mode, players: usize) -> GameOptions {
        let Settings { speed, strength, .. } = *self.profile.settings();
        GameOptions {
            mode,
            speed,
            players,
            strength,
            rounds: Rounds::default(),
            begun_at: self.host.unix_time(),
        }
    }

    pub(super) fn last_played(&self) -> EntryId {
        self.catalog.current_level(self.catalog.named(&self.profile.settings().mode), &self.profile)
    }

    pub(super) fn play_the_last_mode(&mut self) {
        let Settings { mode, custom, .. } = self.profile.settings();
        let entry = self.catalog.entry(self.last_played());
        if mode == CUSTOM {
            self.play(custom.mode(), custom.players as usize);
        } else {
            self.play(entry.mode.clone(), entry.players(&self.profile));
        }
    }

    /// Start plays a built-in mode or the custom game from then on.
    pub(super) fn play_what_is_shown(&mut self) {
        let custom = &self.profile.settings().custom;
        let (mode, players, is_remembered) = match self.screen.entry() {
            Some(entry) => {
                (entry.mode.clone(), entry.players(&self.profile), entry.listing.is_built_in)
            }
            None => (custom.mode(), custom.players as usize, true),
        };
        if is_remembered {
            let name = mode.name.clone();
            self.profile.change_settings(move |settings| settings.mode.clone_from(&name));
        }
        self.play(mode, players);
    }

    pub(super) fn play_the_next_level(&mut self) {
        let Screen::Play(play) = &self.screen else { return };
        let mode = play.next_level().unwrap_or(&play.options.mode).clone();
        self.start(self.options(mode, play.options.players), Origin::Menu);
    }

    /// Asks first if the game could not be saved for want of a slot.
    pub(super) fn start(&mut self, options: GameOptions, origin: Origin) {
        self.leave_game();
        let is_kept = options.players > 0 && !matches!(origin, Origin::Editor);
        let oldest = self.profile.saved_games().skip(MOST_SAVED_GAMES - 1).last();
        if let Some(question) = oldest.filter(|_| is_kept).map(Question::make_room) {
            if matches!(self.screen, Screen::Play(_)) {
                self.show(Screen::Title);
            }
            self.waiting_game = Some((options, origin));
            return self.ask(question);
        }
        let play = self.new_play(options, origin);
        let (is_trial, table, game) =
            (play.is_trial(), play.listing.table.clone(), play.to_saved_game());
        let screen = Screen::Play(Box::new(play));
        match self.screen {
            Screen::Editor(_) if is_trial => self.open(screen),
            _ if is_trial => self.enter(screen, Focus::default()),
            _ => self.show(screen),
        }
        if is_kept {
            self.profile.check_best(&table, game.options.speed, self.host.unix_time());
            self.profile.begin_game(&game);
        }
    }

    /// A daily game has its date's seed, and a race has its ghost's.
    fn new_play(&self, options: GameOptions, origin: Origin) -> Play {
        let listing = self.catalog.listing(&options.mode);
        let rival = match &origin {
            Origin::Menu => self.best_game(&options, &listing),
            Origin::Editor => None,
            Origin::Link(shared) => Some(shared.playback.clone()),
        };
        let game = match (listing.date, &rival) {
            (Some(date), _) => catalog::new_game(&options.mode, daily::seed(date)),
            (None, Some(rival)) if !self.host.is_seed_chosen() => rival.replay().start().clone(),
            _ => catalog::new_game(&options.mode, self.host.seed()),
        };
        let mut play = Play::start(options, listing, game, origin);
        rival.into_iter().for_each(|rival| play.race(rival));
        play
    }

    /// The one to race, if this game has a ghost.
    fn best_game(&self, options: &GameOptions, listing: &Listing) -> Option<Playback> {
        let has_ghost = listing.has_ghost() && self.profile.settings().ghost && options.players > 0;
        let name = has_ghost.then(|| profile::best_replay(&listing.table.key, options.speed))?;
        self.profile.open_replay(&name)
    }

    fn resume(&self, game: SavedGame) -> Play {
        let listing = self.catalog.listing(&game.options.mode);
        let rival = self.best_game(&game.options, &listing);
        let mut play = Play::resume(game, listing);
        rival.into_iter().for_each(|rival| play.race(rival));
        play
    }

    pub(super) fn continue_game(&mut self, index: usize) {
        if let Some(game) = self.profile.resume_game(index) {
            self.show(Screen::Play(Box::new(self.resume(game))));
        }
    }

    /// A new game that has scored nothing is not worth a question.
    pub(super) fn ask_to_restart(&mut self) {
        let Screen::Play(play) = &self.screen else { return };
        match play.best_player().0 {
            score if play.is_in_progress() && (score != 0 || play.continued) => {
                self.ask(Question::restart(score));
            }
            _ => self.end_and_restart(),
        }
    }

    pub(super) fn end_and_restart(&mut self) {
        if let Screen::Play(play) = &mut self.screen {
            play.give_up(&mut self.profile, self.host.unix_time());
        }
        self.restart();
    }

    /// A game in progress is saved. The new one takes up any change of the settings.
    pub(super) fn restart(&mut self) {
        let Screen::Play(play) = &self.screen else { return };
        let options = self.options(play.options.mode.clone(), play.options.players);
        self.start(GameOptions { rounds: play.tally(), ..options }, play.origin.clone());
    }

    pub(super) fn end_saved_game(&mut self, index: usize) {
        if let Some(game) = self.profile.resume_game(index) {
            self.resume(game).give_up(&mut self.profile, self.host.unix_time());
            self.profile.forget_game();
        }
        self.profile.refresh_saved_games();
    }

    pub(super) fn end_oldest_and_start(&mut self) {
        let oldest = self.profile.saved_games().len().saturating_sub(1);
        self.end_saved_game(oldest);
        if let Some((options, origin)) = self.waiting_game.take() {
            self.start(options, origin);
        }
    }

    pub(super) fn ask_to_quit(&mut self) {
        let has_changes =
            |screen: &Screen| matches!(screen, Screen::Editor(editor) if editor.has_changes());
        while self.trail.iter().any(|(screen, _)| has_changes(screen)) {
            self.back();
        }
        if has_changes(&self.screen) {
            return self.ask(Question::unsaved_level(Leave::Quit));
        }
        self.show(Screen::Title);
        if self.profile.are_games_saved() {
            self.quit();
        } else {
            self.ask(Question::quit_unsaved());
        }
    }

    /// Saves an open game if it is in progress. It is then over, as far as its screen goes.
    pub(super) fn leave_game(&mut self) {
        for screen in Self::open_screens(&mut self.screen, &mut self.trail) {
            match screen {
                Screen::Play(play) if play.is_in_progress() => {
                    self.profile.leave_game(play.to_saved_game());
                    play.close();
                }
                Screen::Play(_) => self.profile.forget_game(),
                _ => {}
            }
        }
    }
}
