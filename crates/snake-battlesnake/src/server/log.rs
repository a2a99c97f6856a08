//! The server's log. A terminal that is slow or paused loses lines, and delays no answer.

use std::io::Write;
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
use std::time::Duration;

/// The most lines that wait to be written.
const BACKLOG: usize = 1_024;

enum Message {
    Line(String),
    /// The writer answers this once it has written all that came before.
    Flush(Sender<()>),
}

/// The way to the thread that writes, or `None` if the log is off.
pub(super) struct Log(Option<SyncSender<Message>>);

impl Log {
    pub fn new(is_on: bool) -> Self {
        if !is_on {
            return Self(None);
        }
        let (sender, messages) = sync_channel(BACKLOG);
        std::thread::spawn(move || write_all(messages));
        Self(Some(sender))
    }

    pub fn write(&self, line: String) {
        self.send(Message::Line(line));
    }

    /// Waits until every line so far is written, or until the timeout.
    pub fn flush(&self, timeout: Duration) {
        let (done, written) = channel();
        self.send(Message::Flush(done));
        let _ = written.recv_timeout(timeout);
    }

    fn send(&self, message: Message) {
        if let Some(sender) = &self.0 {
            let _ = sender.try_send(message);
        }
    }
}

/// Errors are ignored, since the server plays on whether or not anybody reads its log.
fn write_all(messages: Receiver<Message>) {
    for message in messages {
        match message {
            Message::Line(line) => {
                let _ = writeln!(std::io::stderr(), "{line}");
            }
            Message::Flush(done) => {
                let _ = done.send(());
            }
        }
    }
}
