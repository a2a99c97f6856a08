//! The binary.

use std::process::Command;

fn server() -> Command {
    Command::new(env!("CARGO_BIN_EXE_snake-server"))
}

#[test]
fn a_bad_setting_is_named() {
    let cases = [
        (["--site", "no such folder"], "has no index.html"),
        (["--letter", "a"], "one of BCDF"),
        (["--rooms", "0"], "1 to 100000 rooms"),
    ];
    for (arguments, words) in cases {
        let output = server().args(["--port", "0"]).args(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8(output.stderr).unwrap().contains(words), "{words}");
    }
}

#[cfg(unix)]
#[test]
fn it_listens_on_loopback_and_tells_the_players_on_sigterm() {
    use crate::sockets::{Remote, is_closed, run_until};
    use snake_net::{CloseReason, Status};
    use std::{
        io::{BufRead, BufReader},
        process::Stdio,
    };

    let mut process = server().args(["--port", "0"]).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map(Result::unwrap);
    let first_line = log.next().unwrap();
    let address = first_line.strip_prefix("listening on http://").unwrap();
    assert!(address.starts_with("127.0.0.1:"));

    let mut player = Remote::join(address.parse().unwrap(), None, "192.0.2.1");
    let kill = format!("kill -TERM {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    run_until([&mut player], is_closed);
    assert_eq!(player.client.status(), Status::Closed(CloseReason::ServerStopped));
    assert!(process.wait().unwrap().success());

    let code = player.client.code().unwrap();
    let expected =
        [format!("{code}: \"Ada\" has joined"), format!("{code}: closed"), "stopped".into()];
    assert_eq!(Vec::from_iter(log), expected);
}
