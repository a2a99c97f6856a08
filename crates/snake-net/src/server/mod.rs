//! Rooms on WebSockets, and a site on HTTP.

mod accept;
mod greeting;
mod rooms;
mod routes;
mod shared;
mod site;
mod socket;
mod visitors;

use crate::{Ruleset, code::LETTERS, limits::MOST_PLAYERS};
use shared::Shared;
use signal_hook::consts::{SIGINT, SIGTERM};
use std::{
    io::{self, Write},
    net::{SocketAddr, TcpListener, ToSocketAddrs},
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::Duration,
};
use tokio::sync::watch;

const USUAL_ROOMS: usize = 1_000;
/// Far fewer than there are codes, so that a free one is soon found and a used one is hard to guess.
const MOST_ROOMS: usize = 100_000;
/// Connections beyond those of the rooms, for the site.
const SPARE_CONNECTIONS: usize = 256;
const LOOK_FOR_SIGNALS_EVERY: Duration = Duration::from_millis(50);

/// A server of rooms, and of the site that plays in them. It keeps nothing on disk.
///
/// ```no_run
/// use snake_net::{Ruleset, Server};
///
/// Server::new(Ruleset::snake()).site("site").run("127.0.0.1:8080")?;
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Server {
    ruleset: Ruleset,
    site: Option<PathBuf>,
    most_rooms: usize,
    letter: Option<char>,
    is_behind_proxy: bool,
    is_quiet: bool,
}

impl Server {
    /// A server whose rooms play this game.
    pub fn new(ruleset: Ruleset) -> Self {
        Self {
            ruleset,
            site: None,
            most_rooms: USUAL_ROOMS,
            letter: None,
            is_behind_proxy: false,
            is_quiet: false,
        }
    }

    /// Also serves the files of this folder, which must have an `index.html`.
    pub fn site(self, folder: impl Into<PathBuf>) -> Self {
        Self { site: Some(folder.into()), ..self }
    }

    /// Takes up to this many rooms at once, from 1 to 100,000. The default is 1,000.
    pub fn most_rooms(self, rooms: usize) -> Self {
        Self { most_rooms: rooms, ..self }
    }

    /// Begins every room's code with this letter, so that a proxy can tell which server has a room.
    pub fn letter(self, letter: char) -> Self {
        Self { letter: Some(letter.to_ascii_uppercase()), ..self }
    }

    /// Takes each client's address from the header `X-Real-IP`, for the limits on an address.
    ///
    /// Use it only where nothing but your proxy can reach the server, since anybody can send that.
    pub fn behind_proxy(self) -> Self {
        Self { is_behind_proxy: true, ..self }
    }

    /// Turns off the log on standard error. [`run`](Self::run) still says where it listens.
    pub fn quiet(self) -> Self {
        Self { is_quiet: true, ..self }
    }

    /// Serves until Ctrl-C or `SIGTERM`. It then tells the players, and returns.
    ///
    /// It raises the process's limit on open files to what its connections need.
    ///
    /// # Errors
    ///
    /// As [`spawn`](Self::spawn).
    pub fn run(self, address: impl ToSocketAddrs) -> io::Result<()> {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, is_interrupted.clone())?;
        }
        self.check()?;
        // A connection that is being sent a file has that open too.
        rlimit::increase_nofile_limit(2 * u64::from(self.most_connections()))?;

        let running = self.spawn(address)?;
        let _ = writeln!(io::stderr(), "{}", greeting::greeting(running.address()));
        while !is_interrupted.load(Ordering::Relaxed) {
            thread::sleep(LOOK_FOR_SIGNALS_EVERY);
        }
        Ok(())
    }

    /// Serves in the background until the result is dropped. Port 0 takes any free port.
    ///
    /// # Errors
    ///
    /// If a setting is out of range, the site has no `index.html` or has a symbolic link that
    /// leaves it, or it cannot listen on the address.
    pub fn spawn(self, address: impl ToSocketAddrs) -> io::Result<Running> {
        self.check()?;
        let listener = TcpListener::bind(address)
            .map_err(|error| io::Error::new(error.kind(), format!("cannot listen: {error}")))?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;

        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        let listener = {
            let _inside_runtime = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };

        let (stop, stopped) = watch::channel(());
        let serving = accept::serve(listener, Arc::new(Shared::new(self, stopped)));
        let thread = thread::Builder::new().spawn(move || runtime.block_on(serving))?;
        Ok(Running { address, stop: Some(stop), thread: Some(thread) })
    }

    fn check(&self) -> io::Result<()> {
        if !(1..=MOST_ROOMS).contains(&self.most_rooms) {
            return Err(io::Error::other(format!("a server takes 1 to {MOST_ROOMS} rooms")));
        }
        if self.letter.is_some_and(|letter| !LETTERS.contains(letter)) {
            return Err(io::Error::other(format!("a code's letter is one of {LETTERS}")));
        }
        self.site.as_deref().map_or(Ok(()), site::check)
    }

    fn most_connections(&self) -> u32 {
        (self.most_rooms * MOST_PLAYERS + SPARE_CONNECTIONS) as u32
    }
}

/// A [`Server`] that runs in the background. Dropping this tells the players, and stops it.
#[derive(Debug)]
#[must_use = "the server stops when this is dropped"]
pub struct Running {
    address: SocketAddr,
    stop: Option<watch::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Running {
    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        drop(self.stop.take());
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
