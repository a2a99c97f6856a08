//! One player, who wanders without crashing and notes when each turn arrives.

use crate::PLAYERS_A_ROOM;
use futures_util::{SinkExt, StreamExt};
use snake_bot::Strength;
use snake_core::{Direction, FoodKind, Mode, Pace, RandomSource, SeededRng, Setup, Start};
use snake_net::{Action, Client, Code, Ruleset, Status};
use std::{
    collections::BTreeMap,
    error::Error,
    net::{Ipv4Addr, SocketAddr},
    ops::Range,
    sync::LazyLock,
    time::Duration,
};
use tokio::{
    net::TcpStream,
    sync::watch,
    time::{Instant, timeout},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

pub const TURNS_A_SECOND: u32 = 10;
/// With no message, the client still has a frame this often.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// A player changes direction on one turn in this many, or when they must.
const TURN_CHANCE: u64 = 4;
/// What a WebSocket adds to a message, at most for the sizes that occur.
const FRAME_HEADER: usize = 4;

static RULESET: LazyLock<Ruleset> = LazyLock::new(Ruleset::snake);

pub enum Seat {
    Maker(watch::Sender<Option<Code>>),
    Guest(watch::Receiver<Option<Code>>),
}

#[derive(Default)]
pub struct Measures {
    /// For each round and each of its turns: when turn 0 would have arrived, had it been as late.
    beginnings: BTreeMap<u32, Vec<Instant>>,
    pub bytes: usize,
    pub was_dropped: bool,
}

impl Measures {
    /// How much later each turn arrived than the most punctual of its round.
    pub fn lateness(&self) -> impl Iterator<Item = Duration> {
        self.beginnings.values().flat_map(|turns| {
            let earliest = turns.iter().min().expect("a round is listed with its first turn");
            turns.iter().map(move |&turn| turn - *earliest)
        })
    }
}

pub async fn play(
    server: SocketAddr,
    room: usize,
    seat: Seat,
    measured: Range<Instant>,
) -> Measures {
    let mut measures = Measures::default();
    measures.was_dropped = try_to_play(server, room, seat, measured, &mut measures).await.is_err();
    measures
}

async fn try_to_play(
    server: SocketAddr,
    room: usize,
    mut seat: Seat,
    measured: Range<Instant>,
    measures: &mut Measures,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let code = match &mut seat {
        Seat::Maker(_) => None,
        Seat::Guest(code) => *code.wait_for(Option::is_some).await?,
    };
    let mut client = Client::new(RULESET.clone(), "Player", code);
    let started = Instant::now();
    client.advance(started.elapsed());
    let [Action::Open(path)] = &client.take_actions()[..] else { return Err("no path".into()) };
    let mut socket = connect(server, path, room).await?;
    client.opened();

    let mut rng = SeededRng::new(room as u64);
    let mut rounds_asked_for = 0;
    while Instant::now() < measured.end {
        for action in client.take_actions() {
            let Action::Send(message) = action else { return Err("it hung up".into()) };
            socket.send(Message::binary(message)).await?;
        }
        let mut has_turn = false;
        if let Ok(message) = timeout(LONGEST_FRAME, socket.next()).await {
            let message = message.ok_or("the socket ended")??;
            let arrived = Instant::now();
            if let Message::Binary(bytes) = &message {
                has_turn = client.receive(bytes, arrived - started);
            }
            if measured.contains(&arrived) {
                measures.bytes += message.len() + FRAME_HEADER;
                if has_turn {
                    note_turn(&client, arrived, measures);
                }
            }
        }
        client.advance(started.elapsed());
        if has_turn {
            steer(&mut client, &mut rng);
        }
        if let Seat::Maker(announced) = &seat {
            if *announced.borrow() != client.code() {
                announced.send_replace(client.code());
            }
            lead(&mut client, &mut rounds_asked_for)?;
        }
    }
    if client.status() == Status::Joined { Ok(()) } else { Err("it is out".into()) }
}

async fn connect(
    server: SocketAddr,
    path: &str,
    room: usize,
) -> Result<WebSocketStream<TcpStream>, Box<dyn Error + Send + Sync>> {
    // Only a label for the server's limits. Nothing is sent to it.
    let stated_address = Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 0).to_bits() + room as u32);
    let mut request = format!("ws://{server}/{path}").into_client_request()?;
    request.headers_mut().insert("x-real-ip", stated_address.to_string().parse()?);
    let stream = TcpStream::connect(server).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(1024);
    Ok(client_async_with_config(request, stream, Some(config)).await?.0)
}

fn note_turn(client: &Client, arrived: Instant, measures: &mut Measures) {
    let Some(round) = client.round() else { return };
    let since_turn_0 = Duration::from_secs(round.confirmed().tick()) / TURNS_A_SECOND;
    measures.beginnings.entry(round.number()).or_default().push(arrived - since_turn_0);
}

fn steer(client: &mut Client, rng: &mut SeededRng) {
    let Some(snake) = client.round().and_then(|round| round.shown().snake(round.you()?)) else {
        return;
    };
    let safe_moves = Vec::from_iter(snake.safe_moves());
    let must_turn = !safe_moves.contains(&snake.facing());
    if !safe_moves.is_empty() && (must_turn || rng.next_word().is_multiple_of(TURN_CHANCE)) {
        client.steer(safe_moves[rng.next_word() as usize % safe_moves.len()]);
    }
}

/// Starts a round once everybody is there, and another whenever one has ended.
fn lead(client: &mut Client, rounds_asked_for: &mut u32) -> Result<(), snake_net::ModeError> {
    let is_full = client.lobby().is_some_and(|lobby| lobby.members.len() == PLAYERS_A_ROOM);
    let rounds_ended = client.round().map_or(0, |round| {
        if round.confirmed().is_over() { round.number() } else { round.number() - 1 }
    });
    if is_full && rounds_ended == *rounds_asked_for {
        if *rounds_asked_for == 0 {
            client.choose(&mode(), Strength::Easy)?;
        }
        client.start_round();
        *rounds_asked_for += 1;
    }
    Ok(())
}

fn mode() -> Mode {
    let mut setup = Setup::new(44, 28).food_kinds([FoodKind::new().keep(10)]);
    for row in 0..PLAYERS_A_ROOM as i32 {
        setup = setup.snake(Start::at((10 + 6 * row, 3 + 7 * row), Direction::Right).cells(4));
    }
    let mut mode = Mode::new("load", setup);
    mode.pace = Pace::per_second(TURNS_A_SECOND);
    mode
}
