//! The question that lies over a screen, and what its answers do.

use super::App;
use crate::{
    opened::Opened,
    platform::Request,
    profile::Backup,
    screen::{AnyAction, Next},
    screens::saved_games::{self, SavedGames},
    session::NewGame,
    ui::{Question, TextField},
};
use snake_net::Code;

pub struct OpenQuestion {
    pub question: Question<Reply>,
    /// The index of the button that has the focus.
    pub focus: usize,
    /// What is being typed, if the question asks for text.
    pub field: Option<TextField>,
    /// Where the player was going, if the question is about work that this would lose.
    departure: Option<Departure>,
}

/// What an answer does. All but the first are answers to the app's own questions.
pub enum Reply {
    /// The screen on show asked, and gets this action.
    Screen(AnyAction),
    /// The screen on show gets the text of the question's field.
    TakeText,
    SeeSavedGames,
    EndOldestAndStart(Box<NewGame>),
    Send(Request),
    Restore(Box<Backup>),
    QuitAnyway,
}

/// Something that closes every screen.
pub enum Departure {
    Quit,
    Open(Opened),
    Join(Code),
}

impl App {
    /// Asks whether to download the file of a link that the browser could not pass on.
    pub fn offer_download(&mut self) {
        let Some(download) = self.services.download_of_last_link.take() else { return };
        let detail = "You can download the file, and send that.";
        let question = Question::new("The link cannot be copied here", detail);
        self.ask(question.answer("Download", Reply::Send(download)));
    }

    pub(super) fn ask(&mut self, question: Question<Reply>) {
        self.ask_before(question, None);
    }

    pub(super) fn close_question(&mut self) -> Option<OpenQuestion> {
        self.note_new_controls();
        self.question.take()
    }

    /// Gives the answer at this index among the open question's answers.
    pub(super) fn answer(&mut self, index: usize) {
        let Some(mut open) = self.close_question() else { return };
        match open.question.answers.swap_remove(index).action {
            Reply::Screen(action) => self.answer_screen(&action, open.departure),
            Reply::TakeText => {
                if let Some(field) = &open.field {
                    self.hand_over(field);
                }
            }
            Reply::SeeSavedGames => self.open(Box::new(SavedGames)),
            Reply::EndOldestAndStart(game) => {
                let oldest = self.profile().saved_games().len().saturating_sub(1);
                saved_games::end_game(oldest, &mut self.services);
                self.begin(*game);
            }
            Reply::Send(request) => self.services.requests.push(request),
            Reply::Restore(backup) => self.restore(&backup),
            Reply::QuitAnyway => self.quit(),
        }
    }

    pub(super) fn ask_to_quit(&mut self) {
        self.depart(Departure::Quit);
    }

    pub(super) fn is_asking_to_quit(&self) -> bool {
        let mut answers = self.question.iter().flat_map(|open| &open.question.answers);
        answers.any(|answer| matches!(answer.action, Reply::QuitAnyway))
    }

    /// Closes every screen and goes on. A screen with unsaved work first asks about that.
    pub(super) fn depart(&mut self, departure: Departure) {
        self.finish_typing();
        if let Some(index) = self.stack.iter().position(|open| open.screen.has_unsaved_work()) {
            self.close_from(index + 1);
            self.show_top();
            if let Some(next) = self.top_mut().screen.back() {
                self.follow_toward(next, departure);
            }
            return;
        }
        self.go_to_title();
        match departure {
            Departure::Open(opened) => self.show_opened(opened),
            Departure::Join(code) => self.join(code),
            Departure::Quit if self.profile().are_games_saved() => self.quit(),
            Departure::Quit => {
                let detail = "A score or a game could not be written, and would be lost.";
                let question = Question::new("Quit without saving?", detail);
                self.ask(question.answer("Quit anyway", Reply::QuitAnyway));
            }
        }
    }

    fn ask_before(&mut self, question: Question<Reply>, departure: Option<Departure>) {
        self.pause();
        self.release_pointer();
        self.question = Some(OpenQuestion { question, focus: 0, field: None, departure });
        self.note_new_controls();
    }

    fn answer_screen(&mut self, action: &AnyAction, departure: Option<Departure>) {
        let (screen, services) = self.screen_and_services();
        let next = screen.perform(action, services);
        match departure {
            Some(departure) => self.follow_toward(next, departure),
            None => self.follow(next),
        }
    }

    /// As [`follow`](Self::follow), for a screen that stands in the way of a departure. That goes on once
    /// the screen closes, and is given up if the screen stays.
    fn follow_toward(&mut self, next: Next<AnyAction>, departure: Departure) {
        match next {
            Next::Ask(question) => self.ask_before(question.map(Reply::Screen), Some(departure)),
            Next::Back => {
                self.close_top();
                self.depart(departure);
            }
            other => self.follow(other),
        }
    }
}
