//! The list of saved games, where each can be continued or ended.

use super::{parts::records::SEPARATOR, play::PlayScreen};
use crate::{
    profile::SavedGame,
    screen::{Hooks, Next, Screen},
    services::Services,
    session::Play,
    text::ago,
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
            let lines: Vec<String> = games.iter().map(|game| details(game, services)).collect();
            let rows = page.item_list(body, body.w, &lines);
            for row in &rows {
                let label = label(games[row.index], services);
                let item = WidgetKind::Item { label, line: lines[row.index].clone() };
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
                let detail = format!("{}. {}", label(game, services), what_ending_keeps(game));
                let question = Question::new("End this saved game?", detail).refusal("Keep it");
                Next::Ask(question.answer("End it", Action::End(index)))
            }
            Action::End(index) => {
                end_game(index, services);
                if services.profile.saved_games().len() == 0 {
                    Next::Back
                } else {
                    Next::NewControls
                }
            }
        }
    }
}

impl Hooks for SavedGames {
    fn refresh(&mut self, services: &mut Services) {
        services.profile.refresh_saved_games();
    }
}

/// Such as `maze, level 2, score 12`.
pub fn label(game: &SavedGame, services: &Services) -> String {
    format!("{}, score {}", services.catalog.listing(&game.options.mode).name(), game.score())
}

/// Such as `against the hard computer · move 40 · normal speed · 3 days ago`.
fn details(game: &SavedGame, services: &Services) -> String {
    let options = &game.options;
    let mut parts = Vec::new();
    if options.seats.people_count() > 1 {
        parts.push(format!("{} players", options.seats.people_count()));
    }
    if options.seats.has_computer() {
        parts.push(format!("against the {} computer", options.strength));
    }
    if game.ghost.is_some() {
        parts.push("racing a ghost".into());
    }
    parts.push(format!("move {}", game.summary.moves));
    if !services.catalog.is_turn_based() {
        parts.push(format!("{} speed", options.speed.name()));
    }
    // Earlier releases kept no time.
    if game.played_at > 0 {
        parts.push(ago(services.host.unix_time().saturating_sub(game.played_at)));
    }
    parts.join(SEPARATOR)
}

/// The place in the list of the oldest game that has neither a score nor a tally. In a developer's
/// levels and turn-based games, the score says nothing of how far the player has come.
pub fn oldest_with_nothing_to_lose(services: &Services) -> Option<usize> {
    if services.catalog.spec().is_some_and(|spec| spec.has_levels || spec.is_turn_based) {
        return None;
    }
    let games: Vec<&SavedGame> = services.profile.saved_games().collect();
    games.iter().rposition(|game| game.score() <= 0 && game.options.rounds.played == 0)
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
