//! Matches against servers, all of which the tests start on loopback.

use crate::matches::{opponent, played};
use crate::mock::{Behaviour, Mock, Received, ok, with_status};
use serde_json::{Value, json};
use snake_battlesnake::{Contestant, Match, MatchError, Server, Standing, Turn, answer_with_shout};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{Direction, Playback};
use std::time::Duration;

/// No answer here is late unless it never comes.
const AMPLE: Duration = Duration::from_secs(20);

fn against_medium(url: &str) -> Match {
    let contestants = [Contestant::url(url).unwrap(), opponent(Strength::Medium)];
    Match::new(contestants).games(2).side(7).timeout(AMPLE)
}

fn easy_move(request: &Value) -> Direction {
    let turn = Turn::from_json(request.to_string()).unwrap();
    turn.vetted(Opponent::new(Strength::Easy).choose(&turn.game, turn.you))
}

fn faults(standing: &Standing) -> [u64; 3] {
    [standing.late, standing.unanswered, standing.invalid]
}

#[test]
fn only_loopback_urls_are_taken() {
    for url in [
        "http://127.0.0.1:8000",
        "http://127.1.2.3/",
        " HTTP://LocalHost:1/a/b?c=d ",
        "http://[::1]:8000",
    ] {
        assert!(Contestant::url(url).is_ok(), "{url}");
    }
    for url in [
        "http://example.com",
        "https://example.com/snake",
        "http://192.0.2.1:8000",
        "http://0.0.0.0:8000",
        "http://[2001:db8::1]",
        "http://127.0.0.1.example.com",
        "http://localhost.example.com",
        "http://127.0.0.1:80@example.com",
        "http://example.com#@127.0.0.1",
        "http://2130706433",
    ] {
        assert_eq!(Contestant::url(url).unwrap_err(), MatchError::NotLoopback(url.into()));
    }
    for url in [
        "",
        "127.0.0.1:8000",
        "https://127.0.0.1",
        "http://127.0.0.1:65536",
        "http://127.0.0.1:port",
        "http://example.com@127.0.0.1",
        "http://127.0.0.1:1@127.0.0.1:2",
        "http://127.0.0.1/a b",
    ] {
        assert_eq!(Contestant::url(url).unwrap_err(), MatchError::Url(url.into()));
    }
}

#[test]
fn our_own_server_plays_a_match_without_a_fault() {
    let server =
        Server::new(|| Opponent::new(Strength::Easy)).quiet().spawn("127.0.0.1:0").unwrap();
    let (report, games) =
        played(against_medium(&format!("http://localhost:{}", server.address().port())));
    let turns: u64 = games.iter().map(|game| game.replay.ticks()).sum();
    assert!(turns > 20);
    assert_eq!(report.standings[0].requests, turns);
    assert_eq!(faults(&report.standings[0]), [0; 3]);
    assert_eq!(report.standings[1].requests, 0);
}

#[test]
fn a_server_is_sent_the_start_each_turn_and_the_end() {
    let mock = Mock::spawn(|request| ok(&answer_with_shout(easy_move(request), "")));
    let (_, games) = played(against_medium(&format!("{}/mine/?key=1", mock.url())).games(1));
    let received = mock.received();
    let [start, moves @ .., end] = &received[..] else { panic!("too few requests") };
    assert_eq!(start.path, "/mine/start?key=1");
    assert_eq!(start.request, moves[0].request);
    assert_eq!(end.path, "/mine/end?key=1");
    assert_eq!(end.request["turn"], games[0].replay.ticks());
    assert!(end.request["you"]["health"].is_u64());

    let mut playback = Playback::new(games[0].replay.clone()).unwrap();
    for Received { path, request } in moves {
        let turn = Turn::from_json(request.to_string()).unwrap();
        assert_eq!(path, "/mine/move?key=1");
        assert_eq!(turn.timeout, AMPLE);
        assert_eq!(turn.game.tick(), playback.game().tick());
        assert_eq!(turn.game.rules(), playback.game().rules());
        assert_eq!(turn.game.to_string(), playback.game().to_string());
        for (sent, ours) in turn.game.snakes().zip(playback.game().snakes()) {
            assert_eq!((sent.length(), sent.health()), (ours.length(), ours.health()));
        }
        let you = &request["you"];
        assert_eq!(*you, request["board"]["snakes"][0]);
        assert_eq!(you["head"], you["body"][0]);
        assert_eq!(you["length"], you["body"].as_array().unwrap().len());
        playback.step();
    }
    assert!(playback.game().is_over());
}

#[test]
fn a_shout_reaches_the_rivals_on_the_next_turn() {
    let mock = Mock::spawn(|request| {
        let shout = format!("{}", request["turn"]).repeat(300);
        ok(&json!({ "Move": easy_move(request).to_string(), "Shout": shout }).to_string())
    });
    let contestants = [(); 2].map(|()| Contestant::url(&mock.url()).unwrap());
    played(Match::new(contestants).games(1).side(7).timeout(AMPLE));
    let received = mock.received();
    for turn in [0, 1, 2] {
        let shout = ["", "0", "1"][turn].repeat(256);
        let is_its_move = |it: &&Received| it.path == "/move" && it.request["turn"] == turn;
        let requests = Vec::from_iter(received.iter().filter(is_its_move));
        assert_eq!(requests.len(), 2);
        for Received { request, .. } in requests {
            assert_eq!(request["board"]["snakes"][0]["shout"], shout);
        }
    }
}

/// Plays a server that misbehaves from turn `from` on, and before that goes left. It checks that the
/// snake kept going, and gives the standing.
fn standing_of(from: u64, misbehave: fn() -> Behaviour, timeout: Duration) -> Standing {
    let mock = Mock::spawn(move |request| {
        if request["turn"].as_u64() < Some(from) { ok(r#"{"move":"left"}"#) } else { misbehave() }
    });
    let (mut report, games) = played(against_medium(&mock.url()).timeout(timeout));
    for game in games {
        let seat = game.number as usize;
        let end = game.replay.verify().unwrap();
        let dead = end.remains().find(|dead| dead.snake.index() == seat).unwrap();
        let start = game.replay.start().snakes().nth(seat).unwrap().head().unwrap();
        let hit = dead.hit.unwrap();
        assert!(if from == 0 {
            hit.x == start.x && hit.y < start.y
        } else {
            hit.y == start.y && hit.x < start.x
        });
    }
    report.standings.swap_remove(0)
}

#[test]
fn after_an_invalid_answer_the_snake_repeats_its_move_or_at_first_goes_up() {
    let misbehaviours: [fn() -> Behaviour; _] = [
        || ok(""),
        || ok("<html>"),
        || ok(r#"["down", ""]"#),
        || ok(r#"{"move":"DOWN"}"#),
        || ok(r#"{"move":"down","shout":1}"#),
        || ok(&format!(r#"{{"move":"down"}}{}"#, " ".repeat(100_000))),
        || with_status("500 Oops", r#"{"move":"down"}"#),
        || with_status("307 Moved\r\nLocation: /start", r#"{"move":"down"}"#),
        || Behaviour::Send("not HTTP\r\n\r\n".into()),
    ];
    for misbehave in misbehaviours {
        for from in [0, 1] {
            let standing = standing_of(from, misbehave, AMPLE);
            assert_eq!(faults(&standing), [0, 0, standing.requests - 2 * from]);
        }
    }
}

#[test]
fn the_report_says_what_was_wrong_with_the_first_bad_answer() {
    let first_fault = |misbehave| standing_of(0, misbehave, AMPLE).first_fault.unwrap();
    assert!(first_fault(|| ok("{\"move\":\"UP!\"}\n")).ends_with(r#": {"move":"UP!"}\n"#));
    assert_eq!(first_fault(|| with_status("500 Oops", "")), "the status is 500");
}

#[test]
fn a_server_that_hangs_up_is_counted_as_not_answering() {
    let standing = standing_of(1, || Behaviour::Send(String::new()), AMPLE);
    assert_eq!(faults(&standing), [0, standing.requests - 2, 0]);
}

#[test]
fn a_slow_server_is_counted_as_late_and_told_so() {
    let timeout = Duration::from_millis(30);
    let standing = standing_of(0, || Behaviour::Hang, timeout);
    assert_eq!(faults(&standing), [standing.requests, 0, 0]);

    let mock = Mock::spawn(|_| Behaviour::Hang);
    let (report, _) = played(against_medium(&mock.url()).games(1).timeout(timeout));
    let moves = report.standings[0].requests;
    assert!(report.to_string().ends_with(&format!("late: {moves}; unanswered: 0; invalid: 0")));
    for Received { request, .. } in mock.received() {
        assert_eq!(request["you"]["latency"], if request["turn"] == 0 { "0" } else { "30" });
    }
}

#[test]
fn a_dead_server_loses_and_is_counted() {
    // The near end of a connection holds a port on which nothing listens, or can begin to.
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let holder = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let (report, _) = played(against_medium(&format!("http://{}", holder.local_addr().unwrap())));
    let standing = &report.standings[0];
    assert_eq!(standing.losses, 2);
    assert_eq!(faults(standing), [0, standing.requests, 0]);
    assert!(report.to_string().lines().last().unwrap().contains("refused"), "{report}");
}
