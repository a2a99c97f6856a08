//! A server on loopback that gives any answer, and keeps the requests that it got.

use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

/// What the mock does with a `/move`.
pub enum Behaviour {
    /// Sends these bytes, which need not be HTTP, and hangs up.
    Send(String),
    /// Says nothing until the client hangs up.
    Hang,
}

pub fn with_status(status: &str, body: &str) -> Behaviour {
    let length = body.len();
    let head = format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {length}");
    Behaviour::Send(format!("{head}\r\n\r\n{body}"))
}

pub fn ok(body: &str) -> Behaviour {
    with_status("200 OK", body)
}

#[derive(Clone)]
pub struct Received {
    pub path: String,
    pub request: Value,
}

pub struct Mock {
    pub address: SocketAddr,
    received: Arc<Mutex<Vec<Received>>>,
}

impl Mock {
    /// It serves until the tests end.
    pub fn spawn(behave: impl Fn(&Value) -> Behaviour + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock = Self { address: listener.local_addr().unwrap(), received: Arc::default() };
        let all_received = mock.received.clone();
        thread::spawn(move || {
            for mut stream in listener.incoming().map(Result::unwrap) {
                let Some(received) = receive(&stream) else { continue };
                let is_move = received.path.contains("/move");
                let behaviour = if is_move { behave(&received.request) } else { ok("") };
                all_received.lock().unwrap().push(received);
                let _ = match behaviour {
                    Behaviour::Send(answer) => stream.write_all(answer.as_bytes()),
                    Behaviour::Hang => stream.read_to_end(&mut Vec::new()).map(drop),
                };
            }
        });
        mock
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn received(&self) -> Vec<Received> {
        self.received.lock().unwrap().clone()
    }
}

fn receive(stream: &TcpStream) -> Option<Received> {
    let mut reader = BufReader::new(stream);
    let head = (&mut reader).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let head = Vec::from_iter(head);
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: "))?;
    let mut body = vec![0; length.parse().ok()?];
    reader.read_exact(&mut body).ok()?;
    let path = head[0].split(' ').nth(1)?.into();
    Some(Received { path, request: serde_json::from_slice(&body).ok()? })
}
