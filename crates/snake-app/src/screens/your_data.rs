//! What is wrong with the storage and how to mend it, and in a browser the backup.

use crate::{
    platform::Request,
    profile::Profile,
    screen::{Hooks, Next, Screen},
    services::Services,
    ui::{BUTTON_HEIGHT, Page, Tone, button, rows_height},
};

const ABOUT_BACKUPS: &str = "Your scores, saved games, levels and settings are kept in this browser \
    only, and a browser can delete them. A backup holds them all in one file. Restore it here, on \
    another device or in the desktop game.";

pub struct YourData;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    SetAside,
    Download,
    Restore,
}

impl Screen for YourData {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        let profile = &services.profile;
        let mut buttons = Vec::new();
        if !profile.unreadable_files().is_empty() {
            buttons.push(button("Set it aside", "", Action::SetAside));
        }
        if page.window.is_browser {
            buttons.push(button("Download a backup", "", Action::Download));
            buttons.push(button("Restore a backup", "", Action::Restore));
        }
        page.menu("Your data", |page, body| {
            let mut body = body.at_most(760.0, 420.0);
            if !buttons.is_empty() {
                let form =
                    page.window.cut_controls(&mut body, 240.0, rows_height(3, BUTTON_HEIGHT));
                page.form(form, buttons);
            }
            if let Some(fault) = profile.storage_fault() {
                page.text(body.cut_bottom(body.h * 0.45), details(profile), Tone::Quiet);
                page.text(body, format!("{fault}. {}", advice(profile)), Tone::Gold);
            } else if page.window.is_browser {
                page.text(body, ABOUT_BACKUPS, Tone::Plain);
            } else {
                page.text(body, "Everything is being saved.", Tone::Plain);
            }
        });
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::SetAside => {
                match services.profile.set_unreadable_files_aside() {
                    Ok(()) => services.tell("It is set aside, and the game saves again"),
                    Err(error) => services.tell(&format!("It cannot be set aside: {error:#}")),
                }
                return Next::NewControls;
            }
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

impl Hooks for YourData {
    /// Its own page says more.
    fn shows_notices(&self) -> bool {
        false
    }
}

fn advice(profile: &Profile) -> &'static str {
    if profile.unreadable_files().is_empty() {
        "The game holds on to what it could not save until you leave, and goes on trying. \
         If room is short, end some saved games or delete some levels."
    } else {
        "Set it aside to save again. It gets another name, and nothing is deleted."
    }
}

/// The first fault in full, for whoever wants to mend it by hand.
fn details(profile: &Profile) -> String {
    match &profile.notices()[..] {
        [] => String::new(),
        [only] => only.clone(),
        [first, others @ ..] => format!("{first} (and {} more)", others.len()),
    }
}
