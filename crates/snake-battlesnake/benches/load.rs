//! Plays games at once against `snake-battlesnake serve` on loopback, and counts late answers.
//!
//! `cargo bench -p snake-battlesnake --bench load`

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/battlesnake/engine.rs"]
mod engine;
#[path = "../tests/battlesnake/http.rs"]
mod http;

use engine::{Cell, Engine, MOVE_NAMES, MOVES, UP};
use snake_battlesnake::Server;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Command, ExitCode, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const GAMES: usize = 8;
const ANSWERS: usize = 1_000;
const TIMEOUT: Duration = Duration::from_millis(500);

/// A standard game of two, three or four snakes.
fn start(number: usize) -> Engine {
    let corners: [&[Cell]; 4] = [&[(1, 1); 3], &[(9, 9); 3], &[(1, 9); 3], &[(9, 1); 3]];
    let snakes = 2 + number % 3;
    let mut start = Engine::new("standard", 11, &corners[..snakes]);
    start.food = vec![(5, 5), (2, 0), (8, 10), (0, 8), (10, 2 + number as i32)];
    start
}

/// The time of each answer, as a client sees it. No game sends `/end`.
fn play(address: SocketAddr, number: usize) -> Vec<Duration> {
    let mut client = http::Client::connect(address);
    let mut game = start(number);
    let mut times = Vec::new();
    while times.len() < ANSWERS / GAMES {
        let mut moves = vec![UP; game.snakes.len()];
        for snake in game.living() {
            let mut request = game.request(snake);
            request["game"]["timeout"] = (TIMEOUT.as_millis() as u64).into();
            let request = request.to_string();
            let sent = Instant::now();
            let (_, answer) = client.post("/move", &request);
            times.push(sent.elapsed());
            let index = MOVE_NAMES.iter().position(|&name| answer["move"] == name);
            moves[snake] = MOVES[index.expect("a move")];
        }
        game.step(&moves);
        if game.is_over() {
            game = start(number);
        }
    }
    times
}

fn main() -> ExitCode {
    let mut server = Command::new(env!("CARGO_BIN_EXE_snake-battlesnake"))
        .args(["serve", "--port", "0"])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut log = BufReader::new(server.stderr.take().unwrap()).lines().map_while(Result::ok);
    let address = log.next().unwrap().replace("listening on http://", "").parse().unwrap();
    // The log gives a reason whenever the server answers in the player's place.
    let lapses = thread::spawn(|| log.filter(|line| line.contains(", since ")).count());

    let mut games = Vec::new();
    for number in 0..GAMES {
        games.push(thread::spawn(move || play(address, number)));
    }
    // The server is stopped before any game's panic is passed on.
    let results = Vec::from_iter(games.into_iter().map(JoinHandle::join));
    server.kill().unwrap();
    server.wait().unwrap();
    let mut times = Vec::from_iter(results.into_iter().flat_map(Result::unwrap));
    times.sort();

    let allowed = TIMEOUT - Server::DEFAULT_MARGIN;
    let late = times.iter().filter(|&&time| time > allowed).count();
    let lapses = lapses.join().unwrap();
    let median = times[times.len() / 2].div_duration_f64(allowed);
    let slowest = times[times.len() - 1].div_duration_f64(allowed);
    println!("answers={} late={late} answered_for_the_player={lapses}", times.len());
    println!("of the {allowed:?} allowed: median {median:.2}, slowest {slowest:.2}");
    if late == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
