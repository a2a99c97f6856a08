//! One table's ten best scores, at one speed.

use super::{
    parts::{
        records::{self, SEPARATOR},
        sharing::Sharing,
    },
    replay::ReplayScreen,
};
use crate::{
    link::{Link, Notes},
    profile::{self, Speed, Table},
    screen::{Hooks, Next, Screen},
    services::Services,
    text::ago,
    ui::{Area, Page, Step, Tone, WidgetKind, button, choice},
};
use anyhow::Context;
use snake_core::Playback;

pub struct TopTen {
    table: Table,
    speed: Speed,
    /// Whether the game of the best score can be watched.
    has_best_replay: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Speed(Step),
    WatchBest,
    Send(Sharing),
}

impl TopTen {
    /// It opens at the chosen speed, or else at the first speed that has a score.
    pub fn new(table: Table, services: &mut Services) -> Self {
        let profile = &services.profile;
        let has_scores = |speed: &Speed| !profile.scores().top(&table.key, *speed).is_empty();
        let mut speed = profile.settings().speed;
        if !has_scores(&speed) {
            speed = Speed::ALL.into_iter().find(has_scores).unwrap_or(speed);
        }
        Self::at_speed(table, speed, services)
    }

    fn at_speed(table: Table, speed: Speed, services: &mut Services) -> Self {
        let has_best_replay = services.profile.check_best(&table, speed, services.host.unix_time());
        Self { table, speed, has_best_replay }
    }

    fn best_replay(&self, services: &Services) -> Option<Playback> {
        services.profile.open_replay(&profile::best_replay(&self.table.key, self.speed))
    }

    fn show_rows(&self, page: &mut Page<Action>, area: Area, services: &Services) {
        let top = services.profile.scores().top(&self.table.key, self.speed);
        if top.is_empty() {
            let words = "No scores yet. Only a game with no computer in it sets one.";
            page.text(area, words, Tone::Quiet);
            return;
        }
        // There is a row for the headings, and ten more.
        let first_row = Area { h: area.h / 11.0, ..area };
        let headings = ["Place", "Score", "Length", "Moves", "When"].map(String::from);
        page.show(first_row, WidgetKind::Row(headings.into(), Tone::Quiet));
        for (place, entry) in (1..).zip(top) {
            let cells = vec![
                place.to_string(),
                entry.score.to_string(),
                entry.length.to_string(),
                entry.ticks.to_string(),
                ago(services.host.unix_time().saturating_sub(entry.unix_time)),
            ];
            let tone = if place == 1 { Tone::Gold } else { Tone::Plain };
            page.show(first_row.row(place, 0.0), WidgetKind::Row(cells, tone));
        }
    }
}

impl Screen for TopTen {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        let mut controls = Vec::new();
        if !services.catalog.is_turn_based() {
            controls.push(choice("Speed", self.speed.name(), Action::Speed));
        }
        if self.has_best_replay {
            controls.push(button("Watch the best", "", Action::WatchBest));
            controls.extend(Sharing::buttons(services, Action::Send));
        }
        let records = records::against_each_strength(services.profile.progress(), &self.table.key);
        page.menu(&self.table.title, |page, body| {
            let mut body = body.at_most(body.w, 560.0);
            let form = page.window.cut_controls(&mut body, 210.0, 104.0);
            page.form(form, controls);
            if !records.is_empty() {
                let words = format!("Against the computer{SEPARATOR}{}", records.join(SEPARATOR));
                page.text(body.cut_bottom(38.0), words, Tone::Gold);
            }
            let progress = services.profile.progress();
            if let Some(times) = records::best_times(progress, &self.table.key, self.speed) {
                page.text(body.cut_bottom(38.0), times, Tone::Gold);
            }
            let panel = body.at_most(body.w, 400.0);
            page.show(panel, WidgetKind::Panel);
            self.show_rows(page, panel.inset(8.0, 8.0), services);
        });
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::Speed(step) => {
                let speed = step.cycle(self.speed, &Speed::ALL);
                *self = Self::at_speed(self.table.clone(), speed, services);
            }
            Action::WatchBest => {
                if let Some(playback) = self.best_replay(services) {
                    // Only a game with no computer in it sets a score.
                    let people = Some(playback.game().snakes().len());
                    return Next::open(ReplayScreen::new(
                        playback,
                        Some(self.speed),
                        people,
                        services,
                    ));
                }
            }
            Action::Send(sharing) => {
                let best = self.best_replay(services).context("its replay is gone");
                let link = best.and_then(|best| Link::of_replay(best.replay()));
                sharing.send(&self.table.title, link, Notes::default(), services);
            }
        }
        Next::Stay
    }
}

impl Hooks for TopTen {}
