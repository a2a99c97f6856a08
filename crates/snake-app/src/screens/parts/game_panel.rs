//! The picture, the help and the controls of a game that is about to be played.

use super::{
    preference::{Adjustment, Preference},
    records,
};
use crate::{
    catalog::Entry,
    scene::Preview,
    screen::Next,
    seats::MOST_PEOPLE,
    services::Services,
    session::Origin,
    ui::{Area, BUTTON_HEIGHT, Control, Page, Step, Tone, WidgetKind, button, choice, rows_height},
};
use std::rc::Rc;

/// The width of the controls, where they stand beside the picture.
pub const CONTROLS_WIDTH: f32 = 348.0;

pub struct GamePanel {
    pub entry: Rc<Entry>,
    origin: Origin,
    preview: Preview,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    WatchComputer,
    Players(Step),
    Adjust(Adjustment),
}

impl GamePanel {
    pub fn new(entry: Rc<Entry>, origin: Origin) -> Self {
        Self { preview: entry.preview(), entry, origin }
    }

    /// Play comes first. The screen adds any controls of its own, and gives all to `lay_out`.
    pub fn controls<A>(
        &self,
        services: &Services,
        wrap: fn(Action) -> A,
    ) -> Vec<Control<'static, A>> {
        let settings = services.profile.settings();
        let mut controls = vec![button("Play", "", Action::Play)];
        if self.entry.seat_count() > 1 {
            controls.push(choice("Players", services.people(&self.entry), Action::Players));
            // It stays while people take every snake, so that no row moves under a finger.
            controls.push(Preference::Strength.control(settings, Action::Adjust));
        }
        if !self.entry.listing.is_turn_based() {
            controls.push(Preference::Speed.control(settings, Action::Adjust));
        }
        if self.entry.listing.has_ghost() {
            controls.push(Preference::Ghost.control(settings, Action::Adjust));
        }
        // The computer does not know what a mechanic wants of its player.
        if self.entry.listing.spec.is_none() {
            controls.push(button("Watch the computer", "", Action::WatchComputer));
        }
        controls.into_iter().map(|control| control.map(wrap)).collect()
    }

    pub fn lay_out<'a, A>(
        &'a self,
        page: &mut Page<'a, A>,
        mut body: Area,
        controls: Vec<Control<'a, A>>,
        services: &Services,
    ) {
        let listing = &self.entry.listing;
        let columns = if controls.len() > 5 { 2 } else { 1 };
        let height = rows_height(controls.len().div_ceil(columns), BUTTON_HEIGHT);
        let form = page.window.cut_controls(&mut body, CONTROLS_WIDTH, height);
        let record =
            records::to_beat(services, listing, self.entry.goal(), self.has_computer(services));
        let picture = caption(page, body, &listing.help, record);
        page.show(picture, WidgetKind::Preview(self.entry.scene(&self.preview)));
        page.form(form, controls);
    }

    pub fn perform<A>(&self, action: Action, services: &mut Services) -> Next<A> {
        let mode = self.entry.mode.clone();
        let people = services.people(&self.entry);
        match action {
            Action::Play => {
                if self.entry.listing.is_built_in {
                    // Start plays it from now on.
                    services.profile.set(|settings| &mut settings.mode, mode.name.clone());
                }
                Next::start(services.new_game(mode, people, self.origin.clone()))
            }
            Action::WatchComputer => Next::start(services.new_game(mode, 0, self.origin.clone())),
            Action::Players(step) => {
                let most_people = self.entry.seat_count().min(MOST_PEOPLE);
                let other = step.cycle_index(people - 1, most_people) + 1;
                services.profile.set(
                    move |settings| settings.players.entry(mode.name.clone()).or_default(),
                    other,
                );
                Next::Stay
            }
            Action::Adjust(adjustment) => {
                adjustment.apply(services);
                Next::Stay
            }
        }
    }

    fn has_computer(&self, services: &Services) -> bool {
        services.people(&self.entry) < self.entry.seat_count()
    }
}

/// Puts the help and the record at the foot of an area or, in a low one, at its right. Gives what is
/// left for the picture.
pub fn caption<A>(page: &mut Page<A>, mut area: Area, help: &str, record: String) -> Area {
    if area.h < 200.0 {
        let mut words = area.cut_right(area.w * 0.52);
        page.text(words.cut_bottom(words.h * 0.3), record, Tone::Gold);
        page.text(words, help, Tone::Plain);
        return area.inset(6.0, 4.0);
    }
    let mut area = area.at_most(area.w, area.w + 60.0).inset(6.0, 4.0);
    page.text(area.cut_bottom(38.0), record, Tone::Gold);
    // The two texts need less than a whole gap between them.
    area.h += 6.0;
    let help_height = if area.w < 300.0 { 72.0 } else { 57.0 };
    page.text(area.cut_bottom(help_height), help, Tone::Plain);
    area
}
