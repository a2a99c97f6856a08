//! The mode picker: cards in groups, and the maze's levels in a grid.

use super::Context;
use crate::{
    catalog::{Entry, EntryId, Group, OwnGame},
    profile::{FileKind, Strength},
    text::counted,
    ui::{
        Action, FINGER, Tone, WidgetKind,
        page::{Control, Page, option},
    },
};

impl<'a> Context<'a> {
    pub(super) fn modes_page(self, page: &mut Page<'a>, group: Group) {
        page.menu("Modes", |page, mut body| {
            let (tabs, ids) = (body.cut_top(FINGER), self.catalog.group(group));
            let own = self.catalog.own_games().iter().enumerate();
            let cards = match group {
                Group::Mazes => Vec::from_iter(ids.map(|id| self.tile(id))),
                Group::Own => own.map(|(index, game)| self.own_card(index, game)).collect(),
                _ => ids.map(|id| self.card(id)).collect(),
            };
            if cards.is_empty() {
                let words = "What you save in the level editor or the custom game is listed here.";
                page.text(body.at_most(320.0, 60.0), words, Tone::Quiet);
            } else if group == Group::Mazes {
                let columns = if body.w < body.h { 3 } else { 5 };
                page.list(body, body.w / (columns as f32 + 0.5), [100.0, 190.0], cards);
            } else {
                page.list(body, 296.0, [92.0, 124.0], cards);
            }
            let tab =
                |other: Group| option(other.name(), "", other == group, Action::ShowGroup(other));
            page.grid(tabs, Group::ALL.len(), Group::ALL.map(tab).into());
        });
    }

    fn card(self, id: EntryId) -> Control<'a> {
        let entry = self.catalog.entry(id);
        let (label, line) = (entry.mode.name.clone(), entry.mode.description.clone());
        let (best, preview) = (self.best_in_brief(entry), Some(entry.preview()));
        (WidgetKind::Card { label, line, best, preview }, Some(Action::OpenLobby(id)))
    }

    fn own_card(self, index: usize, game: &'a OwnGame) -> Control<'a> {
        let (entry, name) = (game.entry.as_ref().ok(), game.file.file_name().to_owned());
        // Custom games differ only at the far end of their titles.
        let (label, line) = match (&game.entry, game.file.kind) {
            (Err(fault), _) => (name, fault.clone()),
            (Ok(_), FileKind::Rules) => (name, game.title.clone()),
            (Ok(_), FileKind::Level) => (game.title.clone(), name),
        };
        let best = entry.map(|entry| self.best_in_brief(entry)).unwrap_or_default();
        let preview = entry.map(|entry| entry.preview());
        (WidgetKind::Card { label, line, best, preview }, Some(Action::OpenOwnGame(index)))
    }

    fn tile(self, id: EntryId) -> Control<'a> {
        let (entry, is_open) =
            (self.catalog.entry(id), id <= self.catalog.current_level(id, self.profile));
        let Entry { mode, listing, .. } = &**entry;
        let (number, title) = (listing.level.unwrap_or(1), mode.level_title.as_deref());
        let label = format!("{number}. {}", title.unwrap_or(&mode.name));
        let goal = mode.setup.rules().goal;
        let moves =
            goal.and_then(|goal| self.profile.scores().fewest_moves_ever(&listing.table.key, goal));
        let stars =
            is_open.then(|| listing.par().zip(moves).map_or(0, |(par, moves)| par.stars(moves)));
        (
            WidgetKind::Tile { label, stars, preview: entry.preview() },
            is_open.then_some(Action::OpenLobby(id)),
        )
    }

    /// The best score at the chosen speed, and the wins against the computer.
    fn best_in_brief(self, entry: &Entry) -> String {
        let (key, speed) = (&entry.listing.table.key, self.profile.settings().speed);
        let (scores, goal) = (self.profile.scores(), entry.mode.setup.rules().goal);
        let best = match goal.and_then(|goal| scores.fewest_moves(key, speed, goal)) {
            Some(moves) => Some(format!("Best {}", counted(moves, "move"))),
            None => scores.top(key, speed).first().map(|best| format!("Best {}", best.score)),
        };
        let wins = Strength::ALL
            .map(|strength| u64::from(self.profile.progress().record(key, strength).won));
        let wins = Some(wins.iter().sum::<u64>())
            .filter(|&wins| wins > 0)
            .map(|wins| counted(wins, "win"));
        Vec::from_iter(best.into_iter().chain(wins)).join("  ·  ")
    }
}
