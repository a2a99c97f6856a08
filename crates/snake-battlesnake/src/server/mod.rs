//! An HTTP server for a player. One thread does all the waiting, and each move is thought about
//! on a thread of its own.

mod connections;
mod deadline;
mod idle;
mod log;
mod margins;
mod routes;
mod thinking;

pub use deadline::Deadline;

use crate::Turn;
use log::Log;
use routes::Routes;
use serde_json::{Map, Value};
use snake_bot::Player;
use snake_core::Input;
use std::io::Write;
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
    margin: Option<Duration>,
    info: Map<String, Value>,
    logs: bool,
}

impl Server {
    /// The margin unless one is set. It grows for a game whose link turns out to be slow.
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
        Self::with_shout(move |turn, deadline| (choose(turn, deadline), String::new()))
    }

    /// As [`with_deadline`](Self::with_deadline), for a function that also gives a shout. The
    /// other snakes see that on the next turn. It is cut to 256 characters, and may be empty.
    ///
    /// ```no_run
    /// use snake_battlesnake::Server;
    /// use snake_bot::Search;
    ///
    /// let server = Server::with_shout(|turn, deadline| {
    ///     let stop = || deadline.has_passed();
    ///     let decision = Search::new(u64::MAX).choose_until(&turn.game, turn.you, stop);
    ///     (decision.input, format!("depth {}", decision.depth))
    /// });
    /// server.run("127.0.0.1:8000")?;
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn with_shout(
        choose: impl Fn(&Turn, &Deadline) -> (Input, String) + Send + Sync + 'static,
    ) -> Self {
        let info = Map::from_iter([("apiversion".into(), "1".into())]);
        Self { bot: Arc::new(choose), margin: None, info, logs: true }
    }

    /// Fixes the part of each request's timeout that is left for the network. 20 ms is plenty on
    /// one machine.
    ///
    /// Without this, the server leaves 100 ms, and more in a game whose `you.latency` shows that
    /// the link needs it.
    #[must_use]
    pub fn margin(self, margin: Duration) -> Self {
        Self { margin: Some(margin), ..self }
    }

    /// Adds a field to the answer to `GET /`: `author`, `color`, `head`, `tail` or `version`.
    #[doc(alias("customizations", "color"))]
    #[must_use]
    pub fn info(mut self, field: &str, value: &str) -> Self {
        self.info.insert(field.into(), value.into());
        self
    }

    /// Turns off the log, which is a line on standard error for each request.
    /// [`run`](Self::run) still says where it listens.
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
            self.announce(listener.local_addr()?);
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
        if self.logs {
            self.announce(address);
        }
        let (stop, stopped) = oneshot::channel();
        let serving = connections::serve(listener, self.into_routes(), stopped);
        let thread = std::thread::Builder::new().spawn(move || runtime.block_on(serving))?;
        Ok(Running { address, serving: Some(Serving { stop, thread }) })
    }

    /// Errors are ignored, since the server plays whether or not anybody reads this.
    fn announce(&self, address: SocketAddr) {
        let mut stderr = io::stderr();
        let _ = writeln!(stderr, "listening on http://{address}");
        if self.logs && address.ip().is_loopback() && std::env::var_os("PORT").is_some() {
            let hint = "PORT is set, as on a host, but other machines can reach only a server on \
                        0.0.0.0, which `serve` takes as --host 0.0.0.0";
            let _ = writeln!(stderr, "{hint}");
        }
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
