//! The overview of every score, and each table's top ten.

use super::Context;
use crate::{
    profile::{self, Speed, Strength, Table},
    text::counted,
    ui::{
        Action, Area, FINGER, Setting, Tone, WidgetKind,
        page::{Page, button, choice},
    },
};

impl Context<'_> {
    pub(super) fn scores_page(self, page: &mut Page) {
        let tables = self.catalog.played_tables(self.profile).into_iter().enumerate();
        let items = Vec::from_iter(tables.map(|(index, table)| {
            let line = self.bests(&table.key).chain(self.records(&table.key));
            let line = Vec::from_iter(line).join("  ·  ");
            (WidgetKind::Item { label: table.title, line }, Some(Action::OpenTopTen(index)))
        }));
        page.menu("Scores", |page, mut body| {
            let foot =
                self.profile.has_replay(profile::LAST_REPLAY).then(|| body.cut_bottom(FINGER));
            if items.is_empty() {
                page.text(body, "No scores yet", Tone::Quiet);
            }
            page.list(body, 296.0, [52.0, 58.0], items);
            if let Some(foot) = foot {
                page.place(
                    foot.at_most(304.0, FINGER),
                    button("Watch the last game", "", Action::ReplayLast),
                );
            }
        });
    }

    /// At each speed that has one. A maze's best is its fewest moves.
    fn bests(self, key: &str) -> impl Iterator<Item = String> {
        let (scores, goal) = (self.profile.scores(), self.catalog.goal_of(key));
        Speed::ALL.into_iter().filter_map(move |speed| {
            let best = match goal.and_then(|goal| scores.fewest_moves(key, speed, goal)) {
                Some(moves) => counted(moves, "move"),
                None => scores.top(key, speed).first()?.score.to_string(),
            };
            Some(format!("{best} at {}", speed.name()))
        })
    }

    /// Against each strength of the computer that has been played.
    fn records(self, key: &str) -> impl Iterator<Item = String> {
        Strength::ALL.into_iter().filter_map(move |strength| {
            let record = self.profile.progress().record(key, strength);
            let words = format!("{}: won {} of {}", strength.name(), record.won, record.played());
            (record.played() > 0).then_some(words)
        })
    }

    pub(super) fn top_ten_page(self, page: &mut Page, table: &Table, speed: Speed, has_best: bool) {
        let mut controls = vec![choice("Speed", speed.name(), Setting::ScoreSpeed)];
        controls.extend(has_best.then(|| button("Watch the best", "", Action::ReplayBest)));
        controls.extend(page.ways_to_share().into_iter().filter(|_| has_best));
        page.menu(&table.title, |page, body| {
            let (mut panel, form) = page.beside(body.at_most(body.w, 560.0), (210.0, 104.0));
            page.form(form, controls);
            let records = Vec::from_iter(self.records(&table.key));
            if !records.is_empty() {
                let words = format!("Against the computer  ·  {}", records.join("  ·  "));
                page.text(panel.cut_bottom(38.0), words, Tone::Gold);
            }
            let panel = panel.at_most(panel.w, 400.0);
            page.show(panel, WidgetKind::Panel);
            let (top, inside) =
                (self.profile.scores().top(&table.key, speed), panel.inset(8.0, 8.0));
            if top.is_empty() {
                let words = "No scores yet. Only a game with no computer in it sets one.";
                return page.text(inside, words, Tone::Quiet);
            }
            let row = |index| Area { h: inside.h / 11.0, ..inside }.row(index, 0.0);
            let headings = ["Place", "Score", "Length", "Moves", "When"].map(String::from);
            page.show(row(0), WidgetKind::Row(headings.into(), Tone::Quiet));
            for (rank, entry) in (1..).zip(top) {
                let [number, length, ticks] =
                    [rank as u64, entry.length, entry.ticks].map(|n| n.to_string());
                let when = ago(self.unix_time.saturating_sub(entry.unix_time));
                let cells = vec![number, entry.score.to_string(), length, ticks, when];
                page.show(
                    row(rank),
                    WidgetKind::Row(cells, if rank == 1 { Tone::Gold } else { Tone::Plain }),
                );
            }
        });
    }
}

fn ago(seconds: u64) -> String {
    let units = [(31_557_600, "year"), (86_400, "day"), (3600, "hour"), (60, "min")];
    match units.into_iter().find(|&(length, _)| seconds >= length) {
        Some((length, unit)) => format!("{} ago", counted(seconds / length, unit)),
        None => "just now".into(),
    }
}
