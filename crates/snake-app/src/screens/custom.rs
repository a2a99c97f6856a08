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
    profile::{FileKind, GameFile, Settings},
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
    purpose: Purpose,
    demo: Demo,
}

/// Each purpose has a recipe of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    ThisScreen,
    /// The room decides who steers each snake, so the recipe has one player and only counts them.
    OnlineRoom,
}

impl Purpose {
    fn recipe(self, settings: &Settings) -> &Recipe {
        match self {
            Self::ThisScreen => &settings.custom,
            Self::OnlineRoom => &settings.online_custom,
        }
    }

    fn recipe_mut(self, settings: &mut Settings) -> &mut Recipe {
        match self {
            Self::ThisScreen => &mut settings.custom,
            Self::OnlineRoom => &mut settings.online_custom,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    /// Goes back to the online room.
    Done,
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
    /// The same, where a game needs two snakes.
    Snakes(Step),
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
    pub fn new(purpose: Purpose, services: &Services) -> Self {
        let mode = purpose.recipe(services.profile.settings()).mode();
        Self { purpose, demo: Demo::new(mode, &services.catalog, services.demo_seed()) }
    }

    fn change_recipe(&mut self, change: RecipeChange, services: &mut Services) {
        let purpose = self.purpose;
        let mut recipe = purpose.recipe(services.profile.settings()).clone();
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
        services.profile.set(move |settings| purpose.recipe_mut(settings), recipe);
        *self = Self::new(self.purpose, services);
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
            Self::Snakes(step) => nudge(&mut recipe.computers, step, 1..=*Recipe::COMPUTERS.end()),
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
        let recipe = self.purpose.recipe(services.profile.settings());
        let record = match self.purpose {
            Purpose::ThisScreen => records::to_beat(services, listing, None, recipe.computers > 0),
            Purpose::OnlineRoom => Default::default(),
        };
        page.menu("Custom game", |page, body| {
            let layout = Layout::new(page.window, body);
            let picture = caption(page, layout.picture, &listing.help, record);
            page.show(picture, WidgetKind::Board);
            page.grid(layout.twists, layout.twist_columns, twist_switches(recipe));
            page.grid(layout.choices, 2, choices(self.purpose, services));
            page.grid(layout.buttons, 2, buttons(self.purpose, page.window));
        });
    }

    fn first_focus(&self) -> Option<Action> {
        Some(if self.purpose == Purpose::OnlineRoom { Action::Done } else { Action::Play })
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::Play => {
                let game = new_game(services);
                // Start plays it from now on.
                services.profile.set(|settings| &mut settings.mode, CUSTOM.into());
                return Next::start(game);
            }
            Action::Done => return Next::Back,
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
            *self = Self::new(self.purpose, services);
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

fn buttons(purpose: Purpose, window: Window) -> Vec<Control<'static, Action>> {
    if purpose == Purpose::OnlineRoom {
        return vec![button("Done", "", Action::Done)];
    }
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

fn choices(purpose: Purpose, services: &Services) -> Vec<Control<'static, Action>> {
    use RecipeChange::*;
    let settings = services.profile.settings();
    let recipe = purpose.recipe(settings);
    let mut choices = vec![
        stepper("Width", recipe.width, |step| Action::Change(Width(step))),
        stepper("Height", recipe.height, |step| Action::Change(Height(step))),
        stepper("Foods", recipe.foods, |step| Action::Change(Foods(step))),
        choice("Edges", edges_name(recipe.edges), |_| Action::Change(SwitchEdges)),
    ];
    match purpose {
        Purpose::ThisScreen => choices.extend([
            stepper("Players", recipe.players, |step| Action::Change(Players(step))),
            stepper("Computer snakes", recipe.computers, |step| Action::Change(Computers(step))),
            Preference::Speed.control(settings, Action::Adjust),
            Preference::Strength.control(settings, Action::Adjust),
        ]),
        Purpose::OnlineRoom => {
            let snakes = recipe.players + recipe.computers;
            choices.push(stepper("Snakes", snakes, |step| Action::Change(Snakes(step))));
        }
    }
    choices
}

fn rule_file(services: &Services) -> Result<GameFile> {
    let text = services.profile.settings().custom.mode().to_toml()?;
    Ok(GameFile::new(FileKind::Rules, text))
}
