//! The mode picker: cards in groups, and the maze's levels in a grid.

use super::{
    lobby::Lobby,
    own_game::OwnGameScreen,
    parts::records::{self, SEPARATOR},
};
use crate::{
    catalog::{Catalog, Entry, EntryId, Group, OwnGame},
    profile::{FileKind, Profile},
    scene::Preview,
    screen::{Hooks, Next, Screen},
    services::Services,
    text::counted,
    ui::{Area, Control, FINGER, Page, Tone, WidgetKind, option},
};
use snake_bot::Strength;
use std::cell::OnceCell;

pub struct Modes {
    group: Group,
    first_focus: Action,
    /// One for each item of the group. Each takes the memory of a game, so it is made only when its
    /// item is shown, and dropped when the page turns.
    previews: Vec<OnceCell<Preview>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    ShowGroup(Group),
    Open(EntryId),
    /// By its place among the player's own games.
    OpenOwn(usize),
}

/// What the screen is called.
pub fn heading(catalog: &Catalog) -> &'static str {
    if catalog.spec().is_some_and(|spec| spec.has_levels) { "Levels" } else { "Modes" }
}

impl Modes {
    pub fn at_last_played(services: &Services) -> Self {
        let id = services.catalog.last_played(&services.profile);
        Self::new(services.catalog.entry(id).group(), Action::Open(id))
    }

    fn new(group: Group, first_focus: Action) -> Self {
        Self { group, first_focus, previews: Vec::new() }
    }

    fn preview(&self, index: usize, entry: &Entry) -> snake_view::Scene<'_> {
        self.previews[index].get_or_init(|| entry.preview()).scene(&entry.mode)
    }

    fn show_cards<'a>(&'a self, page: &mut Page<'a, Action>, body: Area, services: &'a Services) {
        let ids: Vec<EntryId> = services.catalog.group(self.group).collect();
        for cell in page.list(body, 296.0, 92.0..=124.0, self.previews.len()) {
            if self.group == Group::Own {
                let game = &services.own_games.all()[cell.index];
                page.place(cell.area, self.own_card(cell.index, game, &services.profile));
                continue;
            }
            let id = ids[cell.index];
            if id <= services.catalog.current_level(id, &services.profile) {
                page.place(cell.area, self.card(cell.index, id, services));
            } else {
                page.show(cell.area, self.locked_card(cell.index, services.catalog.entry(id)));
            }
        }
    }

    fn card<'a>(
        &'a self,
        index: usize,
        id: EntryId,
        services: &'a Services,
    ) -> Control<'a, Action> {
        let entry = services.catalog.entry(id);
        let card = WidgetKind::Card {
            label: entry.listing.table.title.clone(),
            line: entry.mode.description.clone(),
            best: best_in_brief(entry, &services.profile),
            preview: Some(self.preview(index, entry)),
        };
        Control::new(card, Action::Open(id))
    }

    /// A developer's level that is not yet open.
    fn locked_card<'a>(&'a self, index: usize, entry: &'a Entry) -> WidgetKind<'a> {
        WidgetKind::Card {
            label: entry.listing.table.title.clone(),
            line: "Locked. Win the level before it.".into(),
            best: String::new(),
            preview: Some(self.preview(index, entry)),
        }
    }

    fn own_card<'a>(
        &'a self,
        index: usize,
        game: &'a OwnGame,
        profile: &Profile,
    ) -> Control<'a, Action> {
        let file_name = game.file.file_name().to_owned();
        let card = match &game.entry {
            Err(fault) => WidgetKind::Card {
                label: file_name,
                line: fault.clone(),
                best: String::new(),
                preview: None,
            },
            Ok(entry) => {
                let title = game.title.clone();
                let (label, line) = match game.file.kind {
                    FileKind::Level => (title, file_name),
                    // Custom games differ only at the far end of their titles.
                    FileKind::Rules => (file_name, title),
                };
                let best = best_in_brief(entry, profile);
                WidgetKind::Card { label, line, best, preview: Some(self.preview(index, entry)) }
            }
        };
        Control::new(card, Action::OpenOwn(index))
    }

    fn show_levels<'a>(&'a self, page: &mut Page<'a, Action>, body: Area, services: &'a Services) {
        let Services { catalog, profile, .. } = services;
        let ids: Vec<EntryId> = catalog.group(self.group).collect();
        let columns = if body.w < body.h { 3.0 } else { 5.0 };
        for cell in page.list(body, body.w / (columns + 0.5), 100.0..=190.0, ids.len()) {
            let id = ids[cell.index];
            let entry = catalog.entry(id);
            let number = entry.listing.level.unwrap_or(1);
            let title = entry.mode.level_title.as_ref().unwrap_or(&entry.mode.name);
            let is_open = id <= catalog.current_level(id, profile);
            let tile = WidgetKind::Tile {
                label: format!("{number}. {title}"),
                stars: is_open.then(|| stars(entry, profile).unwrap_or(0)),
                preview: self.preview(cell.index, entry),
            };
            if is_open {
                page.place(cell.area, Control::new(tile, Action::Open(id)));
            } else {
                page.show(cell.area, tile);
            }
        }
    }
}

impl Screen for Modes {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        page.menu(heading(&services.catalog), |page, mut body| {
            if services.catalog.spec().is_some() {
                return self.show_cards(page, body, services);
            }
            let tabs = body.cut_top(FINGER);
            if self.previews.is_empty() {
                let words = "What you save in the level editor or the custom game is listed here.";
                page.text(body.at_most(320.0, 60.0), words, Tone::Quiet);
            } else if self.group == Group::Mazes {
                self.show_levels(page, body, services);
            } else {
                self.show_cards(page, body, services);
            }
            let tab = |group: Group| {
                option(group.name(), "", group == self.group, Action::ShowGroup(group))
            };
            page.grid(tabs, Group::ALL.len(), Group::ALL.map(tab).into());
        });
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::ShowGroup(group) => Next::replace(Self::new(group, action)),
            Action::Open(id) => Next::open(Lobby::new(services.catalog.entry(id).clone())),
            Action::OpenOwn(index) => {
                let game = services.own_games.all()[index].clone();
                Next::open(OwnGameScreen::new(game, services))
            }
        }
    }

    fn first_focus(&self) -> Option<Action> {
        Some(self.first_focus)
    }
}

impl Hooks for Modes {
    fn refresh(&mut self, services: &mut Services) {
        let count = if self.group == Group::Own {
            services.refresh_own_games();
            // The files may have changed, and their pictures with them.
            self.previews.clear();
            services.own_games.all().len()
        } else {
            services.catalog.group(self.group).count()
        };
        self.previews.resize_with(count, OnceCell::new);
    }

    fn turn_page(&mut self) {
        self.previews.fill_with(OnceCell::new);
    }
}

/// The stars of a level's best finish at any speed, if it has been finished.
fn stars(entry: &Entry, profile: &Profile) -> Option<usize> {
    let moves = profile.scores().fewest_moves_ever(&entry.listing.table.key, entry.goal()?)?;
    Some(entry.listing.par()?.stars(moves))
}

/// The best score at the chosen speed, and the wins against the computer.
fn best_in_brief(entry: &Entry, profile: &Profile) -> String {
    let key = &entry.listing.table.key;
    let mut parts = Vec::new();
    if let Some(best) = records::best(profile.scores(), key, profile.settings().speed, entry.goal())
    {
        parts.push(format!("Best {best}"));
    }
    let wins_against = |&strength| u64::from(profile.progress().record(key, strength).won);
    let wins: u64 = Strength::ALL.iter().map(wins_against).sum();
    if wins > 0 {
        parts.push(counted(wins, "win"));
    }
    parts.join(SEPARATOR)
}
