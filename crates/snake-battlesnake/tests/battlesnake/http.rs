//! As little of an HTTP client as will do.

use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

pub struct Client(BufReader<TcpStream>);

impl Client {
    pub fn connect(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        // So that a server that never answers fails a test, and does not hang it.
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn send(&mut self, text: &str) {
        self.0.get_mut().write_all(text.as_bytes()).unwrap();
    }

    pub fn send_post(&mut self, path: &str, body: &str) {
        let length = body.len();
        let head = format!("POST {path} HTTP/1.1\r\nHost: a\r\nContent-Length: {length}");
        self.send(&format!("{head}\r\n\r\n{body}"));
    }

    /// Reads an answer, and gives its status and its body.
    pub fn receive(&mut self) -> (u16, Value) {
        let head = (&mut self.0).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let head = Vec::from_iter(head);
        let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
        let mut body = vec![0; length.parse().unwrap()];
        self.0.read_exact(&mut body).unwrap();
        let status = head[0].split(' ').nth(1).unwrap();
        (status.parse().unwrap(), serde_json::from_slice(&body).unwrap())
    }

    pub fn post(&mut self, path: &str, body: &str) -> (u16, Value) {
        self.send_post(path, body);
        self.receive()
    }
}
