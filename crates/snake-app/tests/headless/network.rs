//! Several games and one online room, joined by wires that take a while.

use crate::driver::Driver;
use snake_app::{Request, SocketEvent, SocketRequest};
use snake_net::{Output, Room, Ruleset};
use std::{collections::VecDeque, time::Duration};

pub const CODE: &str = "KTRBMX";
pub const SITE: &str = "http://192.168.1.5:8080/";
const FRAME_MS: u64 = 10;

pub struct Network {
    pub players: Vec<Driver>,
    pub room: Room,
    /// The time that a message takes each way.
    pub delay_ms: u64,
    /// Every address that a socket was opened to.
    pub addresses: Vec<String>,
    /// What the shells were asked for, beside sockets and seats.
    pub requests: Vec<Request>,
    sockets: Vec<Socket>,
    now_ms: u64,
}

/// Its index is the number of its connection. Each message waits for its time.
struct Socket {
    /// `None` once the game has let go of it.
    player: Option<usize>,
    has_greeted: bool,
    to_room: VecDeque<(u64, Option<Vec<u8>>)>,
    to_player: VecDeque<(u64, SocketEvent)>,
}

impl Network {
    pub fn new(ruleset: Ruleset) -> Self {
        Self {
            players: Vec::new(),
            room: Room::new(CODE.parse().unwrap(), ruleset, [7; 32], Duration::ZERO),
            delay_ms: 20,
            addresses: Vec::new(),
            requests: Vec::new(),
            sockets: Vec::new(),
            now_ms: 0,
        }
    }

    /// A room of Snake with these people in it, each at a desktop.
    pub fn of(names: &[&str]) -> Self {
        let mut network = Self::new(Ruleset::snake());
        for name in names {
            network.join(Driver::new(), name);
        }
        network
    }

    /// As `snake online LINK --name NAME` does.
    pub fn join(&mut self, mut driver: Driver, name: &str) -> &mut Self {
        let link = format!("{SITE}#room-{CODE}");
        driver.app.found_server(Some(SITE));
        driver.app.go_online(Some(link.parse().unwrap()), Some(name.into()));
        self.players.push(driver);
        self.run(200)
    }

    /// Takes a moment to look, and clicks.
    #[track_caller]
    pub fn click(&mut self, player: usize, label: &str) -> &mut Self {
        let driver = &mut self.run(700).players[player];
        let area = driver.widget(label).area;
        driver.click_at((area.x + area.w - 10.0, area.centre().1));
        self.run(200)
    }

    pub fn run(&mut self, millis: u64) -> &mut Self {
        for _ in 0..millis / FRAME_MS {
            self.now_ms += FRAME_MS;
            self.run_room();
            for player in 0..self.players.len() {
                self.run_player(player);
            }
        }
        self
    }

    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..30_000 {
            if is_done(self) {
                return self;
            }
            self.run(FRAME_MS);
        }
        panic!("it never happens: {:?}", self.players[0].words());
    }

    /// Until the first player is back on the room's page, and has the replay.
    #[track_caller]
    pub fn finish_round(&mut self) -> &mut Self {
        self.run_until(|network| network.players[0].says("Watch replay")).run(200)
    }

    /// Ends a player's connection, and tells both sides.
    pub fn cut(&mut self, player: usize) -> &mut Self {
        self.let_go(player);
        self.players[player].app.hear(SocketEvent::Closed(None));
        self
    }

    /// Starts a page afresh, with what its tab keeps.
    pub fn reload(&mut self, player: usize) -> &mut Self {
        self.let_go(player);
        let old = &self.players[player];
        let catalog = snake_app::catalog::Catalog::built_in();
        self.players[player] = Driver::in_world(old.world.clone(), old.files.clone(), catalog);
        self.players[player].app.found_server(Some(SITE));
        self
    }

    fn let_go(&mut self, player: usize) {
        for socket in self.sockets.iter_mut().filter(|socket| socket.player == Some(player)) {
            socket.player = None;
            socket.to_room.push_back((self.now_ms + self.delay_ms, None));
        }
    }

    fn run_room(&mut self) {
        let now = Duration::from_millis(self.now_ms);
        for (connection, socket) in (0..).zip(&mut self.sockets) {
            while let Some((_, message)) = socket.to_room.pop_front_if(|(at, _)| *at <= self.now_ms)
            {
                match message {
                    None => self.room.disconnect(connection, now),
                    Some(bytes) if socket.has_greeted => self.room.receive(connection, &bytes, now),
                    Some(bytes) => self.room.join(connection, &bytes, now),
                }
                socket.has_greeted = true;
            }
        }
        self.room.advance(now);
        for output in self.room.take_output() {
            let (connection, event) = match output {
                Output::Send(connection, bytes) => (connection, SocketEvent::Received(bytes)),
                Output::Close(connection) => (connection, SocketEvent::Closed(None)),
                _ => continue,
            };
            let arrival = self.now_ms + self.delay_ms;
            self.sockets[connection as usize].to_player.push_back((arrival, event));
        }
    }

    fn run_player(&mut self, player: usize) {
        self.carry_out_requests(player);
        self.players[player].linger(FRAME_MS);
        if let Some(socket) = self.sockets.iter_mut().find(|socket| socket.player == Some(player)) {
            while let Some((_, event)) = socket.to_player.pop_front_if(|(at, _)| *at <= self.now_ms)
            {
                self.players[player].app.hear(event);
            }
        }
        self.players[player].app.advance(Duration::from_millis(FRAME_MS));
        self.carry_out_requests(player);
    }

    fn carry_out_requests(&mut self, player: usize) {
        let arrival = self.now_ms + self.delay_ms;
        for request in self.players[player].app.take_requests() {
            match request {
                Request::Socket(SocketRequest::Open(address)) => {
                    self.addresses.push(address);
                    self.sockets.push(Socket {
                        player: Some(player),
                        has_greeted: false,
                        to_room: VecDeque::new(),
                        to_player: [(arrival, SocketEvent::Opened)].into(),
                    });
                }
                Request::Socket(SocketRequest::Send(bytes)) => {
                    let socket =
                        self.sockets.iter_mut().find(|socket| socket.player == Some(player));
                    socket.unwrap().to_room.push_back((arrival, Some(bytes)));
                }
                Request::Socket(SocketRequest::Close) => self.let_go(player),
                Request::KeepSeat(seat) => {
                    *self.players[player].world.kept_seat.borrow_mut() = seat
                }
                other => self.requests.push(other),
            }
        }
    }
}
