//! Starting, leaving and ending games, so that none is lost without a question.

use super::App;
use crate::{
    profile::{GameOptions, MOST_SAVED_GAMES},
    session::Play,
    ui::{Question, Screen},
};

impl App {
    /// Asks first if the game could not be saved for want of a slot.
    pub(super) fn start(&mut self, options: GameOptions) {
        self.leave_game();
        let oldest = self.profile.saved_games().skip(MOST_SAVED_GAMES - 1).last();
        if let Some(question) = oldest.filter(|_| options.players > 0).map(Question::make_room) {
            if matches!(self.screen, Screen::Play(_)) {
                self.show(Screen::Title);
            }
            self.waiting_game = Some(options);
            return self.ask(question);
        }
        let play = Play::start(options, &self.catalog, self.host.seed());
        let game = (play.options.players > 0).then(|| play.to_saved_game());
        self.show(Screen::Play(Box::new(play)));
        if let (Some(game), Screen::Play(play)) = (game, &self.screen) {
            self.profile.check_best(&play.listing.table, play.options.speed, self.host.unix_time());
            self.profile.begin_game(&game);
        }
    }

    pub(super) fn continue_game(&mut self, index: usize) {
        if let Some(game) = self.profile.resume_game(index) {
            self.show(Screen::Play(Box::new(Play::resume(game, &self.catalog))));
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

    /// A game in progress is saved.
    pub(super) fn restart(&mut self) {
        if let Screen::Play(play) = &self.screen {
            self.start(play.options.clone());
        }
    }

    pub(super) fn end_saved_game(&mut self, index: usize) {
        if let Some(game) = self.profile.resume_game(index) {
            Play::resume(game, &self.catalog).give_up(&mut self.profile, self.host.unix_time());
            self.profile.forget_game();
        }
        self.profile.refresh_saved_games();
    }

    pub(super) fn end_oldest_and_start(&mut self) {
        let oldest = self.profile.saved_games().len().saturating_sub(1);
        self.end_saved_game(oldest);
        if let Some(options) = self.waiting_game.take() {
            self.start(options);
        }
    }

    pub(super) fn ask_to_quit(&mut self) {
        self.show(Screen::Title);
        if self.profile.are_games_saved() {
            self.quit();
        } else {
            self.ask(Question::quit_unsaved());
        }
    }

    /// Saves the game on screen if it is in progress. It is then over, as far as this screen goes.
    pub(super) fn leave_game(&mut self) {
        if let Screen::Play(play) = &mut self.screen {
            if play.is_in_progress() {
                self.profile.leave_game(play.to_saved_game());
                play.close();
            } else {
                self.profile.forget_game();
            }
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.question = Some((question, std::mem::take(&mut self.focus)));
        self.revision += 1;
    }
}
