use crate::{
    CloseReason,
    protocol::{Notice, encode},
};

/// What a [`Room`](crate::Room) asks of the program that runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Output {
    /// Send this message on this connection.
    Send(u64, Vec<u8>),
    /// Close this connection, once its messages have been sent.
    Close(u64),
    /// A line for the log. It holds no secret, and no character that steers a terminal.
    Log(String),
}

#[derive(Debug, Default)]
pub(super) struct Outbox(Vec<Output>);

impl Outbox {
    pub fn send(&mut self, connection: u64, notice: &Notice) {
        self.0.push(Output::Send(connection, encode(notice)));
    }

    pub fn close(&mut self, connection: u64, reason: CloseReason) {
        self.send(connection, &Notice::Closed(reason));
        self.0.push(Output::Close(connection));
    }

    pub fn log(&mut self, line: String) {
        self.0.push(Output::Log(line));
    }

    pub fn take(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.0)
    }
}
