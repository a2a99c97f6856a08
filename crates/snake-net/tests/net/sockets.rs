//! Clients on real sockets, as a desktop game runs them.

use snake_net::{Action, Client, Code, Ruleset, Status};
use std::{
    io::{ErrorKind, Read, Write},
    net::{SocketAddr, TcpStream},
    thread::sleep,
    time::{Duration, Instant},
};
use tokio_tungstenite::tungstenite::{self, Error, Message, WebSocket, client::IntoClientRequest};

pub type Headers<'a> = &'a [(&'static str, &'a str)];

/// The socket, or the status with which the server refused it.
pub fn open(server: SocketAddr, path: &str, headers: Headers) -> Result<WebSocket<TcpStream>, u16> {
    let mut request = format!("ws://{server}/{path}").into_client_request().unwrap();
    for (name, value) in headers {
        request.headers_mut().insert(*name, value.parse().unwrap());
    }
    let stream = TcpStream::connect(server).map_err(|_| 0u16)?;
    match tungstenite::client(request, stream) {
        Ok((socket, _)) => Ok(socket),
        Err(tungstenite::HandshakeError::Failure(Error::Http(response))) => {
            Err(response.status().as_u16())
        }
        Err(_) => Err(0),
    }
}

/// The whole response. The path is sent just as it is given.
pub fn get(server: SocketAddr, path: &str) -> String {
    let mut stream = TcpStream::connect(server).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {server}\r\nConnection: close\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

pub struct Remote {
    pub client: Client,
    pub socket: Option<WebSocket<TcpStream>>,
    server: SocketAddr,
    /// What a proxy would say that its address is.
    address: String,
    started: Instant,
}

impl Remote {
    /// Returns once the server has let it in or refused it.
    pub fn join(server: SocketAddr, code: Option<Code>, address: &str) -> Self {
        let client = Client::new(Ruleset::snake(), "Ada", code);
        let address = address.into();
        let mut remote = Self { client, socket: None, server, address, started: Instant::now() };
        run_until([&mut remote], |client| client.lobby().is_some() || is_closed(client));
        remote
    }

    fn frame(&mut self) {
        let now = self.started.elapsed();
        while let Some(socket) = &mut self.socket {
            match socket.read() {
                Ok(Message::Binary(message)) => _ = self.client.receive(&message, now),
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
                Err(_) => {
                    self.socket = None;
                    self.client.closed(now);
                }
            }
        }
        self.client.advance(now);
        for action in self.client.take_actions() {
            match (action, &mut self.socket) {
                (Action::Open(path), _) => self.connect(&path),
                (Action::Send(message), Some(socket)) => _ = socket.send(Message::binary(message)),
                _ => self.socket = None,
            }
        }
    }

    fn connect(&mut self, path: &str) {
        self.socket = open(self.server, path, &[("x-real-ip", &self.address)]).ok();
        match &self.socket {
            Some(socket) => {
                socket.get_ref().set_nonblocking(true).unwrap();
                self.client.opened();
            }
            None => self.client.closed(self.started.elapsed()),
        }
    }
}

pub fn is_closed(client: &Client) -> bool {
    matches!(client.status(), Status::Closed(_))
}

/// Runs frames until every client is done. The long limit only keeps a failure from hanging.
#[track_caller]
pub fn run_until<const N: usize>(mut remotes: [&mut Remote; N], is_done: impl Fn(&Client) -> bool) {
    let limit = Instant::now() + Duration::from_secs(60);
    loop {
        for remote in &mut remotes {
            remote.frame();
        }
        if remotes.iter().all(|remote| is_done(&remote.client)) {
            return;
        }
        assert!(Instant::now() < limit, "it did not happen");
        sleep(Duration::from_millis(2));
    }
}
