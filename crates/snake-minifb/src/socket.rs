//! The WebSocket of online play. It connects on a thread, and after that never blocks a frame.

use snake_app::{App, Request, SocketEvent, SocketRequest};
use std::{
    io,
    net::TcpStream,
    thread::{self, JoinHandle},
};
use tungstenite::{Error, Message, WebSocket, client::connect_with_config, stream::MaybeTlsStream};

/// So that a server which never stops sending cannot freeze the window.
const MOST_MESSAGES_A_FRAME: usize = 256;

type Connection = Box<WebSocket<MaybeTlsStream<TcpStream>>>;

#[derive(Default)]
pub enum Socket {
    #[default]
    Closed,
    Opening(JoinHandle<Result<Connection, Error>>),
    Open(Connection),
}

impl Socket {
    /// Tells the app what has happened since the last call.
    pub fn receive(&mut self, app: &mut App) {
        // Whatever the app has asked for comes first, since that may be to hear no more.
        self.send(app);
        for _ in 0..MOST_MESSAGES_A_FRAME {
            let Some(event) = self.next_event() else { break };
            app.hear(event);
            self.send(app);
        }
    }

    /// Does what the app has asked for. An error is left for the next read to report.
    pub fn send(&mut self, app: &mut App) {
        for request in app.take_requests() {
            let Request::Socket(request) = request else { continue };
            match (request, &mut *self) {
                (SocketRequest::Open(address), _) => {
                    *self = Self::Opening(thread::spawn(move || connect(&address)));
                }
                (SocketRequest::Send(bytes), Self::Open(connection)) => {
                    let _ = connection.send(Message::binary(bytes));
                }
                (SocketRequest::Close, Self::Open(connection)) => {
                    let _ = connection.close(None);
                    *self = Self::Closed;
                }
                (SocketRequest::Close, _) => *self = Self::Closed,
                (SocketRequest::Send(_), _) => {}
            }
        }
    }

    fn next_event(&mut self) -> Option<SocketEvent> {
        let event = match self {
            Self::Closed => Ok(None),
            Self::Opening(_) => self.finish_opening(),
            Self::Open(connection) => read(connection),
        };
        event.unwrap_or_else(|error| {
            *self = Self::Closed;
            Some(SocketEvent::Closed(Some(describe(error))))
        })
    }

    fn finish_opening(&mut self) -> Result<Option<SocketEvent>, Error> {
        match std::mem::take(self) {
            Self::Opening(thread) if thread.is_finished() => {
                *self = Self::Open(thread.join().unwrap_or(Err(Error::ConnectionClosed))?);
                Ok(Some(SocketEvent::Opened))
            }
            unfinished => {
                *self = unfinished;
                Ok(None)
            }
        }
    }
}

fn connect(address: &str) -> Result<Connection, Error> {
    const MOST_REDIRECTS: u8 = 0;
    // rustls panics if a developer's other crates bring a second provider and none is chosen.
    #[cfg(feature = "tls")]
    #[allow(
        deprecated,
        reason = "ring has no post-quantum keys, but the other provider is far slower to build"
    )]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let (connection, _response) = connect_with_config(address, None, MOST_REDIRECTS)?;
    match connection.get_ref() {
        MaybeTlsStream::Plain(stream) => stream.set_nonblocking(true)?,
        #[cfg(feature = "tls")]
        MaybeTlsStream::Rustls(stream) => stream.get_ref().set_nonblocking(true)?,
        _ => return Err(io::Error::from(io::ErrorKind::Unsupported).into()),
    }
    Ok(Box::new(connection))
}

/// The library answers pings by itself.
fn read(connection: &mut Connection) -> Result<Option<SocketEvent>, Error> {
    match connection.read() {
        Ok(Message::Binary(bytes)) => Ok(Some(SocketEvent::Received(bytes.into()))),
        Ok(_) => Ok(None),
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::WouldBlock => Ok(None),
        Err(error) => Err(error),
    }
}

/// Leaves out the library's own prefixes, which mean nothing to a player.
fn describe(error: Error) -> String {
    match error {
        Error::Io(error) => error.to_string(),
        Error::Url(error) => error.to_string(),
        other => other.to_string(),
    }
}
