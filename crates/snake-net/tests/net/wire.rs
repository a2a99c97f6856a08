//! The bytes of the protocol's present version.

use crate::{
    mode,
    simulation::{Quality, Simulation},
};
use snake_core::SeededRng;
use snake_net::{Action, Client, CloseReason, Code, Output, Room, Ruleset, Status};
use std::time::Duration;

const NOW: Duration = Duration::ZERO;

fn greeting_client() -> Client {
    let mut client = Client::new(Ruleset::snake(), "Ada", None);
    client.advance(NOW);
    assert_eq!(client.take_actions(), [Action::Open("rooms/new".into())]);
    client.opened();
    client
}

#[test]
fn a_hello_begins_with_the_version() {
    let hello = b"\x01\x05Snake\x03Ada\x00";
    assert_eq!(greeting_client().take_actions(), [Action::Send(hello.into())]);
}

/// These bytes must stay the same in every later version.
#[test]
fn another_version_gets_a_clear_message_whatever_its_hello_holds() {
    let code = Code::random(&mut SeededRng::new(0));
    let mut room = Room::new(code, Ruleset::snake(), [0; 32], NOW);
    room.join(7, b"\x02anything", NOW);
    assert_eq!(room.take_output(), [Output::Send(7, vec![0, 0, 1]), Output::Close(7)]);

    let mut client = greeting_client();
    client.receive(&[0, 0, 2], NOW);
    let reason = CloseReason::OtherVersion { server: 2 };
    assert_eq!(client.status(), Status::Closed(reason));
    assert_eq!(
        reason.to_string(),
        "this game is too old: this game speaks version 1 of online play, and the server version 2"
    );
    let older = CloseReason::OtherVersion { server: 0 };
    assert!(older.to_string().starts_with("the server is too old"));
}

/// If this fails, the protocol has changed. Give it a new version, and then a new number here.
#[test]
fn what_a_room_sends_is_as_in_version_1() {
    let mut room = Simulation::with(&["a", "b"], Quality::LOCAL, 1);
    // No computer plays, since a later release's may choose other moves.
    room.start(&mode("duel"));
    room.finish();
    room.players[0].client.ask_for_replay();
    room.run_ms(100);
    let bytes = room.players[0].received.concat();
    let digest =
        bytes.iter().fold(0u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!((bytes.len(), digest), (1311, 1_635_977_473));
}

#[test]
fn a_client_refuses_a_damaged_message() {
    let mut client = greeting_client();
    client.receive(&[200, 1], NOW);
    assert_eq!(client.status(), Status::Closed(CloseReason::BadMessage));
}

#[test]
fn a_client_refuses_a_round_with_no_player() {
    // The kind of message and the round's number, and then the list of names.
    const START: &[u8] = b"\x05\x01\x02\x01\x01a\x01\x01b";
    let mut room = Simulation::with(&["a", "b"], Quality::LOCAL, 1);
    room.start(&mode("duel"));
    let rest = room.players[0].received.iter().find_map(|bytes| bytes.strip_prefix(START)).unwrap();

    let mut client = greeting_client();
    client.receive(&[START, rest].concat(), NOW);
    assert!(client.round().is_some());
    client.receive(&[b"\x05\x01\x00", rest].concat(), NOW);
    assert_eq!(client.status(), Status::Closed(CloseReason::BadMessage));
}

#[test]
fn a_client_gives_up_on_a_server_that_is_not_there() {
    let mut client = Client::new(Ruleset::snake(), "Ada", None);
    let mut now = NOW;
    while client.status() == Status::Connecting {
        now += Duration::from_millis(100);
        client.advance(now);
        if !client.take_actions().is_empty() {
            client.closed(now);
        }
    }
    assert_eq!((client.status(), now.as_secs()), (Status::Closed(CloseReason::Unreachable), 5));
}
