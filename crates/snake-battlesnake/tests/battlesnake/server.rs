//! Nothing here is timed. A request allows 20 s, and players wait for the test or the deadline.

use crate::engine::Engine;
use crate::http::Client;
use serde_json::{Value, json};
use snake_battlesnake::{Deadline, MAX_REQUEST_BYTES, Running, Server, Turn};
use snake_bot::{Opponent, Strength};
use snake_core::{Direction::*, Input};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Barrier, RwLock};
use std::time::Duration;

/// A request with a snake along the bottom, for which only `up` and `right` are safe.
pub fn request(timeout: u64) -> String {
    let mut request = Engine::new("standard", 7, &[&[(2, 0), (1, 0), (0, 0)]]).request(0);
    request["game"]["timeout"] = timeout.into();
    request.to_string()
}

fn spawn(choose: impl Fn(&Turn, &Deadline) -> Input + Send + Sync + 'static) -> Running {
    Server::with_deadline(choose).quiet().spawn("127.0.0.1:0").unwrap()
}

/// A player that thinks until its deadline, and reports when it begins and when it ends.
fn thinker() -> (Running, Receiver<Duration>) {
    let (report, reports) = channel();
    let server = spawn(move |_, deadline| {
        report.send(deadline.time_left()).unwrap();
        while !deadline.has_passed() {
            std::thread::sleep(Duration::from_millis(1));
        }
        report.send(deadline.time_left()).unwrap();
        Up.into()
    });
    (server, reports)
}

#[track_caller]
pub fn assert_safe((status, answer): (u16, Value)) {
    assert_eq!(status, 200, "{answer}");
    assert!(answer["move"] == "up" || answer["move"] == "right", "{answer}");
}

#[test]
fn it_speaks_the_protocol() {
    let server = Server::new(|| Opponent::new(Strength::Easy)).info("author", "\"me\"").quiet();
    let server = server.spawn("127.0.0.1:0").unwrap();
    let mut client = Client::connect(server.address());
    client.send("GET / HTTP/1.1\r\nHost: a\r\n\r\n");
    assert_eq!(client.receive(), (200, json!({ "apiversion": "1", "author": "\"me\"" })));
    for body in [&request(20_000), "{}", ""] {
        assert_eq!(client.post("/start", body).0, 200);
        assert_eq!(client.post("/end", body).0, 200);
    }
    assert_safe(client.post("/move", &request(u64::MAX)));
    assert_eq!(client.post("/turn", "").0, 404);
}

#[test]
fn a_refusal_names_its_cause() {
    let server = spawn(|_, _| Up.into());
    let wide = request(500).replace("\"width\":7", "\"width\":100000");
    for (path, body, cause) in [
        ("/move", "{\"board\":", "this is not JSON: EOF"),
        ("/start", "hello", "this is not JSON: expected value"),
        ("/move", "{}", "missing field `board`"),
        ("/move", &wide, "the board is 100000x7"),
    ] {
        let (status, answer) = Client::connect(server.address()).post(path, body);
        assert_eq!(status, 400);
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }

    let mut unsent = Client::connect(server.address());
    unsent.send("POST /move HTTP/1.1\r\nHost: a\r\nContent-Length: 9000000000\r\n\r\n");
    assert_eq!(unsent.receive().0, 413);

    let mut chunked = Client::connect(server.address());
    let length = MAX_REQUEST_BYTES + 1;
    chunked.send("POST /move HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n");
    chunked.send(&format!("{length:x}\r\n{}", " ".repeat(length)));
    assert_eq!(chunked.receive().0, 413);
}

#[test]
fn a_fatal_move_is_overruled_and_any_other_is_kept() {
    for direction in [Up, Right, Down, Left] {
        let server = spawn(move |_, _| direction.into());
        let answer = Client::connect(server.address()).post("/move", &request(20_000));
        assert_eq!(answer.1["move"] == direction.to_string(), matches!(direction, Up | Right));
        assert_safe(answer);
    }
}

#[test]
fn a_panic_costs_one_move() {
    let server =
        spawn(|turn, _| if turn.timeout.as_secs() == 9 { panic!("as planned") } else { Up.into() });
    let mut client = Client::connect(server.address());
    for _ in 0..70 {
        assert_safe(client.post("/move", &request(9_000)));
    }
    assert_eq!(client.post("/move", &request(20_000)).1["move"], "up");
}

#[test]
fn players_that_hang_are_answered_for_and_take_at_most_64_threads() {
    let gate = Arc::new(RwLock::new(()));
    let closed = gate.write().unwrap();
    let (enter, entries) = channel();
    let server = spawn({
        let gate = gate.clone();
        move |_, _| {
            enter.send(()).unwrap();
            drop(gate.read());
            Up.into()
        }
    });
    let mut client = Client::connect(server.address());
    for _ in 0..80 {
        assert_safe(client.post("/move", &request(103)));
    }
    drop(closed);
    drop(server);
    assert_eq!(entries.iter().count(), 64);
}

#[test]
fn moves_are_thought_about_at_once_whatever_other_clients_do() {
    let all_thinking = Barrier::new(8);
    let server = spawn(move |_, _| {
        all_thinking.wait();
        Up.into()
    });
    let mut idlers = Vec::from_iter((0..30).map(|_| Client::connect(server.address())));
    idlers[0].send("POST /mo");
    idlers[1].send("POST /move HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n{");
    let mut clients = Vec::from_iter((0..8).map(|_| Client::connect(server.address())));
    for client in &mut clients {
        client.send_post("/move", &request(20_000));
    }
    // Left to itself, the server would go right.
    for client in &mut clients {
        let (_, answer) = client.receive();
        assert_eq!(answer["move"], "up");
    }
    drop(idlers);
}

#[test]
fn the_deadline_is_inside_the_timeout_less_the_margin() {
    let (report, reports) = channel();
    let server = Server::with_deadline(move |_, deadline| {
        report.send(deadline.time_left()).unwrap();
        Up.into()
    });
    let server = server.margin(Duration::from_secs(5)).quiet().spawn("127.0.0.1:0").unwrap();
    let mut client = Client::connect(server.address());
    client.post("/move", &request(20_000));
    assert!((1..15).contains(&reports.recv().unwrap().as_secs()));
    assert_safe(client.post("/move", &request(5_000)));
    assert!(reports.try_recv().is_err());
}

#[test]
fn thinking_ends_when_the_client_hangs_up_or_the_server_stops() {
    let long_before_the_deadline = Duration::from_secs(20);
    let (server, reports) = thinker();
    let mut impatient = Client::connect(server.address());
    let mut patient = Client::connect(server.address());
    impatient.send_post("/move", &request(30_000));
    patient.send_post("/move", &request(30_000));
    for time_left in reports.iter().take(2) {
        assert!(!time_left.is_zero());
    }
    drop(impatient);
    assert_eq!(reports.recv_timeout(long_before_the_deadline), Ok(Duration::ZERO));
    drop(server);
    assert_eq!(reports.recv_timeout(long_before_the_deadline), Ok(Duration::ZERO));
    assert_safe(patient.receive());
}

#[test]
fn it_answers_under_any_prefix_and_with_any_slashes() {
    let server = spawn(|_, _| Up.into());
    let mut client = Client::connect(server.address());
    for base in ["/", "//", "/snakes/mine/", "/move/a//"] {
        client.send(&format!("GET {base} HTTP/1.1\r\nHost: a\r\n\r\n"));
        assert_eq!(client.receive(), (200, json!({ "apiversion": "1" })));
        for ending in ["", "/", "?key=a/b"] {
            assert_eq!(client.post(&format!("{base}start{ending}"), "").0, 200);
            assert_safe(client.post(&format!("{base}move{ending}"), &request(20_000)));
            assert_eq!(client.post(&format!("{base}end{ending}"), "").0, 200);
        }
        assert_eq!(client.post(base, "").0, 404);
        assert_eq!(client.post(&format!("{base}remove"), "").0, 404);
        client.send(&format!("GET {base}move HTTP/1.1\r\nHost: a\r\n\r\n"));
        assert_eq!(client.receive().0, 404);
    }
}

#[test]
fn a_shout_arrives_as_text_within_the_limit() {
    let awkward = "\",\"move\":\"down\"}\\\n\u{0}<b>";
    for (shout, expected) in [
        (String::new(), json!({ "move": "up" })),
        (awkward.into(), json!({ "move": "up", "shout": awkward })),
        ("🐍".repeat(300), json!({ "move": "up", "shout": "🐍".repeat(256) })),
    ] {
        let server = Server::with_shout(move |_, _| (Up.into(), shout.clone()));
        let server = server.quiet().spawn("127.0.0.1:0").unwrap();
        let answer = Client::connect(server.address()).post("/move", &request(20_000));
        assert_eq!(answer, (200, expected));
    }
}

/// The seconds that the player has on the turn after one with this latency, of a timeout of 30.
fn seconds_after(latency: Value, margin: Option<Duration>) -> u64 {
    let (report, reports) = channel();
    let mut server = Server::with_deadline(move |_, deadline| {
        report.send(deadline.time_left().as_secs()).unwrap();
        Up.into()
    });
    if let Some(margin) = margin {
        server = server.margin(margin);
    }
    let server = server.quiet().spawn("127.0.0.1:0").unwrap();
    let mut client = Client::connect(server.address());
    let mut turn: Value = serde_json::from_str(&request(30_000)).unwrap();
    client.post("/move", &turn.to_string());
    turn["you"]["latency"] = latency;
    client.post("/move", &turn.to_string());
    reports.try_iter().nth(1).unwrap()
}

#[test]
fn a_slow_link_shortens_the_deadline_unless_a_margin_is_set() {
    assert!(seconds_after(json!("20000"), None) < 15);
    assert!(seconds_after(json!(20_000), None) < 15);
    assert!(seconds_after(json!(""), None) > 20);
    assert!(seconds_after(json!("20000"), Some(Server::DEFAULT_MARGIN)) > 20);
}
