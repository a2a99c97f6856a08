//! The hint and the buttons beside a game that is under way.

use super::{Action, PlayScreen, keys_in_use};
use crate::{
    profile::{Keys, Role},
    screens::parts::board_layout::BoardLayout,
    services::Services,
    session::Phase,
    summary::your_death_words,
    ui::{Control, FINGER, Page, WidgetKind, Window, button, choice},
};

/// In less room than this, a hint could not be read.
const LEAST_HINT_HEIGHT: f32 = 20.0;

impl PlayScreen {
    pub(super) fn show_footer(
        &self,
        page: &mut Page<Action>,
        layout: &BoardLayout,
        services: &Services,
    ) {
        let window = page.window;
        let mut room = layout.footer;
        let corner =
            if layout.has_one_row() { room.cut_right(224.0) } else { room.cut_bottom(FINGER) };
        if !window.is_short() {
            room = room.at_most(room.w, 96.0);
        }
        let (controls, control_width) = if self.play.is_spectating() {
            (self.spectator_controls(window), 180.0)
        } else {
            (self.own_game_buttons(window), 124.0)
        };
        if !controls.is_empty() {
            let strip = if layout.has_one_row() {
                room.cut_right(control_width * controls.len() as f32)
            } else {
                room.cut_bottom(FINGER)
            };
            page.grid(strip, controls.len(), controls);
        }
        if let Some(hint) = self.hint(keys_in_use(services))
            && room.h > LEAST_HINT_HEIGHT
        {
            page.show(room, WidgetKind::Hint(hint));
        }

        let settings = services.profile.settings();
        let pause_key = settings.keys.of(Role::Pause).to_string();
        let mute_key = settings.keys.of(Role::Mute).to_string();
        let mute_label = if settings.muted { "Unmute" } else { "Mute" };
        let buttons = vec![
            button("Pause", window.key(&pause_key), Action::Pause),
            button(mute_label, window.key(&mute_key), Action::Mute),
        ];
        page.grid(corner, 2, buttons);
    }

    fn spectator_controls(&self, window: Window) -> Vec<Control<'static, Action>> {
        let label = if window.is_short() { "Speed" } else { "Fast-forward" };
        let mut controls = vec![choice(label, self.play.pacer.label(), Action::FastForward)];
        if !self.play.seats().is_only_watched() {
            controls.push(button("Next round", window.key("Space"), Action::PlayAgain));
        }
        controls
    }

    /// With no `keys`, people swipe.
    fn hint(&self, keys: Option<Keys>) -> Option<String> {
        let people: Vec<usize> = self.play.seats().people().collect();
        match (&people[..], self.play.phase) {
            ([], _) => None,
            ([_], Phase::Waiting) => Some(self.hint_for_one(keys)),
            (&[first, second], Phase::Waiting | Phase::Countdown(_)) => {
                Some(self.hint_for_two(first, second, keys))
            }
            _ if self.play.is_spectating() => Some(self.you_are_out()),
            _ => self.line_of_own_game(),
        }
    }

    /// A turn-based game shows its help until the first move. Otherwise the line is the status.
    fn line_of_own_game(&self) -> Option<String> {
        let listing = &self.play.listing;
        if listing.is_turn_based() && self.play.summary.moves == 0 && !listing.help.is_empty() {
            return Some(listing.help.clone());
        }
        listing.spec.as_ref()?.status_of(self.play.game())
    }

    fn hint_for_one(&self, keys: Option<Keys>) -> String {
        let help = &self.play.listing.help;
        match keys {
            Some(keys) => format!("{help} Press an arrow key or {} to start.", keys.steering()),
            None => format!("{help} Swipe anywhere to start."),
        }
    }

    /// `first` and `second` are the two people's snakes.
    fn hint_for_two(&self, first: usize, second: usize, keys: Option<Keys>) -> String {
        let help = &self.play.listing.help;
        let first = self.play.steering.controls_of(first, keys);
        let second = self.play.steering.controls_of(second, keys);
        let has = if keys.is_some() { "has" } else { "swipes on the" };
        let next = if self.play.phase == Phase::Waiting { "Steer to start." } else { "Get ready!" };
        format!("{help} Player 1 {has} {first}, and player 2 {has} {second}. {next}")
    }

    fn you_are_out(&self) -> String {
        let you = self.play.seats().only_person();
        match you.and_then(|snake| self.play.summary.snakes[snake].death) {
            Some(death) => format!("You are out: you {}", your_death_words(death.cause)),
            None => "You are out".into(),
        }
    }
}
