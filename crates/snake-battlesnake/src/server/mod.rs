//! An HTTP server for a player. One thread does all the waiting, and each move is thought about
//! on a thread of its own.

mod connections;
mod deadline;
mod log;
mod routes;
mod thinking;

pub use deadline::Deadline;

use crate::Turn;
use log::Log;
use routes::Routes;
use serde_json::{Map, Value};
use snake_bot::Player;
use snake_core::Input;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;
use std::{fmt, io};
use thinking::{Bot, Thinking};
use tokio::runtime::Runtime;
use tokio::sync::oneshot;

/// A Battlesnake server, which plays any number of games at once.
///
/// It always answers in time. If the player is late or panics, or its move is certainly fatal and
/// another is not, the server answers for it.
///
/// ```no_run
/// use snake_battlesnake::Server;
/// use snake_bot::{Opponent, Strength};
///
/// Server::new(|| Opponent::new(Strength::Hard)).info("color", "#3fb950").run("127.0.0.1:8000")?;
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Server {
    bot: Bot,
    margin: Duration,
    info: Map<String, Value>,
    logs: bool,
}

impl Server {
    /// The margin unless one is set.
    pub const DEFAULT_MARGIN: Duration = Duration::from_millis(100);

    /// Serves a player. It makes a new one for each move, so it keeps nothing for a game.
    pub fn new<P: Player>(player: impl Fn() -> P + Send + Sync + 'static) -> Self {
        Self::with_deadline(move |turn, _| player().choose(&turn.game, turn.you))
    }

    /// Serves a function that is told when to stop thinking.
    ///
    /// ```no_run
    /// use snake_battlesnake::Server;
    /// use snake_bot::Search;
    ///
    /// let server = Server::with_deadline(|turn, deadline| {
    ///     Search::new(u64::MAX).choose_until(&turn.game, turn.you, || deadline.has_passed()).input
    /// });
    /// server.run("127.0.0.1:8000")?;
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn with_deadline(
        choose: impl Fn(&Turn, &Deadline) -> Input + Send + Sync + 'static,
    ) -> Self {
        let info = Map::from_iter([("apiversion".into(), "1".into())]);
        Self { bot: Arc::new(choose), margin: Self::DEFAULT_MARGIN, info, logs: true }
    }

    /// Sets the part of each request's timeout that is left for the network. The default of 100 ms
    /// suits a server near the engine, and 20 ms is plenty on one machine.
    #[must_use]
    pub fn margin(self, margin: Duration) -> Self {
        Self { margin, ..self }
    }

    /// Adds a field to the answer to `GET /`: `author`, `color`, `head`, `tail` or `version`.
    #[must_use]
    pub fn info(mut self, field: &str, value: &str) -> Self {
        self.info.insert(field.into(), value.into());
        self
    }

    /// Turns off the log, which is a line on standard error for each request.
    #[must_use]
    pub fn quiet(self) -> Self {
        Self { logs: false, ..self }
    }

    /// Serves until Ctrl-C or, on Unix, `SIGTERM`. It then answers the moves that it was thinking
    /// about, and returns.
    ///
    /// # Errors
    ///
    /// If it cannot listen on the address.
    pub fn run(self, address: impl ToSocketAddrs) -> io::Result<()> {
        let runtime = runtime()?;
        let listener = listen(address)?;
        runtime.block_on(async {
            let interrupted = connections::interrupted()?;
            connections::serve(listener, self.into_routes(), interrupted).await
        })
    }

    /// Serves in the background until the result is dropped. Port 0 takes any free port.
    ///
    /// # Errors
    ///
    /// If it cannot listen on the address.
    pub fn spawn(self, address: impl ToSocketAddrs) -> io::Result<Running> {
        let runtime = runtime()?;
        let listener = listen(address)?;
        let address = listener.local_addr()?;
        let (stop, stopped) = oneshot::channel();
        let serving = connections::serve(listener, self.into_routes(), stopped);
        let thread = std::thread::Builder::new().spawn(move || runtime.block_on(serving))?;
        Ok(Running { address, serving: Some(Serving { stop, thread }) })
    }

    fn into_routes(self) -> Routes {
        let info = Value::Object(self.info).to_string();
        Routes { info, thinking: Thinking::new(self.bot, self.margin), log: Log::new(self.logs) }
    }
}

fn runtime() -> io::Result<Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

fn listen(address: impl ToSocketAddrs) -> io::Result<TcpListener> {
    let addresses = Vec::from_iter(address.to_socket_addrs()?);
    let listener = TcpListener::bind(&addresses[..]).map_err(|error| {
        let tried = Vec::from_iter(addresses.iter().map(SocketAddr::to_string)).join(" or ");
        io::Error::new(error.kind(), format!("cannot listen on {tried}: {error}"))
    })?;
    listener.set_nonblocking(true)?;
    Ok(listener)
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("margin", &self.margin).finish_non_exhaustive()
    }
}

/// A [`Server`] that runs in the background, and stops when this is dropped.
#[derive(Debug)]
#[must_use = "the server stops when this is dropped"]
pub struct Running {
    address: SocketAddr,
    /// It is `None` only while this is being dropped.
    serving: Option<Serving>,
}

#[derive(Debug)]
struct Serving {
    /// Dropping it tells the server to stop.
    stop: oneshot::Sender<()>,
    thread: JoinHandle<io::Result<()>>,
}

impl Running {
    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let Some(Serving { stop, thread }) = self.serving.take() else { return };
        drop(stop);
        let _ = thread.join();
    }
}
