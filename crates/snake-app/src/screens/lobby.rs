//! The page of a built-in mode, a level or a daily game, from which it is started.

use super::parts::game_panel::{self, GamePanel};
use crate::{
    catalog::Entry,
    daily::{self, Date},
    screen::{Change, Hooks, Next, Screen},
    services::Services,
    session::Origin,
    ui::{Page, Tone, stepper},
};
use chrono::TimeDelta;
use std::{rc::Rc, time::Duration};

pub struct Lobby {
    panel: GamePanel,
    /// The minute, counted from 1970, in which its page was last brought up to date.
    minute: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Game(game_panel::Action),
    /// Shows the daily game of this day, or of the nearest day that has one.
    ShowDay(Date),
}

impl Lobby {
    pub fn new(entry: Rc<Entry>) -> Self {
        Self { panel: GamePanel::new(entry, Origin::Menu), minute: 0 }
    }

    pub fn daily(date: Date, services: &Services) -> Self {
        Self::new(services.catalog.entry_for(daily::mode(date)))
    }
}

impl Screen for Lobby {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        let listing = &self.panel.entry.listing;
        let mut heading = listing.table.title.as_str();
        let mut controls = self.panel.controls(services, Action::Game);
        if let Some(date) = listing.date {
            heading = "Daily game";
            let day = stepper("Day", date, |step| {
                Action::ShowDay(date + TimeDelta::days(step.sign().into()))
            });
            // It goes just under Play.
            controls.insert(1, day);
        }
        page.menu(heading, |page, mut body| {
            if let Some(date) = listing.date {
                page.text(body.cut_top(38.0), about_the_day(date, services), Tone::Plain);
            }
            self.panel.lay_out(page, body, controls, services);
        });
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::Game(action) => self.panel.perform(action, services),
            Action::ShowDay(date) => {
                let first_day = daily::today(0);
                *self = Self::daily(date.clamp(first_day, services.today()), services);
                Next::Stay
            }
        }
    }
}

impl Hooks for Lobby {
    /// A daily game's page counts down to the next.
    fn advance(&mut self, _: Duration, services: &mut Services) -> Change {
        let minute = services.host.unix_time() / 60;
        if self.panel.entry.listing.date.is_none() || minute == self.minute {
            return Change::Nothing;
        }
        self.minute = minute;
        Change::Page
    }
}

/// Whether a day's game counts toward the streak, and when the next begins.
fn about_the_day(day: Date, services: &Services) -> String {
    let now = services.host.unix_time();
    let streak = if services.profile.progress().has_day(day) {
        "This day is in your streak."
    } else if daily::counts_for_streak(day, now) {
        "A score here adds to your streak."
    } else {
        "A past day adds nothing to your streak."
    };
    let next = daily::when_next_begins(now, services.host.minutes_ahead_of_utc());
    format!("{streak} The next game begins {next}.")
}
