//! The page of one game: a mode, a daily game, one of the player's files, or the custom game.

use super::Context;
use crate::{
    catalog::{Entry, Listing, OwnGame},
    daily,
    profile::{FileKind, Progress, Strength},
    recipe::Twist,
    session::Demo,
    text::counted,
    ui::{
        Action, Area, Setting, Tone, WidgetKind,
        page::{Control, Page, button, choice, option, rows_height},
    },
};
use snake_core::Edges;

impl<'a> Context<'a> {
    pub(super) fn lobby_page(self, page: &mut Page<'a>, entry: &'a Entry) {
        let heading =
            if entry.listing.date.is_some() { "Daily game" } else { &entry.listing.table.title };
        page.menu(heading, |page, body| self.lobby(page, body, entry, Vec::new()));
    }

    pub(super) fn own_game_page(self, page: &mut Page<'a>, game: &'a OwnGame) {
        let mut controls = Vec::new();
        if game.file.kind == FileKind::Level {
            controls.push(button("Edit", "", Action::EditOwnGame));
        }
        controls.extend(page.ways_to_share());
        controls.push(match game.file.name {
            Some(_) => button("Delete", "", Action::AskToDeleteOwnGame),
            None => button("Keep", "", Action::KeepOwnGame),
        });
        page.menu(&game.title, |page, body| match &game.entry {
            Ok(entry) => self.lobby(page, body, entry, controls),
            Err(fault) => {
                let (words, form) = page.beside(body, (348.0, rows_height(controls.len(), 46.0)));
                page.text(words, fault, Tone::Bad);
                page.form(form, controls);
            }
        });
    }

    fn lobby(self, page: &mut Page<'a>, body: Area, entry: &'a Entry, further: Vec<Control<'a>>) {
        let (settings, players) = (self.profile.settings(), entry.players(self.profile));
        let mut controls = vec![button("Play", "", Action::Play)];
        controls.extend(entry.listing.date.map(|date| choice("Day", date, Setting::Day)));
        if entry.snakes > 1 {
            controls.push(choice("Players", players, Setting::Players));
        }
        if players < entry.snakes {
            controls.push(choice("Computer", settings.strength.name(), Setting::Strength));
        }
        controls.push(choice("Speed", settings.speed.name(), Setting::Speed));
        if entry.listing.has_ghost() {
            controls.push(choice(
                "Ghost",
                if settings.ghost { "on" } else { "off" },
                Setting::Ghost,
            ));
        }
        controls.push(button("Watch the computer", "", Action::Spectate));
        controls.extend(further);

        let rows = if controls.len() > 5 { controls.len().div_ceil(2) } else { controls.len() };
        let (picture, form) = page.beside(body, (348.0, rows_height(rows, 46.0)));
        let record =
            self.record(&entry.listing, entry.mode.setup.rules().goal, players < entry.snakes);
        let picture = captioned(page, picture, &entry.listing.help, record);
        page.show(picture, WidgetKind::Preview(entry.preview()));
        page.form(form, controls);
    }

    pub(super) fn custom_page(self, page: &mut Page<'a>, demo: &Demo) {
        let settings = self.profile.settings();
        let recipe = &settings.custom;
        let mut controls = vec![
            button("Play", "", Action::Play),
            choice("Width", recipe.width, Setting::Width),
            choice("Height", recipe.height, Setting::Height),
            choice("Foods", recipe.foods, Setting::Foods),
            choice("Edges", edges_name(recipe.edges), Setting::Edges),
            choice("Players", recipe.players, Setting::Players),
            choice("Computer snakes", recipe.computers, Setting::Computers),
            choice("Computer", settings.strength.name(), Setting::Strength),
            choice("Speed", settings.speed.name(), Setting::Speed),
            match page.is_browser {
                true => button("Keep or share", "", Action::OpenRuleFile),
                false => button("Save as a rule file", "", Action::SaveRuleFile),
            },
        ];
        controls.extend(
            Twist::ALL
                .map(|twist| option(twist.name(), "", recipe.has(twist), Action::Toggle(twist))),
        );
        page.menu("Custom game", |page, body| {
            let (picture, form) =
                page.beside(body, (420.0, rows_height(5, 46.0).max(body.h * 0.45)));
            let record = self.record(demo.listing(), None, recipe.computers > 0);
            let picture = captioned(page, picture, &demo.listing().help, record);
            page.show(picture, WidgetKind::Board);
            page.form(form, controls);
        });
    }

    /// What there is to beat.
    fn record(self, listing: &Listing, goal: Option<i32>, has_computer: bool) -> String {
        let (settings, progress, key) =
            (self.profile.settings(), self.profile.progress(), &listing.table.key);
        if has_computer {
            return against_computer(progress, key, settings.strength);
        }
        let (scores, speed) = (self.profile.scores(), settings.speed);
        let best = match goal.and_then(|goal| scores.fewest_moves(key, speed, goal)) {
            Some(moves) => counted(moves, "move"),
            None => scores
                .top(key, speed)
                .first()
                .map_or("none yet".into(), |best| best.score.to_string()),
        };
        let stars = listing.par().map(|par| {
            format!(". Three stars for {} moves, two for {}", par.three_stars(), par.two_stars())
        });
        let streak = listing.date.map(|_| {
            let days = counted(progress.streak(daily::today(self.unix_time)), "day");
            format!(". Streak: {days}, longest {}", progress.longest_streak())
        });
        format!("Best at {} speed: {best}{}", speed.name(), stars.or(streak).unwrap_or_default())
    }
}

pub(super) fn against_computer(progress: &Progress, key: &str, strength: Strength) -> String {
    let record = progress.record(key, strength);
    format!("Against the {} computer: won {} of {}", strength.name(), record.won, record.played())
}

pub(super) fn edges_name(edges: Edges) -> &'static str {
    if edges == Edges::Wrap { "wrap" } else { "solid" }
}

/// Puts the help and the record at the foot of an area, and gives what is left for the picture.
fn captioned(page: &mut Page, area: Area, help: &str, record: String) -> Area {
    let mut area = area.at_most(area.w, area.w + 60.0).inset(6.0, 4.0);
    page.text(area.cut_bottom(38.0), record, Tone::Gold);
    area.h += 6.0;
    page.text(area.cut_bottom(if area.w < 300.0 { 72.0 } else { 57.0 }), help, Tone::Plain);
    area
}
