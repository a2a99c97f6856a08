//! What all of a server's tasks share.

use super::{Server, rooms::Directory, visitors::Visitors};
use std::{
    io::{self, Write},
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};
use tokio::{sync::watch, time::Instant};

pub struct Shared {
    pub settings: Server,
    pub rooms: Directory,
    pub visitors: Visitors,
    stop: watch::Receiver<()>,
    started: Instant,
    sockets_opened: AtomicU64,
}

impl Shared {
    /// The server stops when the sender of `stop` is dropped.
    pub fn new(settings: Server, stop: watch::Receiver<()>) -> Self {
        Self {
            settings,
            rooms: Directory::default(),
            visitors: Visitors::default(),
            stop,
            started: Instant::now(),
            sockets_opened: AtomicU64::new(0),
        }
    }

    /// The clock that the rooms use.
    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub async fn sleep_until(&self, time: Duration) {
        tokio::time::sleep_until(self.started + time).await;
    }

    pub async fn stopped(&self) {
        // Nothing is ever sent, so this returns only once the sender has gone.
        let _ = self.stop.clone().changed().await;
    }

    pub fn new_connection_number(&self) -> u64 {
        self.sockets_opened.fetch_add(1, Ordering::Relaxed)
    }

    /// Errors are ignored, since the server plays whether or not anybody reads its log.
    pub fn log(&self, line: &str) {
        if !self.settings.is_quiet {
            let _ = writeln!(io::stderr(), "{line}");
        }
    }
}
