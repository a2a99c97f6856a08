//! Three players on ggrs: first its sync test, and then over loopback. Two of the players share a
//! machine, the third has one alone, and a spectator watches from another.

use ggrs::{
    GgrsError, GgrsRequest, Message, NonBlockingSocket, P2PSession, PlayerType, SessionBuilder,
};
use snake_core::{Direction, Edges, FoodKind, Game, Input, Setup, Start};
use std::{
    error::Error,
    net::{SocketAddr, UdpSocket},
    time::{Duration, Instant},
};

/// The machines compare their checksums at this frame. A frame of ggrs is a tick of the game.
const FRAMES: u64 = 200;
/// The machine at which each player sits.
const SEATS: [usize; 3] = [0, 0, 1];
/// The machine that the spectator gets the inputs from.
const WATCHED_MACHINE: usize = 0;
const TIMEOUT: Duration = Duration::from_secs(30);

struct Config;

impl ggrs::Config for Config {
    /// ggrs splits a packet evenly among players, so every input must be of one size. Under serde
    /// an [`Input`] is not, so this sends it as a byte. The default, 0, keeps going.
    type Input = u8;
    type InputPredictor = ggrs::PredictDefault;
    type State = Game;
    type Address = SocketAddr;
}

/// One machine's copy of the game.
struct Host {
    game: Game,
    rollbacks: u32,
    /// It may first come from predicted inputs, and then a rollback corrects it.
    checksum_at_last_frame: Option<u64>,
}

impl Host {
    fn new() -> Result<Self, Box<dyn Error>> {
        let setup = Setup::new(30, 30)
            .edges(Edges::Wrap)
            .food_kinds([FoodKind::new().keep(30).growth(0)])
            .snake(Start::at((5, 2), Direction::Right).cells(3))
            .snake(Start::at((5, 12), Direction::Right).cells(3))
            .snake(Start::at((5, 22), Direction::Right).cells(3));
        Ok(Self { game: Game::new(&setup, 7)?, rollbacks: 0, checksum_at_last_frame: None })
    }

    /// Saves, loads and steps, which is all that rollback asks of a game.
    fn carry_out(&mut self, requests: Vec<GgrsRequest<Config>>) {
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let checksum = self.game.checksum().into();
                    cell.save(frame, Some(self.game.clone()), Some(checksum));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    self.game.clone_from(&cell.data().expect("ggrs loads only what was saved"));
                    self.rollbacks += 1;
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let decode = |&(byte, _status)| Input::from_byte(byte).unwrap_or_default();
                    let inputs = Vec::from_iter(inputs.iter().map(decode));
                    self.game.step_all(&inputs);
                    if self.game.tick() == FRAMES {
                        self.checksum_at_last_frame = Some(self.game.checksum());
                    }
                }
            }
        }
    }
}

/// Stands in for a keyboard: each player zigzags in a rhythm of their own.
fn keys(player: usize, frame: i32) -> u8 {
    let zigzag = [Direction::Down, Direction::Right, Direction::Up, Direction::Right];
    let frames_a_turn = 3 + player;
    let turns_made = frame as usize / frames_a_turn;
    Input::Go(zigzag[turns_made % zigzag.len()]).to_byte()
}

fn builder() -> Result<SessionBuilder<Config>, GgrsError> {
    SessionBuilder::new().with_num_players(SEATS.len())
}

/// Rolls back on every frame, and fails if any checksum comes out differently.
fn sync_test() -> Result<Option<u64>, Box<dyn Error>> {
    let mut session = builder()?.with_check_distance(7).start_synctest_session()?;
    let mut host = Host::new()?;
    for frame in 0..FRAMES as i32 {
        for player in 0..SEATS.len() {
            session.add_local_input(player, keys(player, frame))?;
        }
        host.carry_out(session.advance_frame()?);
    }
    Ok(host.checksum_at_last_frame)
}

/// ggrs's own socket listens on every interface and needs a fixed port. This one does neither.
struct Loopback(UdpSocket);

impl NonBlockingSocket<SocketAddr> for Loopback {
    fn send_to(&mut self, message: &Message, address: &SocketAddr) {
        // ggrs sends again whatever is lost.
        if let Ok(packet) = postcard::to_allocvec(message) {
            let _ = self.0.send_to(&packet, address);
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        let mut packet = [0; 4096];
        let mut messages = Vec::new();
        while let Ok((size, sender)) = self.0.recv_from(&mut packet) {
            if let Ok(message) = postcard::from_bytes(&packet[..size]) {
                messages.push((sender, message));
            }
        }
        messages
    }
}

impl Loopback {
    fn open() -> std::io::Result<Self> {
        let socket = UdpSocket::bind("127.0.0.1:0")?;
        socket.set_nonblocking(true)?;
        Ok(Self(socket))
    }

    fn address(&self) -> std::io::Result<SocketAddr> {
        self.0.local_addr()
    }
}

/// Where the two machines with players listen, and where the spectator does.
struct Addresses {
    machines: [SocketAddr; 2],
    spectator: SocketAddr,
}

fn start_machine(
    machine: usize,
    socket: Loopback,
    addresses: &Addresses,
) -> Result<P2PSession<Config>, GgrsError> {
    let mut session = builder()?;
    for (player, seat) in SEATS.into_iter().enumerate() {
        let kind = if seat == machine {
            PlayerType::Local
        } else {
            PlayerType::Remote(addresses.machines[seat])
        };
        session = session.add_player(kind, player)?;
    }
    if machine == WATCHED_MACHINE {
        // A spectator's number comes after those of the players.
        session = session.add_player(PlayerType::Spectator(addresses.spectator), SEATS.len())?;
    }
    session.start_p2p_session(socket)
}

/// A frame's requests. There are none while a machine has to wait for another.
fn unless_waiting(
    frame: Result<Vec<GgrsRequest<Config>>, GgrsError>,
) -> Result<Vec<GgrsRequest<Config>>, GgrsError> {
    match frame {
        Err(GgrsError::NotSynchronized | GgrsError::PredictionThreshold) => Ok(Vec::new()),
        other => other,
    }
}

/// Plays the game on all three machines. Gives the two with players, and then the spectator's.
fn over_loopback() -> Result<[Host; 3], Box<dyn Error>> {
    let first_socket = Loopback::open()?;
    let second_socket = Loopback::open()?;
    let spectator_socket = Loopback::open()?;
    let addresses = Addresses {
        machines: [first_socket.address()?, second_socket.address()?],
        spectator: spectator_socket.address()?,
    };
    let mut peers =
        [start_machine(0, first_socket, &addresses)?, start_machine(1, second_socket, &addresses)?];
    let watched = addresses.machines[WATCHED_MACHINE];
    let mut spectator = builder()?.start_spectator_session(watched, spectator_socket);

    // A peer predicts only so far, so by this tick the last frame has been played on true inputs.
    let settled = FRAMES + 2 * peers[0].max_prediction() as u64;
    let mut hosts = [Host::new()?, Host::new()?, Host::new()?];
    let began = Instant::now();
    while hosts.iter().any(|host| host.game.tick() < settled) {
        assert!(began.elapsed() < TIMEOUT, "the machines lost touch");
        let [peer_hosts @ .., spectator_host] = &mut hosts;
        for (session, host) in peers.iter_mut().zip(peer_hosts) {
            for player in session.local_player_handles() {
                session.add_local_input(player, keys(player, session.current_frame()))?;
            }
            host.carry_out(unless_waiting(session.advance_frame())?);
        }
        spectator_host.carry_out(unless_waiting(spectator.advance_frame())?);
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(hosts)
}

fn main() -> Result<(), Box<dyn Error>> {
    let checksum = sync_test()?.ok_or("the game ended early")?;
    println!("the sync test passed, and ended on {checksum:016x}");
    let hosts = over_loopback()?;
    for (name, host) in ["two players", "one player", "the spectator"].iter().zip(&hosts) {
        assert_eq!(host.checksum_at_last_frame, Some(checksum));
        println!("{name} ended on the same checksum, after {} rollbacks", host.rollbacks);
    }
    assert!(hosts.iter().any(|host| host.rollbacks > 0));
    Ok(())
}
