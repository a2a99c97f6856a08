//! Making and finding rooms. Each runs as a task of its own, and shares nothing with another.

use super::{
    shared::Shared,
    visitors::{Claim, Resource},
};
use crate::{CloseReason, Code, Output, Room};
use axum::body::Bytes;
use rand_chacha::{ChaCha20Rng, rand_core::SeedableRng};
use std::{
    collections::HashMap,
    net::IpAddr,
    pin::pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};
use tokio::sync::mpsc;

/// Sockets wait while their room has this many commands to go through.
const COMMANDS_QUEUED: usize = 32;

/// What a socket tells its room. Each names its connection.
pub enum Command {
    Join(u64, Bytes, ToSocket),
    Receive(u64, Bytes),
    Disconnect(u64),
}

pub type ToRoom = mpsc::Sender<Command>;
/// Dropping it closes the socket.
pub type ToSocket = mpsc::Sender<Vec<u8>>;

#[derive(Default)]
pub struct Directory(Mutex<HashMap<Code, ToRoom>>);

/// A room's entry in the directory. Dropping it frees the code, even if a mechanic has panicked.
struct Entry {
    shared: Arc<Shared>,
    code: Code,
    _claim: Claim,
}

impl Directory {
    pub fn find(&self, code: Code) -> Option<ToRoom> {
        self.lock().get(&code).cloned()
    }

    pub fn count(&self) -> usize {
        self.lock().len()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Code, ToRoom>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        self.shared.rooms.lock().remove(&self.code);
        self.shared.log(&format!("{}: closed", self.code));
    }
}

/// Makes a room for somebody at this address, and starts its task.
pub fn make(shared: &Arc<Shared>, address: IpAddr) -> Result<ToRoom, CloseReason> {
    let claim = shared.visitors.claim(address, Resource::Room).ok_or(CloseReason::TooManyRooms)?;
    let mut rng = ChaCha20Rng::from_seed(secret());
    let (to_room, commands) = mpsc::channel(COMMANDS_QUEUED);

    let mut rooms = shared.rooms.lock();
    if rooms.len() >= shared.settings.most_rooms {
        return Err(CloseReason::TooManyRooms);
    }
    let code = loop {
        let code = Code::random(&mut rng);
        let code = shared.settings.letter.map_or(code, |letter| code.with_first_letter(letter));
        if !rooms.contains_key(&code) {
            break code;
        }
    };
    rooms.insert(code, to_room.clone());
    drop(rooms);

    tokio::spawn(run(Entry { shared: shared.clone(), code, _claim: claim }, commands));
    Ok(to_room)
}

fn secret() -> [u8; 32] {
    let mut secret = [0; 32];
    getrandom::fill(&mut secret).expect("the operating system gives random bytes");
    secret
}

async fn run(entry: Entry, mut commands: mpsc::Receiver<Command>) {
    let shared = &entry.shared;
    let mut room = Room::new(entry.code, shared.settings.ruleset.clone(), secret(), shared.now());
    let mut sockets = HashMap::new();
    let mut stopped = pin!(shared.stopped());
    loop {
        let due_at = room.advance(shared.now());
        carry_out(&mut room, &mut sockets, &entry);
        if room.is_closed() {
            return;
        }
        tokio::select! {
            Some(command) = commands.recv() => match command {
                Command::Join(connection, message, socket) => {
                    sockets.insert(connection, socket);
                    room.join(connection, &message, shared.now());
                }
                Command::Receive(connection, message) => {
                    room.receive(connection, &message, shared.now());
                }
                Command::Disconnect(connection) => {
                    sockets.remove(&connection);
                    room.disconnect(connection, shared.now());
                }
            },
            () = shared.sleep_until(due_at) => {}
            () = &mut stopped => room.close(CloseReason::ServerStopped),
        }
    }
}

fn carry_out(room: &mut Room, sockets: &mut HashMap<u64, ToSocket>, entry: &Entry) {
    for output in room.take_output() {
        match output {
            Output::Send(connection, message) => {
                // The room waits for nobody. A client that is far behind must connect again.
                let is_behind = sockets
                    .get(&connection)
                    .is_some_and(|socket| socket.try_send(message).is_err());
                if is_behind {
                    sockets.remove(&connection);
                    room.disconnect(connection, entry.shared.now());
                }
            }
            Output::Close(connection) => {
                sockets.remove(&connection);
            }
            Output::Log(line) => entry.shared.log(&format!("{}: {line}", entry.code)),
        }
    }
}
