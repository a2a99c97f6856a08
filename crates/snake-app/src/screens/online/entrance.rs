//! Where a player takes a name, and makes or joins a room.

use super::RoomScreen;
use crate::{
    address::{Invitation, LONGEST_ADDRESS, checked_name},
    screen::{Hooks, Next, Screen},
    services::Services,
    ui::{Control, GAP, Page, TextField, Tone, WidgetKind, button, rows_height},
};
use anyhow::Result;
use snake_net::{Client, Code};

const ROW_HEIGHT: f32 = 56.0;

pub struct Entrance {
    /// The room of the link that led here.
    invited_to: Option<Code>,
    /// What the player is typing.
    typing: Field,
    /// What they last typed as a code, so that a slip is quick to mend.
    typed_code: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Enter(Option<Code>),
    Type(Field),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Name,
    Server,
    Code,
}

impl Entrance {
    pub fn new(invited_to: Option<Code>) -> Self {
        Self { invited_to, typing: Field::Name, typed_code: String::new() }
    }

    fn take_text(&mut self, text: &str, services: &mut Services) -> Result<Next<Action>> {
        let code = match self.typing {
            Field::Name => {
                services.profile.set(|settings| &mut settings.name, checked_name(text)?);
                None
            }
            Field::Server => follow_link(text, services)?,
            Field::Code => {
                self.typed_code = text.into();
                if text.contains('#') { follow_link(text, services)? } else { Some(text.parse()?) }
            }
        };
        match code {
            Some(code) => self.enter(Some(code), services),
            None => Ok(Next::Stay),
        }
    }

    fn enter(&self, code: Option<Code>, services: &Services) -> Result<Next<Action>> {
        Ok(Next::open(RoomScreen::enter(code, None, services)?))
    }
}

impl Screen for Entrance {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        let settings = services.profile.settings();
        let item = |label: &str, line: &str, field| {
            let kind = WidgetKind::Item { label: label.into(), line: line.into() };
            Control::new(kind, Action::Type(field))
        };
        let (words, mut controls) = match self.invited_to {
            Some(code) => (
                format!("You are invited to room {code}. The others will see your name."),
                vec![button("Join the room", "", Action::Enter(Some(code)))],
            ),
            None => (
                "One of you makes a room, and the others join it.".into(),
                vec![
                    button("Make a room", "", Action::Enter(None)),
                    button("Join a room", "", Action::Type(Field::Code)),
                ],
            ),
        };
        controls.push(item("Your name", super::room::name_of(settings), Field::Name));
        if !page.window.is_browser {
            controls.push(item("Server", &settings.server, Field::Server));
        }
        page.menu("Play online", |page, body| {
            let height = rows_height(controls.len(), ROW_HEIGHT);
            let mut body = body.at_most(480.0, 40.0 + GAP + height);
            page.text(body.cut_top(40.0), words, Tone::Quiet);
            page.grid(body, 1, controls);
        });
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        let settings = services.profile.settings();
        match action {
            Action::Enter(code) => tell_any_error(self.enter(code, services), services),
            Action::Type(field) => {
                self.typing = field;
                Next::AskText(match field {
                    Field::Name => {
                        TextField::new("Your name", &settings.name, Client::LONGEST_NAME)
                    }
                    Field::Server => TextField::new("The server's address", "", LONGEST_ADDRESS),
                    Field::Code => {
                        TextField::new("The room's code", &self.typed_code, LONGEST_ADDRESS)
                    }
                })
            }
        }
    }

    fn receive_text(&mut self, text: &str, services: &mut Services) -> Next<Action> {
        if text.is_empty() {
            return Next::Stay;
        }
        tell_any_error(self.take_text(text, services), services)
    }
}

impl Hooks for Entrance {}

/// Takes up the server of an address or a link, and gives any code that it has.
fn follow_link(text: &str, services: &mut Services) -> Result<Option<Code>> {
    let Invitation { server, code } = text.parse()?;
    services.profile.set(|settings| &mut settings.server, server.to_string());
    Ok(code)
}

fn tell_any_error(next: Result<Next<Action>>, services: &mut Services) -> Next<Action> {
    next.unwrap_or_else(|error| {
        services.tell(&format!("That will not do: {error:#}"));
        Next::Stay
    })
}
