//! The ways into an online room, and keeping up with one.

use super::{App, questions::Departure};
use crate::{
    address::Invitation,
    platform::SocketEvent,
    screens::online::{Entrance, RoomScreen},
    session::{KeptSeat, Phase},
};
use snake_net::Code;
use std::time::Duration;

/// A page asks its host whether that is a server of rooms, and the answer takes a moment.
#[derive(Default)]
pub struct ServerSearch {
    is_done: bool,
    /// The room of a link that came before the answer.
    waiting_link: Option<Code>,
}

impl App {
    /// Tells the room what its WebSocket has done.
    pub fn hear(&mut self, event: SocketEvent) {
        if let Some(index) = self.index_of_room() {
            self.stack[index].screen.hear(event, &mut self.services);
        }
    }

    /// In a browser, takes the site's address if a server of rooms is behind it, or else `None`.
    pub fn found_server(&mut self, address: Option<&str>) {
        self.services.site_server = address.and_then(|address| address.parse().ok());
        self.server_search.is_done = true;
        self.revision.page += 1;

        // A page that was reloaded goes back to its room, unless it was opened for something else.
        let may_return = self.stack.len() == 1 && self.services.site_server.is_some();
        let last_room = self.kept_seat().filter(|_| may_return).map(|seat| seat.code);
        if let Some(code) = self.server_search.waiting_link.take().or(last_room) {
            self.services.message = None;
            self.open_room_link(code);
        }
    }

    /// On the desktop, goes to a server or straight into one of its rooms.
    pub fn go_online(&mut self, invitation: Option<Invitation>, name: Option<String>) {
        let profile = &mut self.services.profile;
        if let Some(name) = name {
            profile.set(|settings| &mut settings.name, name);
        }
        if let Some(Invitation { server, .. }) = &invitation {
            profile.set(|settings| &mut settings.server, server.to_string());
        }
        match invitation.and_then(|invitation| invitation.code) {
            Some(code) => self.join(code),
            None => self.open(Box::new(Entrance::new(None))),
        }
    }

    pub(super) fn open_room_link(&mut self, code: Code) {
        let has_its_seat = self.kept_seat().is_some_and(|seat| seat.code == code);
        let is_in_that_room = has_its_seat && self.index_of_room().is_some();
        if !self.server_search.is_done {
            self.server_search.waiting_link = Some(code);
            self.tell(&format!("Looking for room {code}"));
        } else if let Err(error) = self.services.server() {
            self.refuse_link(&error);
        } else if !is_in_that_room {
            self.depart(Departure::Join(code));
        }
    }

    /// Enters a room from the title. A newcomer with no name is first given the chance of one.
    pub(super) fn join(&mut self, code: Code) {
        let token = self.kept_seat().filter(|seat| seat.code == code).map(|seat| seat.token);
        if token.is_none() && self.profile().settings().name.is_empty() {
            return self.open(Box::new(Entrance::new(Some(code))));
        }
        match RoomScreen::enter(Some(code), token, &self.services) {
            Ok(room) => {
                self.open(Box::new(Entrance::new(None)));
                self.open(Box::new(room));
            }
            Err(error) => self.refuse_link(&error),
        }
    }

    /// A room goes on while its player watches a replay, and its next round calls them back.
    pub(super) fn advance_covered_room(&mut self, elapsed: Duration) {
        let Some(index) = self.index_of_room().filter(|index| index + 1 < self.stack.len()) else {
            return;
        };
        let room = &mut self.stack[index].screen;
        room.advance(elapsed, &mut self.services);
        if room.phase().is_some_and(Phase::is_in_motion) {
            self.close_from(index + 1);
            self.show_top();
        }
    }

    pub(super) fn index_of_room(&self) -> Option<usize> {
        self.stack.iter().position(|open| open.screen.is_online())
    }

    fn kept_seat(&self) -> Option<KeptSeat> {
        KeptSeat::read(&self.services.host.kept_seat()?)
    }
}
