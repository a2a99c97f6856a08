//! Stepping a choice forward or back.

use super::App;
use crate::{
    catalog, daily,
    profile::{Settings, SnakeColour, Speed, Strength, ThemeName},
    recipe::{Recipe, Twist},
    sound::Effect,
    ui::{Action, Screen, Setting},
};
use chrono::TimeDelta;
use snake_core::Edges;
use std::ops::RangeInclusive;

impl App {
    pub(super) fn adjust(&mut self, setting: Setting, step: i32) {
        use Setting::{
            Computers, Day, Edges, EffectsVolume, FastForward, Foods, Goal, Height, Players,
            ScoreSpeed, Sheet, Width,
        };
        let today = self.today();
        match (setting, &mut self.screen) {
            (Sheet(sheets), _) => {
                self.focus.sheet =
                    (self.focus.sheet as i32 + step).rem_euclid(sheets as i32) as usize;
                self.focus_on(Action::Adjust(setting, 1));
            }
            (FastForward, Screen::Play(play)) => play.pacer.shift(step),
            (FastForward, Screen::Replay(viewer)) => viewer.pacer.shift(step),
            (ScoreSpeed, Screen::TopTen { table, speed, .. }) => {
                cycle(speed, &Speed::ALL, step);
                let (table, speed) = (table.clone(), *speed);
                self.screen = self.top_ten(table, speed);
            }
            (Day, Screen::Lobby(entry)) => {
                let day = entry.listing.date.unwrap_or(today) + TimeDelta::days(step.into());
                *entry = self.catalog.entry_for(daily::mode(day.clamp(daily::today(0), today)));
            }
            (Width | Height, Screen::Editor(editor)) => match editor.sketch().size() {
                (width, height) if setting == Width => editor.resize(width + step, height),
                (width, height) => editor.resize(width, height + step),
            },
            (Edges, Screen::Editor(editor)) => editor.change(|sketch| {
                sketch.set(
                    "edges",
                    if sketch.rules().edges == self::Edges::Wrap { "solid" } else { "wrap" },
                )
            }),
            (Goal, Screen::Editor(editor)) => editor.change(|sketch| {
                match sketch.rules().goal.unwrap_or(0).saturating_add(step) {
                    ..=0 => sketch.set("goal", "none"),
                    goal => sketch.set("goal", goal),
                }
            }),
            (Width | Height | Foods | Edges | Players | Computers, Screen::Custom(_)) => {
                self.change_recipe(|recipe| adjust_recipe(recipe, setting, step));
            }
            (Players, screen) => {
                let Some(entry) = screen.entry() else { return };
                let (name, other) = (entry.mode.name.clone(), 3 - entry.players(&self.profile));
                self.profile.change_settings(move |s| _ = s.players.insert(name.clone(), other));
            }
            _ => self
                .profile
                .change_settings(move |settings| adjust_settings(settings, setting, step)),
        }
        // So that its volume can be set by ear.
        self.effects.extend((setting == EffectsVolume).then_some(Effect::Eat));
    }

    /// The page's help has no room for every twist, so each is told as it is turned on.
    pub(super) fn toggle(&mut self, twist: Twist) {
        self.message =
            (!self.profile.settings().custom.has(twist)).then(|| catalog::twist_help(twist));
        self.change_recipe(|recipe| {
            _ = recipe.twists.remove(&twist) || recipe.twists.insert(twist)
        });
    }

    /// The whole recipe is stored, so that it is never mixed with that of another running copy.
    fn change_recipe(&mut self, change: impl FnOnce(&mut Recipe)) {
        let mut recipe = self.profile.settings().custom.clone();
        change(&mut recipe);
        self.profile.change_settings(move |settings| settings.custom.clone_from(&recipe));
        self.screen = self.custom_screen();
    }
}

fn adjust_settings(settings: &mut Settings, setting: Setting, step: i32) {
    let turn = |volume: &mut u8| {
        *volume = volume.saturating_add_signed(step as i8).min(Settings::FULL_VOLUME)
    };
    match setting {
        Setting::Speed => cycle(&mut settings.speed, &Speed::ALL, step),
        Setting::Strength => cycle(&mut settings.strength, &Strength::ALL, step),
        Setting::Theme => cycle(&mut settings.theme, &ThemeName::ALL, step),
        Setting::SnakeColour => cycle(&mut settings.snake_colour, &SnakeColour::ALL, step),
        Setting::MusicVolume => turn(&mut settings.music_volume),
        Setting::EffectsVolume => turn(&mut settings.effects_volume),
        Setting::Sound => settings.muted ^= true,
        Setting::GridLines => settings.grid_lines ^= true,
        Setting::Ghost => settings.ghost ^= true,
        _ => {}
    }
}

fn adjust_recipe(recipe: &mut Recipe, setting: Setting, step: i32) {
    let nudge = |value: &mut i32, range: RangeInclusive<i32>| {
        *value = (*value + step).clamp(*range.start(), *range.end())
    };
    match setting {
        Setting::Width => nudge(&mut recipe.width, Recipe::SIDES),
        Setting::Height => nudge(&mut recipe.height, Recipe::SIDES),
        Setting::Foods => nudge(&mut recipe.foods, Recipe::FOODS),
        Setting::Computers => nudge(&mut recipe.computers, Recipe::COMPUTERS),
        Setting::Players => cycle(&mut recipe.players, &Vec::from_iter(Recipe::PLAYERS), step),
        _ => cycle(&mut recipe.edges, &[Edges::Solid, Edges::Wrap], step),
    }
}

fn cycle<T: Copy + PartialEq>(value: &mut T, choices: &[T], step: i32) {
    let index = choices.iter().position(|choice| choice == value).unwrap_or(0);
    *value = choices[(index as i32 + step).rem_euclid(choices.len() as i32) as usize];
}
