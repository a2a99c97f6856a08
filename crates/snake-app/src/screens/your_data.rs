//! Downloading and restoring a backup, in a browser.

use crate::{
    platform::Request,
    screen::{Hooks, Next, Screen},
    services::Services,
    ui::{BUTTON_HEIGHT, GAP, Page, Tone, button, rows_height},
};

const EXPLANATION: &str = "Your scores, saved games, levels and settings are kept in this browser \
    only, and a browser can delete them. A backup holds them all in one file. Restore it here, on \
    another device or in the desktop game.";
const EXPLANATION_HEIGHT: f32 = 120.0;

pub struct YourData;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Download,
    Restore,
}

impl Screen for YourData {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, _: &'a Services) {
        let buttons = vec![
            button("Download a backup", "", Action::Download),
            button("Restore a backup", "", Action::Restore),
        ];
        page.menu("Your data", |page, body| {
            let buttons_height = rows_height(buttons.len(), BUTTON_HEIGHT);
            let height = EXPLANATION_HEIGHT + GAP + buttons_height;
            let mut body = body.at_most(420.0, height);
            page.text(body.cut_top(EXPLANATION_HEIGHT), EXPLANATION, Tone::Plain);
            page.form(body, buttons);
        });
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::Download => match services.profile.to_backup() {
                Ok(bytes) => {
                    services
                        .requests
                        .push(Request::Download { name: "snake.backup".into(), bytes });
                }
                Err(error) => services.tell(&format!("The backup cannot be made: {error:#}")),
            },
            // A backup is opened as any other file is.
            Action::Restore => services.requests.push(Request::PickFile),
        }
        Next::Stay
    }
}

impl Hooks for YourData {}
