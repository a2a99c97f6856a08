//! The page of a built-in mode, a level or a daily game, from which it is started.

use super::parts::game_panel::{self, GamePanel};
use crate::{
    catalog::Entry,
    daily::{self, Date},
    screen::{Hooks, Next, Screen},
    services::Services,
    session::Origin,
    ui::{Page, choice},
};
use chrono::TimeDelta;
use std::rc::Rc;

pub struct Lobby {
    panel: GamePanel,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Game(game_panel::Action),
    /// Shows the daily game of this day, or of the nearest day that has one.
    ShowDay(Date),
}

impl Lobby {
    pub fn new(entry: Rc<Entry>) -> Self {
        Self { panel: GamePanel::new(entry, Origin::Menu) }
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
            let day = choice("Day", date, |step| {
                Action::ShowDay(date + TimeDelta::days(step.sign().into()))
            });
            // It goes just under Play.
            controls.insert(1, day);
        }
        page.menu(heading, |page, body| self.panel.lay_out(page, body, controls, services));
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

impl Hooks for Lobby {}
