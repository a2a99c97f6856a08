use crate::engine::short_game;
use snake_core::Replay;
use std::fs;
use std::path::Path;
use std::process::Command;

fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_snake-battlesnake"))
}

/// Whether it succeeded, and all that it printed.
fn import(folder: &Path, log: impl AsRef<[u8]>, to: &str) -> (bool, String) {
    fs::write(folder.join("log"), log).unwrap();
    let output = program().args(["import", "log", to]).current_dir(folder).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_log_gives_one_replay_however_it_was_saved() {
    let (folder, log) = (tempfile::tempdir().unwrap(), short_game().join("\n"));
    let windows = format!("\u{feff}{}\r\n\r\n", log.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let replays = [log.as_bytes(), windows.as_bytes(), &utf16].map(|log| {
        let printed = "imported 4 turns to \"replay\"\nsnake 1 is \"s0\"\nsnake 2 is \"s1\"\n";
        assert_eq!(import(folder.path(), log, "replay"), (true, printed.into()));
        <Replay>::from_bytes(&fs::read(folder.path().join("replay")).unwrap()).unwrap()
    });
    assert!(
        replays[0].verify().unwrap().is_over() && replays.iter().all(|other| *other == replays[0])
    );
}

#[test]
fn a_short_log_is_reported_and_a_bad_one_loses_nothing() {
    let (folder, log) = (tempfile::tempdir().unwrap(), short_game().join("\n"));
    let (done, printed) = import(folder.path(), short_game()[..4].join("\n"), "replay");
    assert!(
        done && printed.ends_with("the log is cut short, so the replay stops at turn 2\n"),
        "{printed}"
    );
    let replay = fs::read(folder.path().join("replay")).unwrap();
    let (done, printed) = import(folder.path(), "name = 1\n", "replay");
    assert!(!done && printed.contains("line 1: this is not JSON"), "{printed}");
    assert_eq!(fs::read(folder.path().join("replay")).unwrap(), replay);
    assert!(!import(folder.path(), &log, "./log").0);
    assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap(), log);
    fs::write(folder.path().join("other"), "{}").unwrap();
    assert!(import(folder.path(), &log, "other").1.contains("is no replay, so it is left alone"));
}

#[cfg(unix)]
#[test]
fn it_serves_until_interrupted_and_logs_names_as_text() {
    use std::io::{BufRead, BufReader};

    let mut server = program()
        .args(["serve", "--port", "0"])
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let mut log = BufReader::new(server.stderr.take().unwrap()).lines().map(Result::unwrap);
    let address = log.next().unwrap().replace("listening on http://", "");
    let request = (crate::server::request(300).replace("\"s0\"", r#""a\nb\u001b[2J""#))
        .replace(r#""shout":"""#, r#""shout":"\r\u202e""#);
    let answer = crate::http::Client::connect(address.parse().unwrap()).post("/move", &request);
    let taken =
        program().args(["serve", "--port", address.split(':').nth(1).unwrap()]).output().unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", server.id())]).status().unwrap();

    assert!(
        server.wait().unwrap().success() && answer.0 == 200 && address.starts_with("127.0.0.1:")
    );
    let log = Vec::from_iter(log);
    assert!(
        log[0].ends_with(r#"; "a\nb\u{1b}[2J" shouts "\r\u{202e}""#) && log[1..] == ["stopped"],
        "{log:?}"
    );
    assert!(String::from_utf8(taken.stderr).unwrap().contains("cannot listen on"));
}
