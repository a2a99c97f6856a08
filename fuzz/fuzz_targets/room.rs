#![no_main]

//! Messages from a client to a room, and from a room to a client.

use snake_net::{Action, Client, Output, Room, Ruleset, Status};
use std::{sync::LazyLock, time::Duration};

static RULESET: LazyLock<Ruleset> = LazyLock::new(Ruleset::snake);
const HONEST: u64 = 0;
const MOST_MESSAGES: usize = 64;

/// A room, and an honest client in it.
struct Pair {
    room: Room,
    client: Client,
    has_sent_hello: bool,
    now: Duration,
}

impl Pair {
    fn new() -> Self {
        let code = "BCDFGH".parse().unwrap();
        Self {
            room: Room::new(code, RULESET.clone(), [0; 32], Duration::ZERO),
            client: Client::new(RULESET.clone(), "Honest", Some(code)),
            has_sent_hello: false,
            now: Duration::ZERO,
        }
    }

    fn run(&mut self, time: Duration) {
        self.now += time;
        self.client.advance(self.now);
        for action in self.client.take_actions() {
            match action {
                Action::Open(_) => self.client.opened(),
                Action::Send(bytes) if self.has_sent_hello => {
                    self.room.receive(HONEST, &bytes, self.now);
                }
                Action::Send(hello) => {
                    self.room.join(HONEST, &hello, self.now);
                    self.has_sent_hello = true;
                }
                _ => {}
            }
        }
        self.room.advance(self.now);
        for output in self.room.take_output() {
            if let Output::Send(HONEST, bytes) = output {
                self.client.receive(&bytes, self.now);
            }
        }
    }
}

/// Each message follows a byte for the time before it, and a byte for its length.
fn messages(mut bytes: &[u8]) -> impl Iterator<Item = (Duration, &[u8])> {
    let next = move || {
        let [pause, length, rest @ ..] = bytes else { return None };
        let (message, later) = rest.split_at(rest.len().min((*length).into()));
        bytes = later;
        Some((Duration::from_millis(u64::from(*pause) * 4), message))
    };
    std::iter::from_fn(next).take(MOST_MESSAGES)
}

/// Whatever the room's leader sends, the honest client stays, and has the room's game.
fn send_to_a_room(bytes: &[u8]) -> bool {
    const LEADER: u64 = 1;
    let mut pair = Pair::new();
    pair.room.join(LEADER, b"\x01\x05Snake\x01x\x00", pair.now);
    pair.run(Duration::ZERO);
    pair.run(Duration::ZERO);
    pair.room.join(LEADER + 1, bytes, pair.now);
    for (pause, message) in messages(bytes) {
        pair.room.receive(LEADER, message, pair.now);
        pair.run(pause);
        assert_eq!(pair.client.status(), Status::Joined);
        let confirmed = pair.client.round().map(|round| round.confirmed().visible_checksum());
        assert_eq!(confirmed, pair.room.game().map(|game| game.visible_checksum()));
    }
    pair.room.game().is_some()
}

fn send_to_a_client(bytes: &[u8]) {
    let mut pair = Pair::new();
    pair.run(Duration::ZERO);
    pair.run(Duration::ZERO);
    pair.client.start_round();
    pair.run(Duration::from_secs(1));
    for (pause, message) in messages(bytes) {
        pair.client.receive(message, pair.now);
        pair.client.steer(snake_core::Direction::ALL[message.len() % 4]);
        pair.now += pause;
        pair.client.advance(pair.now);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // An input counts if it got a round started.
    snake_fuzz::count(send_to_a_room(bytes));
    send_to_a_client(bytes);
});
