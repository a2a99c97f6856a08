//! What every screen shares.

use crate::{
    address::ServerAddress,
    catalog::{Catalog, Entry, OwnGames},
    daily::{self, Date},
    link::{Link, Notes},
    opened::Opened,
    platform::{Host, Request},
    profile::{GameOptions, Profile, Rounds, Speed},
    seats::Seats,
    session::{Buzz, NewGame, Origin},
    sound::Effect,
    text::file_stem,
    ui::{Area, FIRST_SIZE, Viewport},
};
use anyhow::{Context, Result};
use snake_core::{AnyGame, Mode, printable};
use snake_view::Scene;
use std::time::Duration;

const LONGEST_MESSAGE: usize = 300;

pub struct Services {
    pub host: Box<dyn Host>,
    pub catalog: Catalog,
    pub own_games: OwnGames,
    pub profile: Profile,
    /// Whether the player last used keys, and not a finger.
    pub has_keys: bool,
    /// Whether there is a keyboard or a gamepad at all, as far as has been seen.
    pub has_seen_keys: bool,
    /// The whole window, in the page's units.
    pub window_area: Area,
    /// What came of the last action. The next action clears it.
    pub message: Option<String>,
    /// Sounds that the shell has yet to play.
    pub effects: Vec<Effect>,
    /// What the shell has yet to do.
    pub requests: Vec<Request>,
    /// The download that can stand in for the last link, if the browser cannot pass that on.
    pub download_of_last_link: Option<Request>,
    /// The text of a level whose editor had to close, and which could not be written anywhere.
    pub lost_level: Option<String>,
    /// In a browser, the server of online rooms that is behind the site, once one has been found.
    pub site_server: Option<ServerAddress>,
}

impl Services {
    pub fn new(host: Box<dyn Host>, profile: Profile, catalog: Catalog) -> Self {
        Self {
            has_keys: host.has_keys(),
            has_seen_keys: host.has_keys(),
            window_area: Viewport::new(FIRST_SIZE, 1.0).page(),
            host,
            catalog,
            own_games: OwnGames::default(),
            profile,
            message: None,
            effects: Vec::new(),
            requests: Vec::new(),
            download_of_last_link: None,
            lost_level: None,
            site_server: None,
        }
    }

    pub fn today(&self) -> Date {
        daily::today(self.host.unix_time())
    }

    /// Shows a line until the player's next action.
    pub fn tell(&mut self, message: &str) {
        self.message = Some(printable(message, LONGEST_MESSAGE));
    }

    /// Says where a file of the player's own went, or why it did not.
    pub fn tell_where_kept(&mut self, name: &Result<String>) {
        match name {
            Ok(name) => self.tell(&format!("Saved as {name}. It is under Modes, in Yours.")),
            Err(error) => self.tell(&format!("It is not saved: {error:#}")),
        }
    }

    pub fn toggle_mute(&mut self) {
        let is_muted = self.profile.settings().muted;
        self.profile.set(|settings| &mut settings.muted, !is_muted);
    }

    pub fn vibrate(&mut self, buzz: Option<Buzz>) {
        let Some(buzz) = buzz else { return };
        if self.profile.settings().vibration && self.host.can_vibrate() {
            let millis = if buzz == Buzz::Crash { 120 } else { 15 };
            self.requests.push(Request::Vibrate(Duration::from_millis(millis)));
        }
    }

    pub fn refresh_own_games(&mut self) {
        self.own_games.refresh(&self.profile, &self.catalog);
    }

    /// The server of online rooms. A page may use only its own, and the desktop has the player's.
    pub fn server(&self) -> Result<ServerAddress> {
        if self.host.is_browser() {
            self.site_server.clone().context("this site has no server for online play")
        } else {
            self.profile.settings().server.parse()
        }
    }

    /// How many people play a mode. Until that is chosen, a phone has one.
    pub fn people(&self, entry: &Entry) -> usize {
        let seats = entry.seat_count();
        let usual = if self.host.has_keys() { Seats::usual_people(seats) } else { 1 };
        let chosen = self.profile.settings().players.get(&entry.mode.name).copied();
        chosen.unwrap_or(usual).min(seats)
    }

    /// A first round of a mode, at the speed and the computer's strength that the settings give. A
    /// race has the speed of its ghost.
    pub fn new_game(&self, mode: Mode, people: usize, origin: Origin) -> NewGame {
        let settings = self.profile.settings();
        let players = mode.setup.snake_count().min(self.catalog.most_players());
        let options = GameOptions {
            seats: Seats::new(people, players),
            mode,
            speed: match &origin {
                Origin::Link(ghost) => ghost.speed(),
                _ => self.speed(),
            },
            strength: settings.strength,
            rounds: Rounds::default(),
            begun_at: self.host.unix_time(),
        };
        NewGame { options, origin }
    }

    /// The speed of the next game. A turn-based game has only one.
    pub fn speed(&self) -> Speed {
        if self.catalog.is_turn_based() { Speed::Normal } else { self.profile.settings().speed }
    }

    /// A seed for a game that is only for show. The time varies it, even where the host fixes seeds.
    pub fn demo_seed(&self) -> u64 {
        self.host.seed() ^ self.host.unix_time()
    }

    /// Adds grid lines to a scene if the player always wants them.
    pub fn with_grid_lines<'a>(&self, mut scene: Scene<'a>) -> Scene<'a> {
        scene.grid_lines |= self.profile.settings().grid_lines;
        scene
    }

    /// Whether a board is shown turned, as a wide one is on an upright phone. Only the kind of window
    /// decides, so that a browser's bar that slides in turns no game.
    pub fn turns_board(&self, game: &AnyGame) -> bool {
        let is_clearly_longer = |side: i32, other: i32| 5 * side >= 6 * other;
        if self.catalog.spec().is_some_and(|spec| spec.stays_upright) {
            false
        } else if self.window_area.is_narrow() {
            is_clearly_longer(game.width(), game.height())
        } else {
            self.window_area.is_short() && is_clearly_longer(game.height(), game.width())
        }
    }

    /// Has the shell share a link. None is given that its reader would refuse.
    pub fn share(&mut self, title: &str, content: Result<Link>, notes: Notes) {
        let fragment = content.and_then(|link| {
            let fragment = link.to_fragment()?;
            self.download_of_last_link = Some(download_request(title, link.clone()));
            Opened::from_link(link, notes, &self.catalog)?;
            Ok(fragment + &notes.to_suffix())
        });
        match fragment {
            Ok(fragment) => self.requests.push(Request::Share(fragment)),
            Err(error) => self.tell(&format!("This cannot be shared as a link: {error:#}")),
        }
    }

    /// Has the shell download the file that a link would hold.
    pub fn download(&mut self, title: &str, content: Result<Link>) {
        match content {
            Ok(link) => self.requests.push(download_request(title, link)),
            Err(error) => self.tell(&format!("This cannot be downloaded: {error:#}")),
        }
    }
}

fn download_request(title: &str, link: Link) -> Request {
    let stem = file_stem(title);
    match link {
        Link::Replay(bytes) => Request::Download { name: format!("{stem}.replay"), bytes },
        Link::Game(file) => {
            let name = match file.name {
                Some(_) => file.file_name().into(),
                None => format!("{stem}.{}", file.kind.extension()),
            };
            Request::Download { name, bytes: file.bytes }
        }
    }
}
