//! The custom game: its choices, beside a game that the computer plays by them.

use super::{
    own_game::OwnGameScreen,
    parts::{
        game_panel::caption,
        preference::{Adjustment, Preference, edges_name, other_edges},
        records,
    },
};
use crate::{
    catalog::{self, OwnGame},
    profile::{FileKind, GameFile},
    recipe::{CUSTOM, Recipe, Twist},
    scene::Scene,
    screen::{Change, Hooks, Next, Screen},
    services::Services,
    session::{Demo, NewGame, Origin},
    ui::{
        BUTTON_HEIGHT, Control, Page, Step, WidgetKind, Window, button, choice, option, rows_height,
    },
};
use anyhow::Result;
use std::{ops::RangeInclusive, rc::Rc, time::Duration};

pub struct Custom {
    demo: Demo,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    Change(RecipeChange),
    Adjust(Adjustment),
    SaveRuleFile,
    /// Opens the page from which the rule file is kept, shared or downloaded.
    OpenRuleFile,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RecipeChange {
    Width(Step),
    Height(Step),
    Foods(Step),
    Computers(Step),
    SwitchEdges,
    SwitchPlayers,
    Toggle(Twist),
}

/// The custom game, as the settings have it.
pub fn new_game(services: &Services) -> NewGame {
    let recipe = &services.profile.settings().custom;
    services.new_game(recipe.mode(), recipe.players as usize, Origin::Menu)
}

impl Custom {
    pub fn new(services: &Services) -> Self {
        let mode = services.profile.settings().custom.mode();
        Self { demo: Demo::new(mode, &services.catalog, services.demo_seed()) }
    }

    fn change_recipe(&mut self, change: RecipeChange, services: &mut Services) {
        let mut recipe = services.profile.settings().custom.clone();
        change.apply(&mut recipe);
        // The page's help has no room for every twist, so each is explained as it is turned on.
        if let RecipeChange::Toggle(twist) = change
            && recipe.has(twist)
        {
            services.tell(&catalog::twist_help(twist));
        }
        // The whole recipe is stored, so that it is never mixed with that of another running copy.
        services.profile.set(|settings| &mut settings.custom, recipe);
        *self = Self::new(services);
    }
}

impl RecipeChange {
    fn apply(self, recipe: &mut Recipe) {
        let nudge = |value: &mut i32, step: Step, range: RangeInclusive<i32>| {
            *value = (*value + step.sign()).clamp(*range.start(), *range.end());
        };
        match self {
            Self::Width(step) => nudge(&mut recipe.width, step, Recipe::SIDES),
            Self::Height(step) => nudge(&mut recipe.height, step, Recipe::SIDES),
            Self::Foods(step) => nudge(&mut recipe.foods, step, Recipe::FOODS),
            Self::Computers(step) => nudge(&mut recipe.computers, step, Recipe::COMPUTERS),
            Self::SwitchEdges => recipe.edges = other_edges(recipe.edges),
            Self::SwitchPlayers => recipe.players = if recipe.players == 1 { 2 } else { 1 },
            Self::Toggle(twist) if recipe.has(twist) => {
                recipe.twists.remove(&twist);
            }
            Self::Toggle(twist) => {
                recipe.twists.insert(twist);
            }
        }
    }
}

impl Screen for Custom {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        let controls = controls(page.window, services);
        let listing = self.demo.listing();
        let has_computer = services.profile.settings().custom.computers > 0;
        let record = records::to_beat(services, listing, None, has_computer);
        page.menu("Custom game", |page, mut body| {
            let height = rows_height(5, BUTTON_HEIGHT).max(body.h * 0.45);
            let form = page.window.cut_controls(&mut body, 420.0, height);
            let picture = caption(page, body, &listing.help, record);
            page.show(picture, WidgetKind::Board);
            page.form(form, controls);
        });
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::Play => {
                let game = new_game(services);
                // Start plays it from now on.
                services.profile.set(|settings| &mut settings.mode, CUSTOM.into());
                return Next::start(game);
            }
            Action::Change(change) => self.change_recipe(change, services),
            Action::Adjust(adjustment) => adjustment.apply(services),
            Action::SaveRuleFile => {
                let file = rule_file(services);
                let name = file.and_then(|file| services.profile.write_own_file(&file, CUSTOM));
                services.tell_where_kept(&name);
            }
            Action::OpenRuleFile => {
                if let Ok(file) = rule_file(services) {
                    let game = OwnGame::new(file, CUSTOM, &services.catalog);
                    return Next::open(OwnGameScreen::new(Rc::new(game), services));
                }
            }
        }
        Next::Stay
    }
}

impl Hooks for Custom {
    fn advance(&mut self, elapsed: Duration, services: &mut Services) -> Change {
        self.demo.advance(elapsed);
        if self.demo.is_finished() {
            *self = Self::new(services);
            return Change::Page;
        }
        Change::Board
    }

    fn scene(&self, services: &Services) -> Option<Scene<'_>> {
        Some(Scene { board: services.with_grid_lines(self.demo.board()), bar: None })
    }
}

fn controls(window: Window, services: &Services) -> Vec<Control<'static, Action>> {
    use RecipeChange::*;
    let settings = services.profile.settings();
    let recipe = &settings.custom;
    let mut controls = vec![
        button("Play", "", Action::Play),
        choice("Width", recipe.width, |step| Action::Change(Width(step))),
        choice("Height", recipe.height, |step| Action::Change(Height(step))),
        choice("Foods", recipe.foods, |step| Action::Change(Foods(step))),
        choice("Edges", edges_name(recipe.edges), |_| Action::Change(SwitchEdges)),
        choice("Players", recipe.players, |_| Action::Change(SwitchPlayers)),
        choice("Computer snakes", recipe.computers, |step| Action::Change(Computers(step))),
        Preference::Strength.control(settings, Action::Adjust),
        Preference::Speed.control(settings, Action::Adjust),
    ];
    if window.is_browser {
        controls.push(button("Keep or share", "", Action::OpenRuleFile));
    } else {
        controls.push(button("Save as a rule file", "", Action::SaveRuleFile));
    }
    for twist in Twist::ALL {
        controls.push(option(twist.name(), "", recipe.has(twist), Action::Change(Toggle(twist))));
    }
    controls
}

fn rule_file(services: &Services) -> Result<GameFile> {
    let text = services.profile.settings().custom.mode().to_toml()?;
    Ok(GameFile::new(FileKind::Rules, text))
}
