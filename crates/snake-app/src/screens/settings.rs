//! The settings, beside a picture that shows their look.

use super::{
    keys::KeysScreen,
    parts::preference::{Adjustment, Preference},
    your_data::YourData,
};
use crate::{
    catalog::Entry,
    scene::Preview,
    screen::{Hooks, Next, Screen},
    services::Services,
    sound::Track,
    ui::{FINGER, Page, WidgetKind, button, rows_height},
};
use std::rc::Rc;

const PREFERENCES: [Preference; 9] = [
    Preference::Speed,
    Preference::Steering,
    Preference::Vibration,
    Preference::MusicVolume,
    Preference::EffectsVolume,
    Preference::Sound,
    Preference::Theme,
    Preference::SnakeColour,
    Preference::GridLines,
];

pub struct SettingsScreen {
    sample: Rc<Entry>,
    preview: Preview,
    is_over_a_game: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Adjust(Adjustment),
    Keys,
    YourData,
}

impl SettingsScreen {
    pub fn new(services: &Services) -> Self {
        let sample = services.catalog.entry(services.catalog.named("pocket")).clone();
        Self { preview: sample.preview(), sample, is_over_a_game: false }
    }

    pub fn over_a_game(services: &Services) -> Self {
        Self { is_over_a_game: true, ..Self::new(services) }
    }
}

impl Screen for SettingsScreen {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        let mut controls = Vec::new();
        for preference in PREFERENCES {
            let is_offered = match preference {
                Preference::Speed => !services.catalog.is_turn_based(),
                Preference::Vibration => services.host.can_vibrate(),
                _ => true,
            };
            if is_offered {
                controls.push(preference.control(services.profile.settings(), Action::Adjust));
            }
        }
        if services.has_seen_keys {
            controls.push(button("Keys", "", Action::Keys));
        }
        // The desktop has commands for backups, and no way to pick a file.
        if page.window.is_browser || services.profile.storage_fault().is_some() {
            controls.push(button("Your data", "", Action::YourData));
        }
        let picture = services.with_grid_lines(self.sample.scene(&self.preview));
        page.menu("Settings", |page, mut body| {
            let height = rows_height(controls.len(), FINGER);
            let form = page.window.cut_controls(&mut body, 420.0, height);
            page.show(body.inset(10.0, 10.0), WidgetKind::Preview(picture));
            page.form(form, controls);
        });
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::Adjust(adjustment) => {
                adjustment.apply(services);
                if adjustment.preference == Preference::Speed && self.is_over_a_game {
                    services.tell("This game keeps its speed. The next one has the new speed.");
                }
                Next::Stay
            }
            Action::Keys => Next::open(KeysScreen::default()),
            Action::YourData => Next::open(YourData),
        }
    }
}

impl Hooks for SettingsScreen {
    /// The music plays here, so that its volume can be set by ear.
    fn track(&self) -> Option<Track> {
        Some(Track::Music)
    }
}
