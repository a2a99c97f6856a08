//! Two players on ggrs: first its sync test, then two peers that talk over loopback.

use ggrs::{GgrsError, GgrsRequest, Message, NonBlockingSocket, PlayerType, SessionBuilder};
use snake_core::{Direction, Edges, FoodKind, Game, Input, Setup, Start};
use std::{
    error::Error,
    net::{SocketAddr, UdpSocket},
    time::{Duration, Instant},
};

const FRAMES: u64 = 200;

struct Config;

impl ggrs::Config for Config {
    type Input = Input;
    type InputPredictor = ggrs::PredictDefault;
    type State = Game;
    type Address = SocketAddr;
}

/// One machine's copy of the game.
struct Host {
    game: Game,
    rollbacks: u32,
    /// A rollback overwrites this with the truth.
    checksum_at_last_frame: Option<u64>,
}

impl Host {
    fn new() -> Result<Self, Box<dyn Error>> {
        let setup = Setup::new(30, 20)
            .edges(Edges::Wrap)
            .food_kinds([FoodKind::new().keep(30).growth(0)])
            .snake(Start::at((5, 2), Direction::Right).cells(3))
            .snake(Start::at((5, 12), Direction::Right).cells(3));
        Ok(Self { game: Game::new(&setup, 7)?, rollbacks: 0, checksum_at_last_frame: None })
    }

    /// All that rollback asks of a game.
    fn carry_out(&mut self, requests: Vec<GgrsRequest<Config>>) {
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(self.game.clone()), Some(self.game.checksum().into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    self.game.clone_from(&cell.data().expect("ggrs loads only what was saved"));
                    self.rollbacks += 1;
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    self.game.step_all(&[inputs[0].0, inputs[1].0]);
                    if self.game.tick() == FRAMES {
                        self.checksum_at_last_frame = Some(self.game.checksum());
                    }
                }
            }
        }
    }
}

/// Stands in for a keyboard: each player zigzags in a rhythm of their own.
fn keys(player: usize, frame: i32) -> Input {
    let weave = [Direction::Down, Direction::Right, Direction::Up, Direction::Right];
    weave[frame as usize / (3 + player) % 4].into()
}

/// Rolls back on every frame, and fails if any checksum comes out differently.
fn sync_test() -> Result<Option<u64>, Box<dyn Error>> {
    let mut session =
        SessionBuilder::<Config>::new().with_check_distance(7).start_synctest_session()?;
    let mut host = Host::new()?;
    for frame in 0..FRAMES as i32 {
        for player in 0..2 {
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
        let _ = postcard::to_allocvec(message).map(|packet| self.0.send_to(&packet, address));
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        let (mut packet, mut messages) = ([0; 4096], Vec::new());
        while let Ok((size, sender)) = self.0.recv_from(&mut packet) {
            messages.extend(postcard::from_bytes(&packet[..size]).map(|message| (sender, message)));
        }
        messages
    }
}

fn two_peers() -> Result<Vec<Host>, Box<dyn Error>> {
    let sockets = [UdpSocket::bind("127.0.0.1:0")?, UdpSocket::bind("127.0.0.1:0")?];
    let addresses = [sockets[0].local_addr()?, sockets[1].local_addr()?];
    let mut peers = Vec::new();
    for (me, socket) in sockets.into_iter().enumerate() {
        socket.set_nonblocking(true)?;
        let session = SessionBuilder::<Config>::new()
            .add_player(PlayerType::Local, me)?
            .add_player(PlayerType::Remote(addresses[1 - me]), 1 - me)?
            .start_p2p_session(Loopback(socket))?;
        peers.push((session, Host::new()?));
    }

    // A peer predicts only so far, so by then the last frame is played on true inputs.
    let settled = FRAMES + 2 * peers[0].0.max_prediction() as u64;
    let began = Instant::now();
    while peers.iter().any(|(_, host)| host.game.tick() < settled) {
        assert!(began.elapsed() < Duration::from_secs(30), "the peers lost touch");
        for (me, (session, host)) in peers.iter_mut().enumerate() {
            session.add_local_input(me, keys(me, session.current_frame()))?;
            match session.advance_frame() {
                Ok(requests) => host.carry_out(requests),
                Err(GgrsError::NotSynchronized) => {}
                Err(error) => return Err(error.into()),
            }
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(peers.into_iter().map(|(_, host)| host).collect())
}

fn main() -> Result<(), Box<dyn Error>> {
    let checksum = sync_test()?.ok_or("the game ended early")?;
    println!("the sync test passed, and ended on {checksum:016x}");
    let peers = two_peers()?;
    for peer in &peers {
        assert_eq!(peer.checksum_at_last_frame, Some(checksum));
        println!("a peer ended on the same checksum, after {} rollbacks", peer.rollbacks);
    }
    assert!(peers.iter().any(|peer| peer.rollbacks > 0));
    Ok(())
}
