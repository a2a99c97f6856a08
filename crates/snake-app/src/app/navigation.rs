//! The way from screen to screen, and back.

use super::{App, questions::Reply};
use crate::{
    profile::MOST_SAVED_GAMES,
    screen::{AnyAction, AnyScreen, Next},
    screens::{play::PlayScreen, saved_games},
    session::NewGame,
    ui::Question,
};

/// A screen on the stack, with the player's place on it.
pub struct OpenScreen {
    pub screen: Box<dyn AnyScreen>,
    /// The index of the control that has the focus.
    pub focus: usize,
    /// Which page of a long list is shown.
    pub page_index: usize,
    /// The action that opened the screen over this one. Its control gets the focus back, wherever
    /// that lies by then.
    left_by: Option<AnyAction>,
}

impl OpenScreen {
    pub fn new(screen: Box<dyn AnyScreen>) -> Self {
        Self { screen, focus: 0, page_index: 0, left_by: None }
    }
}

impl App {
    /// Does what a screen has asked for.
    pub(super) fn follow(&mut self, next: Next<AnyAction>) {
        match next {
            Next::Stay => {}
            Next::NewControls => self.reset_focus(),
            Next::Focus(action) => self.focus_on(|command| command.action() == Some(&action)),
            Next::Ask(question) => self.ask(question.map(Reply::Screen)),
            Next::AskText(field) => self.ask_for_text(field),
            Next::Open(screen) => {
                let focused = self.controls().into_iter().nth(self.focus());
                self.top_mut().left_by =
                    focused.and_then(|control| control.command.action().cloned());
                self.open(screen);
            }
            Next::Replace(screen) => {
                self.close_top();
                self.open(screen);
            }
            Next::OpenFromTitle(screen) => {
                self.close_all();
                self.open(screen);
            }
            Next::Back => {
                self.close_top();
                self.show_top();
            }
            Next::Start(game) => self.start(*game),
            Next::Quit => self.ask_to_quit(),
        }
    }

    /// Does what Esc does. Says whether that is anything.
    pub(super) fn back(&mut self) -> bool {
        if self.question.is_some() {
            self.close_question();
            return true;
        }
        let Some(next) = self.top_mut().screen.back() else { return false };
        self.follow(next);
        true
    }

    pub(super) fn open(&mut self, screen: Box<dyn AnyScreen>) {
        let first_focus = screen.first_focus();
        self.stack.push(OpenScreen::new(screen));
        self.show_top();
        if let Some(action) = first_focus {
            self.follow(Next::Focus(action));
        }
    }

    pub(super) fn go_to_title(&mut self) {
        self.close_all();
        self.show_top();
    }

    /// Starts a game in the place of any that is open. If there is no room to save it, a saved game
    /// with nothing to lose makes way, and otherwise the player is asked.
    pub(super) fn start(&mut self, game: NewGame) {
        if let Some(index) = self.index_of_game() {
            self.close_from(index);
        }
        self.services.profile.refresh_saved_games();
        if game.can_be_saved() && self.profile().saved_games().len() >= MOST_SAVED_GAMES {
            let Some(index) = saved_games::oldest_with_nothing_to_lose(&self.services) else {
                self.show_top();
                self.ask_to_make_room(game);
                return;
            };
            saved_games::end_game(index, &mut self.services);
        }
        self.begin(game);
    }

    /// Starts a game with no question, while no other is open.
    pub(super) fn begin(&mut self, game: NewGame) {
        if !game.origin.returns_to_its_screen() {
            self.close_all();
        }
        let screen = PlayScreen::start(game, &mut self.services);
        self.open(Box::new(screen));
    }

    fn ask_to_make_room(&mut self, game: NewGame) {
        let Some(oldest) = self.profile().saved_games().last() else { return };
        let label = saved_games::label(oldest, &self.services);
        let detail = format!("The oldest is {label}. {}", saved_games::what_ending_keeps(oldest));
        let question = Question::new("There is no room to save another game", detail)
            .answer("See them all", Reply::SeeSavedGames)
            .answer("End the oldest", Reply::EndOldestAndStart(Box::new(game)));
        self.ask(question);
    }

    /// Brings the screen that has come to the top up to date.
    pub(super) fn show_top(&mut self) {
        self.question = None;
        self.services.profile.refresh();
        if self.index_of_game().is_none() {
            self.services.profile.withdraw_game_notices();
        }
        let (screen, services) = self.screen_and_services();
        screen.refresh(services);
        if let Some(action) = self.top_mut().left_by.take() {
            let controls = self.controls();
            let index =
                controls.iter().position(|control| control.command.action() == Some(&action));
            self.top_mut().focus = index.unwrap_or(0);
        }
        self.mend_focus();
        self.note_new_controls();
    }

    pub(super) fn close_top(&mut self) {
        self.close_from(self.stack.len() - 1);
    }

    /// Closes every screen but the title, whose focus goes back to its first button.
    fn close_all(&mut self) {
        self.close_from(1);
        self.top_mut().focus = 0;
        self.top_mut().left_by = None;
    }

    /// Closes the screen at this place in the stack, and all that lie over it.
    pub(super) fn close_from(&mut self, index: usize) {
        for mut open in self.stack.drain(index..).rev() {
            open.screen.close(&mut self.services);
        }
    }

    /// The place in the stack of the screen that plays a game. There is never more than one.
    fn index_of_game(&self) -> Option<usize> {
        self.stack.iter().position(|open| open.screen.phase().is_some())
    }
}
