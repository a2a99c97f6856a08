//! A room refuses what no honest client sends, and the others play on.

use crate::{
    lanes,
    simulation::{Quality, Simulation},
};
use snake_core::{Direction::*, EditError, Input, SeededRng, Turn};
use snake_net::{Client, CloseReason, Code, Ruleset, Status};

/// A steering request for turn 1 of round 1, but for its last byte or two, which are the input.
const STEER: [u8; 4] = [1, 1, 1, 1];
const PING: [u8; 2] = [0, 0];

/// What becomes of the second of two players when these messages come on their connection.
fn status_after(messages: &[&[u8]]) -> Status {
    let mut room = Simulation::with(&["a", "b"], Quality::LOCAL, 1);
    room.start(&lanes(2));
    let connection = room.players[1].connection.as_ref().unwrap().number;
    for message in messages {
        room.room.receive(connection, message, room.now);
    }
    room.run_ms(500);
    assert_eq!(room.status(0), Status::Joined);
    assert!(room.round(0).confirmed().tick() >= 5);
    room.status(1)
}

fn steering(input: Input) -> Vec<u8> {
    postcard::to_extend(&input, STEER.to_vec()).unwrap()
}

#[test]
fn a_bad_message_costs_its_sender_their_seat() {
    let refused = Status::Closed(CloseReason::BadMessage);
    assert_eq!(status_after(&[&steering(Right.into()), &PING]), Status::Joined);
    assert_eq!(status_after(&[&steering(Input::Hold)]), refused);
    assert_eq!(status_after(&[&[]]), refused);
    assert_eq!(status_after(&[&[200]]), refused);
    assert_eq!(status_after(&[&[0, 0, 0]]), refused);
    assert_eq!(status_after(&[&[0; 20_000]]), refused);
}

#[test]
fn a_flood_of_messages_does_too() {
    let too_many = Status::Closed(CloseReason::TooManyMessages);
    assert_eq!(status_after(&[&PING[..]; 90]), Status::Joined);
    assert_eq!(status_after(&[&PING[..]; 101]), too_many);
    let ask_for_a_copy: &[u8] = &[4];
    assert_eq!(status_after(&[ask_for_a_copy; 11]), too_many);
}

#[test]
fn a_person_who_mashes_the_keys_stays_within_the_rate() {
    let mut room = Simulation::with(&["a", "b"], Quality::FAR, 2);
    let mut fastest = lanes(2);
    fastest.pace = snake_core::Pace::per_second(25);
    fastest.setup = fastest.setup.bite_cost(0).endless(true);
    room.start(&fastest);
    for press in 0..4_000 {
        room.players[0].client.steer([Down, Left, Up, Right][press % 4]);
        room.players[0].client.steer(Input::Action);
        room.run_ms(4);
    }
    assert!(!room.game().is_over());
    assert_eq!(room.status(0), Status::Joined);
}

#[test]
fn a_watcher_steers_nothing_and_a_guessed_token_gives_no_seat() {
    let mut room = Simulation::with(&["a", "b"], Quality::LOCAL, 3);
    room.start(&lanes(2));
    let near_miss = room.players[0].client.token().unwrap() ^ 1;
    let watcher = room.add(room.new_client("a").with_token(near_miss), Quality::LOCAL);
    assert_eq!((room.names(0), room.round(watcher).you()), (vec!["a", "b", "a 2"], None));

    let connection = room.players[watcher].connection.as_ref().unwrap().number;
    room.room.receive(connection, &steering(Down.into()), room.now);
    room.run_ms(500);
    assert!(room.game().snakes().all(|snake| snake.facing() == Right));
}

#[test]
fn the_seventeenth_is_told_that_the_room_is_full() {
    let mut room = Simulation::with(&["x"; 16], Quality::LOCAL, 4);
    let last = room.join("y", Quality::LOCAL);
    assert_eq!(room.status(last), Status::Closed(CloseReason::RoomFull));
    assert_eq!(room.names(0)[15], "x 16");
}

#[test]
fn a_name_is_one_short_visible_line() {
    let status_of = |name: &str| Client::new(Ruleset::snake(), name, None).status();
    for bad in ["", "  ", "seventeen letters", "\u{1b}[2J", "a\u{202e}b", "\u{200b}", "a\0"] {
        assert_eq!(status_of(bad), Status::Closed(CloseReason::BadName), "{bad:?}");
    }
    for good in ["sixteen letters!", "O'Brien", "e\u{301}", "नमस्ते", "🐍", "a\nb"] {
        assert_eq!(status_of(good), Status::Connecting, "{good:?}");
    }
}

#[test]
fn the_log_quotes_names_and_holds_no_token() {
    let room = Simulation::with(&["a\" has left"], Quality::LOCAL, 5);
    assert_eq!(room.log, [r#""a\" has left" has joined"#]);
    let token = room.players[0].client.token().unwrap().to_string();
    assert!(!format!("{:?} {:?}", room.room, room.players[0].client).contains(&token));
}

#[test]
fn a_client_of_another_game_is_told_so() {
    let mechanic = |_: &mut Turn<'_>, _: &[Input]| Ok::<(), EditError>(());
    let other = Ruleset::new("Other", [lanes(2)], mechanic).unwrap();
    let mut room = Simulation::new(Ruleset::snake(), 6);
    room.add(Client::new(other, "a", Some(room.code)), Quality::LOCAL);
    assert_eq!(room.status(0), Status::Closed(CloseReason::OtherGame));
}

#[test]
fn a_code_is_read_as_people_type_it() {
    let code = Code::random(&mut SeededRng::new(1));
    let text = code.to_string();
    let typed = format!(" {}-{}\n", text[..3].to_lowercase(), &text[3..]);
    assert_eq!(typed.parse(), Ok(code));
    for bad in ["", "BCDFG", "BCDFGHJ", "BCDFGA", "BCDFG1", "БCDFGH"] {
        assert!(bad.parse::<Code>().is_err(), "{bad:?}");
    }
}
