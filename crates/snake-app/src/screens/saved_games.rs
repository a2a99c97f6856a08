//! The list of saved games, where each can be continued or ended.

use super::play::PlayScreen;
use crate::{
    profile::SavedGame,
    screen::{Hooks, Next, Screen},
    services::Services,
    session::Play,
    ui::{Area, Control, Page, Question, WidgetKind, button},
};

pub struct SavedGames;

/// Each names a game by its place in the list.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Continue(usize),
    AskToEnd(usize),
    End(usize),
}

impl Screen for SavedGames {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        let games: Vec<&SavedGame> = services.profile.saved_games().collect();
        page.menu("Saved games", |page, body| {
            let mut body = body.at_most(640.0, body.h);
            let end_column = body.cut_right(84.0);
            let rows = page.list(body, body.w, 52.0..=58.0, games.len());
            for row in &rows {
                let game = games[row.index];
                let tick = game.recorder.game().tick();
                let line = format!("move {tick}, {} speed", game.options.speed.name());
                let item = WidgetKind::Item { label: game.label(), line };
                page.place(row.area, Control::new(item, Action::Continue(row.index)));
            }
            for row in &rows {
                let area = Area { x: end_column.x, w: end_column.w, ..row.area };
                page.place(area, button("End", "", Action::AskToEnd(row.index)));
            }
        });
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::Continue(index) => continue_game(index, services),
            Action::AskToEnd(index) => {
                let Some(game) = services.profile.saved_games().nth(index) else {
                    return Next::Stay;
                };
                let detail = format!("{}. {}", game.label(), what_ending_keeps(game));
                let question = Question::new("End this saved game?", detail).refusal("Keep it");
                Next::Ask(question.answer("End it", Action::End(index)))
            }
            Action::End(index) => {
                end_game(index, services);
                Next::NewControls
            }
        }
    }
}

impl Hooks for SavedGames {
    fn refresh(&mut self, services: &mut Services) {
        services.profile.refresh_saved_games();
    }
}

/// Goes on with a saved game, by its place in the list.
pub fn continue_game<A>(index: usize, services: &mut Services) -> Next<A> {
    match services.profile.resume_game(index) {
        Some(game) => Next::OpenFromTitle(Box::new(PlayScreen::resume(game, services))),
        None => {
            services.tell("That game has ended in another window");
            Next::NewControls
        }
    }
}

/// Ends a saved game where it stands, by its place in the list.
pub fn end_game(index: usize, services: &mut Services) {
    if let Some(game) = services.profile.resume_game(index) {
        let listing = services.catalog.listing(&game.options.mode);
        Play::resume(game, listing).give_up(&mut services.profile, services.host.unix_time());
    }
}

/// A sentence on what becomes of a game's score if it is ended now.
pub fn what_ending_keeps(game: &SavedGame) -> &'static str {
    if game.options.seats.has_computer() {
        "A game against the computer sets no score."
    } else if game.score() > 0 {
        "Its score still counts."
    } else {
        "It has no score to keep."
    }
}
