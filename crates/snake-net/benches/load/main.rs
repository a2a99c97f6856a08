//! Plays many rooms of four against a real `snake-server` on 127.0.0.1.
//!
//! `cargo bench -p snake-net --bench load -- ROOMS SECONDS`, by default 250 rooms for 30 seconds.
//! The players are this crate's own client. They share the machine with the server.

mod player;

use player::{Measures, Seat, TURNS_A_SECOND};
use std::{
    error::Error,
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Child, Command, Stdio},
    time::Duration,
};
use tokio::{sync::watch, task::JoinSet, time::Instant};

const PLAYERS_A_ROOM: usize = 4;
const MOST_ROOMS: usize = 4_000;
const MOST_SECONDS: u64 = 600;
/// The time for all to join, and for the countdowns.
const WARM_UP: Duration = Duration::from_secs(8);
/// The rooms begin one after another over this time, so their turns do not all fall together.
const ARRIVALS: Duration = Duration::from_secs(3);

const MOST_LATENESS: Duration = Duration::from_millis(20);
const MOST_MEGABYTES: f64 = 200.0;
const MOST_BYTES_A_SECOND: f64 = 1_000.0;

/// It ends its server, whatever happens.
struct ServerProcess(Child);

impl Drop for ServerProcess {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut numbers = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let rooms: usize = numbers.next().map_or(Ok(250), |text| text.parse())?;
    let seconds: u64 = numbers.next().map_or(Ok(30), |text| text.parse())?;
    if !(1..=MOST_ROOMS).contains(&rooms) || !(1..=MOST_SECONDS).contains(&seconds) {
        return Err(format!("give 1 to {MOST_ROOMS} rooms and 1 to {MOST_SECONDS} seconds").into());
    }
    rlimit::increase_nofile_limit((2 * PLAYERS_A_ROOM * rooms + 64) as u64)?;

    let (server, address) = start_server(rooms)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let players = runtime.block_on(play(address, rooms, Duration::from_secs(seconds)));
    report(&players, seconds, peak_megabytes(&server)?)
}

fn start_server(rooms: usize) -> Result<(ServerProcess, SocketAddr), Box<dyn Error>> {
    // With `--behind-proxy`, each room can state an address of its own, as real ones have.
    let child = Command::new(env!("CARGO_BIN_EXE_snake-server"))
        .args(["--port", "0", "--quiet", "--behind-proxy", "--rooms", &rooms.to_string()])
        .stderr(Stdio::piped())
        .spawn()?;
    let mut server = ServerProcess(child);
    let mut line = String::new();
    BufReader::new(server.0.stderr.as_mut().ok_or("no log")?).read_line(&mut line)?;
    let address = line.trim().strip_prefix("listening on http://").ok_or(line.as_str())?.parse()?;
    Ok((server, address))
}

async fn play(server: SocketAddr, rooms: usize, duration: Duration) -> Vec<Measures> {
    let started = Instant::now();
    let measured = started + WARM_UP..started + WARM_UP + duration;
    let mut players = JoinSet::new();
    for room in 0..rooms {
        tokio::time::sleep_until(started + ARRIVALS.mul_f64(room as f64 / rooms as f64)).await;
        let (announce_code, code) = watch::channel(None);
        players.spawn(player::play(server, room, Seat::Maker(announce_code), measured.clone()));
        for _ in 1..PLAYERS_A_ROOM {
            players.spawn(player::play(server, room, Seat::Guest(code.clone()), measured.clone()));
        }
    }
    players.join_all().await
}

/// The server's greatest resident memory, as Linux counts it.
fn peak_megabytes(server: &ServerProcess) -> Result<f64, Box<dyn Error>> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.0.id()))?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no VmHWM")?;
    let kibibytes: f64 = line.trim().trim_end_matches(" kB").parse()?;
    Ok(kibibytes * 1024.0 / 1e6)
}

fn report(players: &[Measures], seconds: u64, megabytes: f64) -> Result<(), Box<dyn Error>> {
    let mut lateness = Vec::from_iter(players.iter().flat_map(Measures::lateness));
    lateness.sort_unstable();
    let latest = *lateness.last().ok_or("no turn was played")?;
    let quantile = |share: f64| lateness[(lateness.len() as f64 * share) as usize];
    let most_bytes = players.iter().map(|player| player.bytes).max().unwrap_or(0);
    let bytes_a_second = most_bytes as f64 / seconds as f64;
    let most_turns = players.len() as u64 * u64::from(TURNS_A_SECOND) * seconds;
    let dropped = players.iter().filter(|player| player.was_dropped).count();

    println!("{} rooms of {PLAYERS_A_ROOM} for {seconds} s", players.len() / PLAYERS_A_ROOM);
    println!("turns received: {} of {most_turns}; the rest fell between rounds", lateness.len());
    println!(
        "lateness: median {:.1?}, 99% {:.1?}, worst {latest:.1?}",
        quantile(0.5),
        quantile(0.99)
    );
    println!("the server's peak memory: {megabytes:.1} MB");
    println!("the most to one player: {bytes_a_second:.0} bytes a second");
    println!("players dropped: {dropped}");

    let holds = quantile(0.99) <= MOST_LATENESS
        && megabytes < MOST_MEGABYTES
        && bytes_a_second < MOST_BYTES_A_SECOND
        && dropped == 0;
    if holds { Ok(()) } else { Err("the load does not hold".into()) }
}
