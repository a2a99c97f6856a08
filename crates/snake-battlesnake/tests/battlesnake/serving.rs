//! `snake-battlesnake serve`, as a process on loopback.

use crate::command_line::{PROGRAM, assert_refused};
use crate::http::Client;
use crate::server::{assert_safe, request};
use std::io::{BufRead, BufReader, Lines};
use std::net::{SocketAddr, TcpListener};
use std::process::{Child, ChildStderr, Command, Stdio};

fn serve(arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.arg("serve").args(arguments).env_remove("PORT");
    command
}

struct Process {
    child: Child,
    address: SocketAddr,
    log: Lines<BufReader<ChildStderr>>,
}

impl Process {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(child.stderr.take().unwrap()).lines();
        let first_line = log.next().unwrap().unwrap();
        let address = first_line.replace("listening on http://", "").parse().unwrap();
        Self { child, address, log }
    }

    /// Sends Ctrl-C, and gives the log after its first line.
    fn interrupt(mut self) -> Vec<String> {
        let kill = format!("kill -INT {}", self.child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(self.child.wait().unwrap().success());
        self.log.by_ref().map(Result::unwrap).collect()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn it_serves_until_interrupted_and_logs_names_as_text() {
    let server = Process::start(&mut serve(&["--port", "0"]));
    assert_eq!(server.address.ip().to_string(), "127.0.0.1");
    let with_escapes = request(300)
        .replace("\"s0\"", r#""a\nb\u001b[2J""#)
        .replace(r#""shout":"""#, r#""shout":"\r\u202e""#);
    let answer = Client::connect(server.address).post("/move", &with_escapes);
    assert_eq!(answer.1.get("shout"), None);
    assert_safe(answer);
    let second_server = serve(&["--port", &server.address.port().to_string()]).output();
    assert_refused(second_server.unwrap(), "cannot listen on");

    let log = server.interrupt();
    assert!(log[0].ends_with(r#"; "a\nb\u{1b}[2J" shouts "\r\u{202e}""#), "{log:?}");
    assert_eq!(log[1..], ["stopped"]);
}

#[test]
fn the_port_is_the_flags_or_else_the_environments_and_stays_on_loopback() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = listener.local_addr().unwrap();
    let port = format!(" {}\r", taken.port());
    let refusal = format!("cannot listen on {taken}");
    assert_refused(serve(&[]).env("PORT", &port).output().unwrap(), &refusal);

    for port in [&port, "none"] {
        let server = Process::start(serve(&["--port", "0"]).env("PORT", port));
        assert_ne!(server.address, taken);
    }
    for port in ["none", "65536", "-1"] {
        let refusal = format!("PORT is \"{port}\", and must be a number from 0 to 65535");
        assert_refused(serve(&[]).env("PORT", port).output().unwrap(), &refusal);
    }

    let server = Process::start(serve(&[]).env("PORT", "0"));
    assert!(server.address.ip().is_loopback());
    assert!(server.interrupt()[0].ends_with("as --host 0.0.0.0"));
}

#[test]
fn a_quiet_server_says_where_it_listens_and_no_more() {
    let server = Process::start(serve(&["--quiet"]).env("PORT", "0"));
    assert_safe(Client::connect(server.address).post("/move", &request(300)));
    assert_eq!(server.interrupt(), [""; 0]);
}

#[test]
fn it_shouts_its_depth_if_asked() {
    let server = Process::start(&mut serve(&["--port", "0", "--shout"]));
    let mut client = Client::connect(server.address);
    // On a busy machine the search can be late, and the server's own move has no shout.
    let mut answers = (0..20).map(|_| client.post("/move", &request(500)).1);
    let shout = answers.find_map(|answer| answer.get("shout").cloned()).unwrap();
    assert!(shout.as_str().unwrap().starts_with("depth "), "{shout}");
}

#[test]
fn idle_connections_make_way_for_a_move_when_files_run_out() {
    let script = r#"ulimit -n 64; exec "$0" serve --port 0"#;
    let server = Process::start(Command::new("sh").args(["-c", script, PROGRAM]));
    let half_a_body = "POST /move HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n{";
    let answered = "GET / HTTP/1.1\r\nHost: a\r\n\r\n";
    for sent in ["", "POST /mo", half_a_body, answered] {
        let mut before = Client::connect(server.address);
        before.send_post("/move", &request(1_000));
        let mut idlers = Vec::new();
        for _ in 0..100 {
            let mut idler = Client::connect(server.address);
            idler.send(sent);
            idlers.push(idler);
        }
        assert_safe(Client::connect(server.address).post("/move", &request(200)));
        assert_safe(before.receive());
    }
    // No idler was left to run out of its time.
    let log = server.interrupt();
    assert!(log.iter().any(|line| line.contains("idle ones closed")), "{log:?}");
    assert!(!log.iter().any(|line| line.ends_with("closed: 0") || line.contains("with 408")));
}
