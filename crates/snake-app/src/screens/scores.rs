//! The overview of every score table that has been played.

use super::{
    parts::records::{self, SEPARATOR},
    replay::ReplayScreen,
    top_ten::TopTen,
};
use crate::{
    profile::{LAST_REPLAY, Speed, Table},
    screen::{Hooks, Next, Screen},
    services::Services,
    ui::{Control, FINGER, Page, Tone, WidgetKind, button},
};

pub struct Scores;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// By its place among the tables that have been played.
    OpenTopTen(usize),
    WatchLastGame,
}

impl Screen for Scores {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        let tables = services.catalog.played_tables(&services.profile);
        page.menu("Scores", |page, mut body| {
            let mut foot = None;
            if services.profile.has_replay(LAST_REPLAY) {
                foot = Some(body.cut_bottom(FINGER).at_most(304.0, FINGER));
            }
            if tables.is_empty() {
                page.text(body, "No scores yet", Tone::Quiet);
            }
            let lines: Vec<String> =
                tables.iter().map(|table| records_in_brief(table, services)).collect();
            for cell in page.item_list(body, 296.0, &lines) {
                let label = tables[cell.index].title.clone();
                let item = WidgetKind::Item { label, line: lines[cell.index].clone() };
                page.place(cell.area, Control::new(item, Action::OpenTopTen(cell.index)));
            }
            if let Some(foot) = foot {
                page.place(foot, button("Watch the last game", "", Action::WatchLastGame));
            }
        });
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::OpenTopTen(index) => {
                let table = services.catalog.played_tables(&services.profile).swap_remove(index);
                Next::open(TopTen::new(table, services))
            }
            Action::WatchLastGame => match services.profile.open_replay(LAST_REPLAY) {
                Some(playback) => {
                    let people = services.profile.progress().players_of_last_game;
                    Next::open(ReplayScreen::new(playback, None, people, services))
                }
                None => Next::Stay,
            },
        }
    }
}

impl Hooks for Scores {}

/// The best at each speed that has one, and the record against the computer.
fn records_in_brief(table: &Table, services: &Services) -> String {
    let goal = services.catalog.goal_of(&table.key);
    let mut parts = Vec::new();
    for speed in Speed::ALL {
        if let Some(best) = records::best(services.profile.scores(), &table.key, speed, goal) {
            let has_speeds = !services.catalog.is_turn_based();
            parts.push(if has_speeds { format!("{best} at {}", speed.name()) } else { best });
        }
    }
    parts.extend(records::against_each_strength(services.profile.progress(), &table.key));
    parts.join(SEPARATOR)
}
