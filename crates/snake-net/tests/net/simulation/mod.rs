//! One room and its clients, on seeded connections and in simulated time.
//!
//! In every frame it checks that no client shows a death or an ending that is not true.

mod dice;
mod player;
mod wire;

pub use player::Player;
pub use wire::Quality;

use dice::Dice;
use player::Connection;
use snake_bot::Strength;
use snake_core::{Game, Mode, SeededRng};
use snake_net::{Action, Client, Code, Lobby, Output, Room, Round, Ruleset, Status};
use std::{collections::BTreeMap, time::Duration};
use wire::{Packet, Wire};

const STEP: Duration = Duration::from_millis(2);
const STEPS_A_FRAME: usize = 8;

pub struct Simulation {
    pub room: Room,
    pub code: Code,
    pub players: Vec<Player>,
    pub now: Duration,
    pub dice: Dice,
    pub log: Vec<String>,
    /// The room's game at each tick of each round.
    pub history: BTreeMap<(u32, u64), Game>,
    ruleset: Ruleset,
    steps: usize,
    connections_opened: u64,
    /// Connections that the room has not yet seen end, though their clients have closed them.
    closing: Vec<Connection>,
}

impl Simulation {
    pub fn new(ruleset: Ruleset, seed: u64) -> Self {
        let mut dice = Dice(SeededRng::new(seed));
        let code = Code::random(&mut dice.0);
        let secret = std::array::from_fn(|_| dice.below(256) as u8);
        Self {
            room: Room::new(code, ruleset.clone(), secret, Duration::ZERO),
            code,
            players: Vec::new(),
            now: Duration::ZERO,
            dice,
            log: Vec::new(),
            history: BTreeMap::new(),
            ruleset,
            steps: 0,
            connections_opened: 0,
            closing: Vec::new(),
        }
    }

    /// A room of Snake that these people have joined, in this order.
    pub fn with(names: &[&str], quality: Quality, seed: u64) -> Self {
        let mut simulation = Self::new(Ruleset::snake(), seed);
        for name in names {
            simulation.join(name, quality);
        }
        simulation
    }

    pub fn new_client(&self, name: &str) -> Client {
        Client::new(self.ruleset.clone(), name, Some(self.code))
    }

    pub fn join(&mut self, name: &str, quality: Quality) -> usize {
        self.add(self.new_client(name), quality)
    }

    /// Runs until the room has let the client in or refused it, and gives its player's index.
    pub fn add(&mut self, client: Client, quality: Quality) -> usize {
        let clock_offset = Duration::from_millis(self.dice.below(1_000_000).into());
        self.players.push(Player::new(client, quality, clock_offset));
        let index = self.players.len() - 1;
        self.run_until(10, |now| now.status(index) != Status::Connecting);
        self.run_ms(quality.round_trip_ms.into());
        index
    }

    /// The leader chooses the mode and starts a round, and its countdown passes.
    pub fn start(&mut self, mode: &Mode) {
        let leader = (0..self.players.len()).find(|&index| self.leads(index)).unwrap();
        self.players[leader].client.choose(mode, Strength::Easy).unwrap();
        self.start_again(leader);
    }

    pub fn start_again(&mut self, leader: usize) {
        let rounds = self.lobby(leader).rounds;
        self.players[leader].client.start_round();
        self.run_until(5, |now| now.lobby(leader).rounds > rounds);
        self.run_until(5, |now| now.game().tick() > 0);
    }

    /// Runs until the round is over, and everybody has had time to hear of it.
    pub fn finish(&mut self) {
        self.run_until(1_000, |now| now.game().is_over());
        self.run_ms(500);
    }

    pub fn let_all_steer(&mut self) {
        for player in &mut self.players {
            player.steers = true;
        }
    }

    /// Both ends learn at once that the connection has broken.
    pub fn cut(&mut self, index: usize, offline_ms: u64) {
        let player = &mut self.players[index];
        player.offline_until = self.now + Duration::from_millis(offline_ms);
        if let Some(connection) = player.connection.take() {
            player.client.closed(self.now + player.clock_offset);
            self.room.disconnect(connection.number, self.now);
        }
    }

    pub fn stall(&mut self, index: usize, millis: u64) {
        self.players[index].stalled_until = self.now + Duration::from_millis(millis);
    }

    /// The page is loaded again: a new client has only the token of the old one.
    pub fn reload(&mut self, index: usize, offline_ms: u64) {
        self.cut(index, offline_ms);
        let token = self.players[index].client.token().unwrap();
        self.players[index].client = self.new_client("reloaded").with_token(token);
    }

    pub fn game(&self) -> &Game {
        self.room.game().unwrap()
    }

    pub fn status(&self, index: usize) -> Status {
        self.players[index].client.status()
    }

    pub fn lobby(&self, index: usize) -> &Lobby {
        self.players[index].client.lobby().unwrap()
    }

    pub fn round(&self, index: usize) -> &Round {
        self.players[index].client.round().unwrap()
    }

    pub fn names(&self, index: usize) -> Vec<&str> {
        self.lobby(index).members.iter().map(|member| member.name.as_str()).collect()
    }

    pub fn leads(&self, index: usize) -> bool {
        self.status(index) == Status::Joined && self.lobby(index).you == self.lobby(index).leader
    }

    pub fn has_the_rooms_game(&self, index: usize) -> bool {
        *self.round(index).confirmed() == self.game().client_copy()
    }

    pub fn run_ms(&mut self, millis: u64) {
        let end = self.now + Duration::from_millis(millis);
        while self.now < end {
            self.step();
        }
    }

    /// Runs until the first player has drawn their next frame.
    pub fn run_frame(&mut self) {
        self.step();
        while !self.steps.is_multiple_of(STEPS_A_FRAME) {
            self.step();
        }
    }

    #[track_caller]
    pub fn run_until(&mut self, most_seconds: u64, is_done: impl Fn(&Self) -> bool) {
        let end = self.now + Duration::from_secs(most_seconds);
        while !is_done(self) {
            assert!(self.now < end, "it did not happen in {most_seconds} s");
            self.step();
        }
    }

    fn step(&mut self) {
        self.now += STEP;
        self.steps += 1;
        self.step_room();
        for index in 0..self.players.len() {
            let player = &mut self.players[index];
            if player.stalled_until <= self.now {
                player.take_packets(self.now);
            }
            if !player.is_hidden && (self.steps + index).is_multiple_of(STEPS_A_FRAME) {
                for action in player.frame(self.now, &mut self.dice) {
                    self.carry_out(index, action);
                }
                self.check_what_is_shown(index);
            }
        }
    }

    fn step_room(&mut self) {
        let now = self.now;
        let moving = self.players.iter_mut().filter(|player| player.stalled_until <= now);
        let open = moving.filter_map(|player| player.connection.as_mut());
        for connection in open.chain(&mut self.closing) {
            while let Some(packet) = connection.up.receive(now) {
                match packet {
                    Packet::Close => self.room.disconnect(connection.number, now),
                    Packet::Message(message) if connection.has_sent_hello => {
                        self.room.receive(connection.number, &message, now);
                    }
                    Packet::Message(message) => self.room.join(connection.number, &message, now),
                }
                connection.has_sent_hello = true;
            }
        }
        self.room.advance(now);
        for output in self.room.take_output() {
            match output {
                Output::Send(number, message) => self.send_down(number, Packet::Message(message)),
                Output::Close(number) => self.send_down(number, Packet::Close),
                Output::Log(line) => self.log.push(line),
                other => panic!("{other:?}"),
            }
        }
        if let Some(game) = self.room.game() {
            let moment = (self.rounds_begun(), game.tick());
            if self.history.get(&moment).is_none_or(|known| known.is_over() != game.is_over()) {
                self.history.insert(moment, game.clone());
            }
        }
    }

    fn rounds_begun(&self) -> u32 {
        self.log.iter().filter(|line| line.ends_with(" begins")).count() as u32
    }

    fn send_down(&mut self, number: u64, packet: Packet) {
        for player in &mut self.players {
            if let Some(connection) = player.connection.as_mut().filter(|c| c.number == number) {
                return connection
                    .down
                    .send(packet, self.now + player.quality.delay(&mut self.dice));
            }
        }
    }

    fn carry_out(&mut self, index: usize, action: Action) {
        let player = &mut self.players[index];
        let arrival = self.now + player.quality.delay(&mut self.dice);
        match action {
            Action::Open(_) if self.now < player.offline_until => {
                player.client.closed(self.now + player.clock_offset);
            }
            Action::Open(path) => {
                assert_eq!(path, format!("rooms/{}", self.code));
                self.connections_opened += 1;
                player.connection = Some(Connection {
                    number: self.connections_opened,
                    up: Wire::default(),
                    down: Wire::default(),
                    opens_at: Some(arrival + player.quality.delay(&mut self.dice)),
                    has_sent_hello: false,
                });
            }
            Action::Send(message) => {
                if let Some(connection) = &mut player.connection {
                    connection.up.send(Packet::Message(message), arrival);
                }
            }
            Action::Close => {
                if let Some(mut connection) = player.connection.take() {
                    connection.up.send(Packet::Close, arrival);
                    self.closing.push(connection);
                }
            }
        }
    }

    /// Whatever is shown as dead or over must be so in a game that the room has really had.
    fn check_what_is_shown(&self, index: usize) {
        let Some(round) = self.players[index].client.round() else { return };
        let truth = &self.history[&(round.number(), round.confirmed().tick())];
        for (shown, real) in round.shown().snakes().zip(truth.snakes()) {
            assert!(shown.is_alive() || !real.is_alive(), "a false death of snake {}", shown.id());
        }
        assert!(!round.shown().is_over() || truth.is_over(), "a false ending");
        assert!((0.0..=1.0).contains(&round.progress()));
    }
}
