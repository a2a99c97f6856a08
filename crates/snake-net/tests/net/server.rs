//! The server on loopback.

use crate::{
    mode,
    sockets::{Remote, get, is_closed, open, run_until},
};
use snake_bot::Strength;
use snake_core::Direction;
use snake_net::{CloseReason, Code, Ruleset, Running, Server, Status};
use std::{fs, io::Read, net::TcpStream, thread::sleep, time::Duration};
use tokio_tungstenite::tungstenite::Message;

const HOME: &str = "192.0.2.1";
const NEXT_DOOR: &str = "192.0.2.2";

fn spawn(change: impl FnOnce(Server) -> Server) -> Running {
    change(Server::new(Ruleset::snake()).quiet()).spawn("127.0.0.1:0").unwrap()
}

fn status_of_joining(server: &Running, code: Option<Code>, address: &str) -> Status {
    Remote::join(server.address(), code, address).client.status()
}

#[test]
fn two_people_play_a_round_through_a_dropped_connection() {
    let server = spawn(|server| server);
    let mut first = Remote::join(server.address(), None, HOME);
    let mut second = Remote::join(server.address(), first.client.code(), HOME);
    first.client.choose(&mode("duel"), Strength::Easy).unwrap();
    first.client.start_round();
    run_until([&mut first, &mut second], |client| client.round().is_some());

    first.client.steer(Direction::Up);
    second.socket = None;
    second.client.closed(Duration::ZERO);
    run_until([&mut first, &mut second], |client| {
        client.lobby().unwrap().members.iter().any(|member| member.wins > 0)
    });
    let game = second.client.round().unwrap().confirmed().clone();
    assert_eq!(first.client.round().unwrap().confirmed(), &game);
    assert_eq!(game.outcome().unwrap().winner(), second.client.round().unwrap().you());
    assert_eq!(game.tick(), 6);
}

#[test]
fn health_counts_the_rooms_and_an_empty_one_is_freed() {
    let server = spawn(|server| server);
    let mut player = Remote::join(server.address(), None, HOME);
    let health = get(server.address(), "/health");
    assert!(health.starts_with("HTTP/1.1 200"));
    assert!(health.ends_with(r#"{"status":"ok","protocol":1,"rooms":1}"#), "{health}");

    player.client.leave();
    run_until([&mut player], |_| get(server.address(), "/health").ends_with(r#""rooms":0}"#));
    let again = status_of_joining(&server, player.client.code(), HOME);
    assert_eq!(again, Status::Closed(CloseReason::NoSuchRoom));
}

#[test]
fn only_the_servers_own_pages_may_open_a_socket() {
    let server = spawn(|server| server);
    let own = format!("http://{}", server.address());
    let status_from =
        |origin: &str| open(server.address(), "rooms/new", &[("origin", origin)]).err();
    assert_eq!(status_from(&own), None);
    for other in ["http://example.com", "null", "http://127.0.0.1:1", &format!("{own}.example.com")]
    {
        assert_eq!(status_from(other), Some(403), "{other}");
    }
}

#[test]
fn after_ten_wrong_codes_an_address_may_try_no_code() {
    let server = spawn(|server| server.behind_proxy().letter('b'));
    let maker = Remote::join(server.address(), None, NEXT_DOOR);
    let right = maker.client.code();
    assert!(right.unwrap().to_string().starts_with('B'));

    // All of these are one household's.
    let mut addresses = (1..).map(|host| format!("2001:db8::{host:x}"));
    let mut try_code = |code| status_of_joining(&server, code, &addresses.next().unwrap());
    let wrong = "ZZZZZZ".parse().ok();
    for _ in 0..10 {
        assert_eq!(try_code(wrong), Status::Closed(CloseReason::NoSuchRoom));
    }
    // One try comes back every six seconds, so a very slow run may be allowed a few more.
    let blocked = Status::Closed(CloseReason::TooManyWrongCodes);
    assert!((0..5).any(|_| try_code(wrong) == blocked && try_code(right) == blocked));
    assert_eq!(status_of_joining(&server, right, NEXT_DOOR), Status::Joined);
}

#[test]
fn rooms_are_limited_for_each_address_and_in_all() {
    let server = spawn(|server| server.behind_proxy().most_rooms(17));
    let too_many = Status::Closed(CloseReason::TooManyRooms);
    for _ in 0..16 {
        assert_eq!(status_of_joining(&server, None, HOME), Status::Joined);
    }
    assert_eq!(status_of_joining(&server, None, HOME), too_many);
    assert_eq!(status_of_joining(&server, None, NEXT_DOOR), Status::Joined);
    assert_eq!(status_of_joining(&server, None, NEXT_DOOR), too_many);
}

#[test]
fn an_address_cannot_hide_behind_a_header_unless_there_is_a_proxy() {
    let server = spawn(|server| server);
    for host in 1..=16 {
        assert_eq!(status_of_joining(&server, None, &format!("192.0.2.{host}")), Status::Joined);
    }
    let status = status_of_joining(&server, None, "192.0.2.99");
    assert_eq!(status, Status::Closed(CloseReason::TooManyRooms));

    let proxied = spawn(Server::behind_proxy);
    assert_eq!(open(proxied.address(), "rooms/new", &[]).err(), Some(400));
}

#[test]
fn connections_past_an_addresss_share_are_dropped_unread() {
    let server = spawn(|server| server);
    let connect = |_| TcpStream::connect(server.address()).unwrap();
    let held = Vec::from_iter((0..128).map(connect));
    assert_eq!(open(server.address(), "rooms/new", &[]).err(), Some(0));

    drop(held);
    let is_let_in = |_| {
        sleep(Duration::from_millis(10));
        open(server.address(), "rooms/new", &[]).is_ok()
    };
    assert!((0..1_000).any(is_let_in));
}

#[test]
fn text_or_a_message_past_the_limit_ends_a_connection() {
    let server = spawn(|server| server);
    for message in [Message::text("hello"), Message::binary(vec![0; (16 << 10) + 1])] {
        let mut player = Remote::join(server.address(), None, HOME);
        player.socket.as_mut().unwrap().send(message).unwrap();
        run_until([&mut player], is_closed);
        assert_eq!(player.client.status(), Status::Closed(CloseReason::BadMessage));
    }
}

#[test]
fn the_site_is_served_and_nothing_outside_it() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(folder.path().join("secret"), "hidden words").unwrap();
    let refusal = || Server::new(Ruleset::snake()).site(&site).spawn("127.0.0.1:0").unwrap_err();
    assert!(refusal().to_string().ends_with("has no index.html"));

    fs::write(site.join("index.html"), "the page").unwrap();
    fs::write(site.join("snake_bg.wasm"), "").unwrap();
    let server = spawn(|server| server.site(&site));
    assert!(get(server.address(), "/").ends_with("the page"));
    assert!(get(server.address(), "/snake_bg.wasm").contains("application/wasm"));
    let absolute = format!("/{}", folder.path().join("secret").display());
    for path in ["/../secret", "/%2e%2e/secret", "/..%2fsecret", "/..%5csecret", &absolute] {
        let response = get(server.address(), path);
        assert!(response.starts_with("HTTP/1.1 404"), "{path}: {response}");
    }

    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../secret", site.join("link")).unwrap();
        assert!(refusal().to_string().ends_with("is a link that leaves the site"));
    }
}

#[test]
fn headers_past_the_limit_are_refused() {
    let server = spawn(|server| server);
    let mut stream = TcpStream::connect(server.address()).unwrap();
    let request = format!("GET /health HTTP/1.1\r\nCookie: {}", "x".repeat(16 << 10));
    std::io::Write::write_all(&mut stream, request.as_bytes()).unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 431");
}
