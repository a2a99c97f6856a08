//! Plays games at once against `snake-battlesnake serve` on loopback, and counts late answers.
//!
//! `cargo bench -p snake-battlesnake --bench load`

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/battlesnake/engine.rs"]
mod engine;
#[path = "../tests/battlesnake/http.rs"]
mod http;

use engine::{Engine, MOVES};
use snake_battlesnake::Server;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

const GAMES: usize = 8;
const ANSWERS: usize = 1_000;
const TIMEOUT: Duration = Duration::from_millis(500);

/// The time of each answer, as a client sees it. No game sends `/end`.
fn play(address: SocketAddr, number: usize) -> Vec<Duration> {
    let corners = [[(1, 1); 3], [(9, 9); 3], [(1, 9); 3], [(9, 1); 3]];
    let mut start =
        Engine::new("standard", 11, &corners.each_ref().map(|body| &body[..])[..2 + number % 3]);
    start.food = vec![(5, 5), (2, 0), (8, 10), (0, 8), (10, 2 + number as i32)];
    let (mut client, mut times, mut game) = (http::Client::connect(address), vec![], start.clone());
    while times.len() < ANSWERS / GAMES {
        let mut moves = vec![MOVES[0]; game.snakes.len()];
        for snake in (0..moves.len()).filter(|&snake| game.snakes[snake].alive) {
            let mut request = game.request(snake);
            request["game"]["timeout"] = (TIMEOUT.as_millis() as u64).into();
            let (request, sent) = (request.to_string(), Instant::now());
            let (_, answer) = client.post("/move", &request);
            times.push(sent.elapsed());
            let named =
                ["up", "right", "down", "left"].iter().position(|&name| answer["move"] == name);
            moves[snake] = MOVES[named.expect("a move")];
        }
        game.step(&moves);
        if game.is_over() {
            game = start.clone();
        }
    }
    times
}

fn main() -> ExitCode {
    let mut server = Command::new(env!("CARGO_BIN_EXE_snake-battlesnake"));
    let mut server = server.args(["serve", "--port", "0"]).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(server.stderr.take().unwrap()).lines().map_while(Result::ok);
    let address = log.next().unwrap().replace("listening on http://", "").parse().unwrap();
    let lapses = std::thread::spawn(|| log.filter(|line| line.contains(", since ")).count());

    let games =
        Vec::from_iter((0..GAMES).map(|number| std::thread::spawn(move || play(address, number))));
    let times = Vec::from_iter(games.into_iter().map(|game| game.join()));
    server.kill().and_then(|()| server.wait()).unwrap();
    let mut times = Vec::from_iter(times.into_iter().flat_map(Result::unwrap));
    times.sort();

    let allowed = TIMEOUT - Server::DEFAULT_MARGIN;
    let late = times.iter().filter(|&&time| time > allowed).count();
    let share = |index: usize| times[index].div_duration_f64(allowed);
    println!(
        "answers={} late={late} answered_for_the_player={}",
        times.len(),
        lapses.join().unwrap()
    );
    println!(
        "of the {allowed:?} allowed: median {:.2}, slowest {:.2}",
        share(times.len() / 2),
        share(times.len() - 1)
    );
    if late == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
