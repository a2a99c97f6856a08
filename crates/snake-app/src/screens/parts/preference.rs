//! The settings that are changed with two arrows, on whichever screen shows them.

use crate::{
    profile::{Role, Settings, SnakeColour, Speed, SteeringStyle, ThemeName},
    services::Services,
    sound::Effect,
    ui::{Control, Step, Window, button, choice, stepper},
};
use snake_bot::Strength;
use snake_core::Edges;

#[derive(Clone, Copy, PartialEq)]
pub enum Preference {
    Speed,
    Strength,
    Ghost,
    MusicVolume,
    EffectsVolume,
    Sound,
    Theme,
    SnakeColour,
    GridLines,
    Steering,
    Vibration,
}

/// A step of one preference.
#[derive(Clone, Copy, PartialEq)]
pub struct Adjustment {
    pub preference: Preference,
    step: Step,
}

impl Preference {
    pub fn control<A>(
        self,
        settings: &Settings,
        action: fn(Adjustment) -> A,
    ) -> Control<'static, A> {
        let action_of = |step| action(Adjustment { preference: self, step });
        if matches!(self, Self::MusicVolume | Self::EffectsVolume) {
            stepper(self.label(), self.value(settings), action_of)
        } else {
            choice(self.label(), self.value(settings), action_of)
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Speed => "Speed",
            Self::Strength => "Computer",
            Self::Ghost => "Ghost",
            Self::MusicVolume => "Music",
            Self::EffectsVolume => "Effects",
            Self::Sound => "Sound",
            Self::Theme => "Theme",
            Self::SnakeColour => "Snake",
            Self::GridLines => "Grid lines",
            Self::Steering => "Steering",
            Self::Vibration => "Vibration",
        }
    }

    fn value(self, settings: &Settings) -> String {
        let percent = |volume: u8| format!("{}%", volume * (100 / Settings::FULL_VOLUME));
        match self {
            Self::Speed => settings.speed.name().into(),
            Self::Strength => settings.strength.to_string(),
            Self::Ghost if settings.ghost => "on".into(),
            Self::Ghost => "off".into(),
            Self::MusicVolume => percent(settings.music_volume),
            Self::EffectsVolume => percent(settings.effects_volume),
            Self::Sound if settings.muted => "muted".into(),
            Self::Sound => "on".into(),
            Self::Theme => settings.theme.name().into(),
            Self::SnakeColour => settings.snake_colour.name().into(),
            Self::GridLines if settings.grid_lines => "always".into(),
            Self::GridLines => "some modes".into(),
            Self::Steering => settings.steering.name().into(),
            Self::Vibration if settings.vibration => "on".into(),
            Self::Vibration => "off".into(),
        }
    }
}

impl Adjustment {
    pub fn apply(self, services: &mut Services) {
        let Self { preference, step } = self;
        let profile = &mut services.profile;
        let old = profile.settings().clone();
        let stepped_volume =
            |volume: u8| volume.saturating_add_signed(step.sign() as i8).min(Settings::FULL_VOLUME);
        match preference {
            Preference::Speed => {
                profile.set(|settings| &mut settings.speed, step.cycle(old.speed, &Speed::ALL));
            }
            Preference::Strength => {
                let strength = step.cycle(old.strength, Strength::ALL);
                profile.set(|settings| &mut settings.strength, strength);
            }
            Preference::Ghost => profile.set(|settings| &mut settings.ghost, !old.ghost),
            Preference::MusicVolume => {
                let volume = stepped_volume(old.music_volume);
                profile.set(|settings| &mut settings.music_volume, volume);
            }
            Preference::EffectsVolume => {
                let volume = stepped_volume(old.effects_volume);
                profile.set(|settings| &mut settings.effects_volume, volume);
                // The player sets it by ear.
                services.effects.push(Effect::Eat);
            }
            Preference::Sound => services.toggle_mute(),
            Preference::Theme => {
                let theme = step.cycle(old.theme, &ThemeName::ALL);
                profile.set(|settings| &mut settings.theme, theme);
            }
            Preference::SnakeColour => {
                let colour = step.cycle(old.snake_colour, &SnakeColour::ALL);
                profile.set(|settings| &mut settings.snake_colour, colour);
            }
            Preference::Steering => {
                let style = step.cycle(old.steering, &SteeringStyle::ALL);
                profile.set(|settings| &mut settings.steering, style);
            }
            Preference::Vibration => {
                profile.set(|settings| &mut settings.vibration, !old.vibration)
            }
            Preference::GridLines => {
                profile.set(|settings| &mut settings.grid_lines, !old.grid_lines);
            }
        }
    }
}

pub fn mute_button<A>(settings: &Settings, window: Window, action: A) -> Control<'static, A> {
    let key = settings.keys.of(Role::Mute).to_string();
    button(if settings.muted { "Unmute" } else { "Mute" }, window.key(&key), action)
}

/// The word for edges on a control, which is also their word in a level.
pub fn edges_name(edges: Edges) -> &'static str {
    if edges == Edges::Wrap { "wrap" } else { "solid" }
}

pub fn other_edges(edges: Edges) -> Edges {
    if edges == Edges::Wrap { Edges::Solid } else { Edges::Wrap }
}
