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
        Area, Control, FINGER, GAP, Page, Step, WidgetKind, Window, button, choice, rows_height,
        stepper, switch,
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
    Players(Step),
    SwitchEdges,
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
        if let Err(error) = recipe.check() {
            return services.tell(&format!("That does not fit: {error}"));
        }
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
            Self::Players(step) => nudge(&mut recipe.players, step, Recipe::PLAYERS),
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
        let listing = self.demo.listing();
        let has_computer = services.profile.settings().custom.computers > 0;
        let record = records::to_beat(services, listing, None, has_computer);
        let recipe = &services.profile.settings().custom;
        page.menu("Custom game", |page, body| {
            let layout = Layout::new(page.window, body);
            let picture = caption(page, layout.picture, &listing.help, record);
            page.show(picture, WidgetKind::Board);
            page.grid(layout.twists, layout.twist_columns, twist_switches(recipe));
            page.grid(layout.choices, 2, choices(services));
            page.grid(layout.buttons, 2, buttons(page.window));
        });
    }

    fn first_focus(&self) -> Option<Action> {
        Some(Action::Play)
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
        if services.host.prefers_reduced_motion() {
            return Change::Nothing;
        }
        self.demo.advance(elapsed);
        if self.demo.is_finished() {
            *self = Self::new(services);
            return Change::Page;
        }
        Change::Board
    }

    fn scene(&self, services: &Services) -> Option<Scene<'_>> {
        Some(Scene::new(services.with_grid_lines(self.demo.board()), None))
    }
}

/// Every control is on one page, in the smallest window too.
struct Layout {
    picture: Area,
    twists: Area,
    twist_columns: usize,
    choices: Area,
    buttons: Area,
}

impl Layout {
    fn new(window: Window, mut body: Area) -> Self {
        if window.is_short() {
            let mut body = body.at_most(body.w, rows_height(5, 56.0));
            let mut choices = body.cut_right((body.w * 0.42).min(330.0));
            let buttons = choices.cut_bottom((choices.h - 4.0 * GAP) / 5.0);
            let twists = body.cut_right((body.w * 0.52).min(210.0));
            return Self { picture: body, twists, twist_columns: 2, choices, buttons };
        }
        let row_height = if body.h > 540.0 && !window.is_narrow() { 50.0 } else { FINGER };
        let height = rows_height(8, row_height);
        let is_upright = window.is_narrow() || body.w < body.h;
        let form = if is_upright {
            body.cut_bottom(height)
        } else {
            body.cut_right(body.w.min(840.0) / 2.0 + 30.0)
        };
        let mut choices = form.at_most(600.0, height);
        let twists = choices.cut_top(rows_height(3, row_height));
        let buttons = choices.cut_bottom(row_height);
        Self { picture: body, twists, twist_columns: 4, choices, buttons }
    }
}

fn buttons(window: Window) -> Vec<Control<'static, Action>> {
    let keep = if window.is_browser {
        button("Keep or share", "", Action::OpenRuleFile)
    } else {
        button("Save as a rule file", "", Action::SaveRuleFile)
    };
    vec![button("Play", "", Action::Play), keep]
}

fn twist_switches(recipe: &Recipe) -> Vec<Control<'static, Action>> {
    let switch_of = |twist: Twist| {
        switch(twist.name(), recipe.has(twist), Action::Change(RecipeChange::Toggle(twist)))
    };
    Twist::ALL.map(switch_of).into()
}

fn choices(services: &Services) -> Vec<Control<'static, Action>> {
    use RecipeChange::*;
    let settings = services.profile.settings();
    let recipe = &settings.custom;
    vec![
        stepper("Width", recipe.width, |step| Action::Change(Width(step))),
        stepper("Height", recipe.height, |step| Action::Change(Height(step))),
        stepper("Foods", recipe.foods, |step| Action::Change(Foods(step))),
        choice("Edges", edges_name(recipe.edges), |_| Action::Change(SwitchEdges)),
        stepper("Players", recipe.players, |step| Action::Change(Players(step))),
        stepper("Computer snakes", recipe.computers, |step| Action::Change(Computers(step))),
        Preference::Speed.control(settings, Action::Adjust),
        Preference::Strength.control(settings, Action::Adjust),
    ]
}

fn rule_file(services: &Services) -> Result<GameFile> {
    let text = services.profile.settings().custom.mode().to_toml()?;
    Ok(GameFile::new(FileKind::Rules, text))
}
