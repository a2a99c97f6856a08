//! The server's log. A terminal that is slow or paused loses lines, and delays no answer.

use std::io::Write;
use std::sync::mpsc::{Sender, SyncSender, channel, sync_channel};
use std::time::Duration;

/// The most lines that wait to be written.
const BACKLOG: usize = 1_024;

enum Message {
    Line(String),
    /// Answered once all before it is written.
    Flush(Sender<()>),
}

pub(super) struct Log(Option<SyncSender<Message>>);

impl Log {
    pub fn new(is_on: bool) -> Self {
        Self(is_on.then(|| {
            let (sender, messages) = sync_channel(BACKLOG);
            std::thread::spawn(move || {
                for message in messages {
                    match message {
                        Message::Line(line) => drop(writeln!(std::io::stderr(), "{line}")),
                        Message::Flush(done) => drop(done.send(())),
                    }
                }
            });
            sender
        }))
    }

    pub fn write(&self, line: String) {
        self.send(Message::Line(line));
    }

    pub fn flush(&self, patience: Duration) {
        let (done, written) = channel();
        self.send(Message::Flush(done));
        let _ = written.recv_timeout(patience);
    }

    fn send(&self, message: Message) {
        if let Some(sender) = &self.0 {
            let _ = sender.try_send(message);
        }
    }
}
