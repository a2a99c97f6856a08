//! One WebSocket, from its first message to its last.

use super::{
    rooms::{self, Command, ToRoom},
    shared::Shared,
    visitors::Claim,
};
use crate::{
    CloseReason,
    allowance::Allowance,
    protocol::{Hello, Notice, encode},
};
use axum::{
    body::Bytes,
    extract::ws::{Message, WebSocket},
};
use std::{sync::Arc, time::Duration};
use tokio::{
    sync::mpsc,
    time::{Instant, MissedTickBehavior, interval_at, timeout},
};

/// The path under `/rooms/` that asks for a new room.
const NEW_ROOM: &str = "new";
const HELLO_WITHIN: Duration = Duration::from_secs(5);
/// A browser answers these pings even for a hidden page, whose own code does not run.
const HEARTBEAT: Duration = Duration::from_secs(5);
/// A socket that neither sends nor takes anything for this long is dead.
const PATIENCE: Duration = Duration::from_secs(15);
const GOODBYE_WITHIN: Duration = Duration::from_secs(1);
/// The most messages that wait for a slow socket.
const MESSAGES_QUEUED: usize = 128;
/// The WebSocket's own pings and pongs, which the room's limit on messages does not see.
const CONTROL_FRAMES: Allowance = Allowance::new(10, Duration::from_secs(1));

/// `path` is what follows `/rooms/`, and `claim` is this connection's.
pub async fn serve(mut socket: WebSocket, shared: Arc<Shared>, path: String, claim: &Claim) {
    if let Err(reason) = converse(&mut socket, &shared, &path, claim).await {
        send(&mut socket, Message::binary(encode(&Notice::Closed(reason)))).await;
    }
    // Closing with something unread would reset the connection, and could lose the last message.
    let goodbye = async {
        send(&mut socket, Message::Close(None)).await;
        while let Some(Ok(_)) = socket.recv().await {}
    };
    let _ = timeout(GOODBYE_WITHIN, goodbye).await;
}

/// An error is a reason that the client has still to be told.
async fn converse(
    socket: &mut WebSocket,
    shared: &Arc<Shared>,
    path: &str,
    claim: &Claim,
) -> Result<(), CloseReason> {
    let hello = match timeout(HELLO_WITHIN, socket.recv()).await {
        Ok(Some(Ok(Message::Binary(hello)))) => hello,
        Ok(Some(_)) => return Err(CloseReason::BadMessage),
        Ok(None) | Err(_) => return Ok(()),
    };
    // The room checks this too, but no room should be made for a client that it would refuse.
    Hello::accept(&hello, &shared.settings.ruleset)?;
    let room = find_room(shared, path, claim)?;

    let connection = shared.new_connection_number();
    let (to_socket, outgoing) = mpsc::channel(MESSAGES_QUEUED);
    let joined = room.send(Command::Join(connection, hello, to_socket)).await;
    joined.map_err(|_| CloseReason::NoSuchRoom)?;
    let result = relay(socket, shared, &room, connection, outgoing).await;
    let _ = room.send(Command::Disconnect(connection)).await;
    result
}

fn find_room(shared: &Arc<Shared>, path: &str, claim: &Claim) -> Result<ToRoom, CloseReason> {
    if path == NEW_ROOM {
        return rooms::make(shared, claim.address());
    }
    let room = path.parse().ok().and_then(|code| shared.rooms.find(code));
    if !claim.may_try_code(room.is_some(), shared.now()) {
        return Err(CloseReason::TooManyWrongCodes);
    }
    room.ok_or(CloseReason::NoSuchRoom)
}

/// Passes messages both ways, until either side ends.
async fn relay(
    socket: &mut WebSocket,
    shared: &Shared,
    room: &ToRoom,
    connection: u64,
    mut outgoing: mpsc::Receiver<Vec<u8>>,
) -> Result<(), CloseReason> {
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut heard_at = Instant::now();
    let mut control_frames = CONTROL_FRAMES;
    loop {
        tokio::select! {
            message = outgoing.recv() => {
                let Some(message) = message else { return Ok(()) };
                if !send(socket, Message::binary(message)).await {
                    return Ok(());
                }
            }
            incoming = socket.recv() => {
                heard_at = Instant::now();
                match incoming {
                    Some(Ok(Message::Binary(message))) => {
                        // If the room has closed, its last words are still to be passed on.
                        let _ = room.send(Command::Receive(connection, message)).await;
                    }
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => {
                        if !control_frames.spend(1, shared.now()) {
                            return Err(CloseReason::TooManyMessages);
                        }
                    }
                    Some(Ok(Message::Text(_)) | Err(_)) => return Err(CloseReason::BadMessage),
                    Some(Ok(Message::Close(_))) | None => return Ok(()),
                }
            }
            _ = heartbeat.tick() => {
                let is_alive = heard_at.elapsed() < PATIENCE;
                if !is_alive || !send(socket, Message::Ping(Bytes::new())).await {
                    return Ok(());
                }
            }
        }
    }
}

/// Says whether it was sent.
async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(())))
}
