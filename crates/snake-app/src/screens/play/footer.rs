//! The hint and the buttons beside a game that is under way.

use super::{Action, PlayScreen, page::NOTICE_HEIGHT};
use crate::{
    profile::{Role, SteeringStyle},
    screens::parts::{
        board_layout::{BoardLayout, LEAST_HINT_HEIGHT},
        preference::mute_button,
        records::SEPARATOR,
        steering::show_pad,
    },
    services::Services,
    session::Phase,
    summary::your_death_words,
    ui::{Area, Control, GAP, Page, WidgetKind, Window, button, choice},
};

/// A hint of fewer characters than this has room to name two more keys.
const ROOM_FOR_TIPS: usize = 130;

impl PlayScreen {
    pub(super) fn show_footer(
        &self,
        page: &mut Page<Action>,
        layout: &BoardLayout,
        services: &Services,
    ) {
        let window = page.window;
        let mut room = layout.footer;
        if let Some(pad) = layout.pad
            && !self.play.is_spectating()
        {
            show_pad(page, pad, self.style(services), Action::Steer);
            room = layout.footer_beside_pad();
        }
        let corner = layout.cut_from_footer(&mut room, 224.0);
        if !window.is_short() {
            room = room.at_most(room.w, 96.0);
        }
        let (controls, control_width) = if self.play.is_spectating() {
            (self.spectator_controls(window), 180.0)
        } else {
            (self.own_game_buttons(window), 124.0)
        };
        if !controls.is_empty() {
            let strip = layout.cut_from_footer(&mut room, control_width * controls.len() as f32);
            page.grid(strip, controls.len(), controls);
        }
        self.show_words(page, room, layout, services);

        let settings = services.profile.settings();
        let pause_key = settings.keys.of(Role::Pause).to_string();
        let buttons = vec![
            button("Pause", window.key(&pause_key), Action::Pause),
            mute_button(settings, window, Action::Mute),
        ];
        page.grid(corner, 2, buttons);
    }

    /// Puts the hint in the footer's `room`. Until the game begins, a free strip of the board
    /// takes a hint that has no room there, and any notice.
    fn show_words(
        &self,
        page: &mut Page<Action>,
        room: Area,
        layout: &BoardLayout,
        services: &Services,
    ) {
        let is_waiting = self.play.phase == Phase::Waiting || self.awaits_first_turn();
        let mut on_board = Vec::new();
        if let Some(hint) = self.hint(services) {
            if room.h > LEAST_HINT_HEIGHT {
                page.show(room, WidgetKind::Hint(hint));
            } else if is_waiting {
                on_board.push((WidgetKind::Hint(hint), 84.0));
            }
        }
        if !is_waiting {
            return;
        }
        if let Some(trouble) = services.profile.trouble() {
            on_board.push((WidgetKind::Notice(trouble), NOTICE_HEIGHT));
        }
        let height: f32 = on_board.iter().map(|(_, height)| height + GAP).sum();
        let mut free = self.free_strip(height - GAP, layout, services);
        for (kind, height) in on_board {
            page.show(free.cut_top(height), kind);
        }
    }

    fn spectator_controls(&self, window: Window) -> Vec<Control<'static, Action>> {
        let label = if window.is_short() { "Speed" } else { "Fast-forward" };
        let mut controls = vec![choice(label, self.play.pacer.label(), Action::FastForward)];
        if !self.play.seats().is_only_watched() {
            controls.push(button("Next round", window.key("Space"), Action::PlayAgain));
        }
        controls
    }

    fn hint(&self, services: &Services) -> Option<String> {
        match (self.play.seats().people_count(), self.play.phase) {
            (0, _) => None,
            (1, Phase::Waiting) => Some(self.hint_for_one(services)),
            (2.., Phase::Waiting | Phase::Countdown(_)) => Some(self.hint_for_several(services)),
            _ if self.play.is_spectating() => Some(self.you_are_out()),
            _ => self.line_of_own_game(),
        }
    }

    /// The status. A turn-based game adds its help until the first move.
    fn line_of_own_game(&self) -> Option<String> {
        let listing = &self.play.listing;
        if !self.awaits_first_turn() || listing.help.is_empty() {
            return self.status();
        }
        Some(match self.status() {
            Some(status) => format!("{status}{SEPARATOR}{}", listing.help),
            None => listing.help.clone(),
        })
    }

    fn awaits_first_turn(&self) -> bool {
        self.play.listing.is_turn_based() && self.play.summary.moves == 0
    }

    fn status(&self) -> Option<String> {
        self.play.listing.spec.as_ref()?.status_of(self.play.game())
    }

    fn hint_for_one(&self, services: &Services) -> String {
        if self.play.was_steered_backwards {
            return "A snake cannot set off backwards. Steer any other way to start.".into();
        }
        let is_old_daily = self.play.listing.date.is_some()
            && !self.play.is_in_time_for_streak(services.host.unix_time());
        let help =
            if is_old_daily { super::daily::DOES_NOT_COUNT } else { &self.play.listing.help };
        let start = match (self.style(services), self.keys_in_use(services)) {
            (SteeringStyle::LeftAndRight, Some(_)) => "Left and Right turn, and Up starts.".into(),
            (SteeringStyle::LeftAndRight, None) => "Tap either side to turn that way.".into(),
            (_, Some(keys)) => format!("Press an arrow key or {} to start.", keys.steering()),
            (SteeringStyle::Pad, None) => "Press the pad to start.".into(),
            (SteeringStyle::FourWays, None) => "Swipe anywhere to start.".into(),
        };
        // A player who continues a game knows its rules, and wants to know how it stands.
        let mut hint = match self.status().filter(|_| self.play.summary.moves > 0) {
            Some(status) => format!("{status}{SEPARATOR}{start}"),
            None => format!("{help} {start}"),
        };
        let hurry_key = if self.action_label().is_some() { "Shift" } else { "Space" };
        let is_r_free = services.profile.settings().keys.role('r').is_none();
        if services.has_keys && self.play.can_hurry() && is_r_free && hint.len() < ROOM_FOR_TIPS {
            hint += &format!(" Hold {hurry_key} to hurry. R restarts.");
        }
        hint
    }

    fn hint_for_several(&self, services: &Services) -> String {
        let help = &self.play.listing.help;
        let keys = self.keys_in_use(services);
        let is_turned = self.is_board_turned(services);
        let people = self.play.seats().people();
        let controls: Vec<String> =
            people.map(|snake| self.play.steering.controls_of(snake, keys, is_turned)).collect();
        let next = if self.play.phase == Phase::Waiting { "Steer to start." } else { "Get ready!" };
        match &controls[..] {
            [first, second] => {
                let has = if keys.is_some() { "has" } else { "swipes on the" };
                format!("{help} Player 1 {has} {first}, and player 2 {has} {second}. {next}")
            }
            _ => format!("{help} In order, the players have {}. {next}", controls.join(", ")),
        }
    }

    fn you_are_out(&self) -> String {
        let you = self.play.seats().only_person();
        match you.and_then(|snake| self.play.summary.snakes[snake].death) {
            Some(death) => format!("You are out: you {}", your_death_words(death.cause)),
            None => "You are out".into(),
        }
    }
}
