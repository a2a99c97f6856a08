//! Accepting connections, and winding them down.

use super::idle::{Idleness, Open};
use super::routes::Routes;
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use std::convert::Infallible;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;

/// How long a connection may be idle, or take over a request's headers.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// How long a stopping server waits for its clients.
const GRACE: Duration = Duration::from_secs(1);
/// With this many connections, idle ones are closed, as they are when there are no files left.
const MOST_CONNECTIONS: usize = 1_024;
/// The time in which new connections read what has arrived, before any is taken for idle.
const TIME_TO_READ: Duration = Duration::from_millis(1);
/// The pause when no connection can be accepted, and none is idle.
const PAUSE: Duration = Duration::from_millis(50);

/// Serves until `stop` is ready, and then lets the answers that are under way finish.
pub(super) async fn serve(
    listener: std::net::TcpListener,
    routes: Routes,
    stop: impl Future,
) -> io::Result<()> {
    let listener = TcpListener::from_std(listener)?;
    let routes = Arc::new(routes);
    let connections = GracefulShutdown::new();
    tokio::select! {
        _ = stop => {}
        () = accept_for_ever(&listener, &routes, &connections) => {}
    }
    drop(listener);
    routes.thinking.stop();
    let _ = tokio::time::timeout(GRACE, connections.shutdown()).await;
    routes.log.write("stopped".into());
    routes.log.flush(GRACE);
    Ok(())
}

async fn accept_for_ever(
    listener: &TcpListener,
    routes: &Arc<Routes>,
    connections: &GracefulShutdown,
) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE_TIMEOUT);
    let mut open = Open::default();
    loop {
        let stream = match listener.accept().await {
            Ok((stream, _)) => stream,
            // That client has gone, and the next may be waiting.
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
            Err(error) => {
                make_room(&mut open, routes, &format!("cannot accept a connection: {error}")).await;
                continue;
            }
        };
        // An answer must not wait for an acknowledgement.
        let _ = stream.set_nodelay(true);
        let idleness = Idleness::from_now();
        let service = service_fn({
            let routes = routes.clone();
            let idleness = idleness.clone();
            move |request| respond(routes.clone(), request, idleness.clone())
        });
        let connection = http.serve_connection(TokioIo::new(stream), service);
        open.add(tokio::spawn(connections.watch(connection)), idleness);
        if open.count() >= MOST_CONNECTIONS {
            make_room(&mut open, routes, &format!("{MOST_CONNECTIONS} connections are open")).await;
        }
    }
}

async fn respond(
    routes: Arc<Routes>,
    request: Request<Incoming>,
    idleness: Idleness,
) -> Result<Response<Full<Bytes>>, Infallible> {
    Ok(routes.respond(request, &idleness).await)
}

async fn make_room(open: &mut Open, routes: &Routes, cause: &str) {
    tokio::time::sleep(TIME_TO_READ).await;
    let closed = open.close_idle().await;
    routes.log.write(format!("{cause}; idle ones closed: {closed}"));
    if closed == 0 {
        tokio::time::sleep(PAUSE).await;
    }
}

/// A future that is ready on Ctrl-C or `SIGTERM`. It listens from this call on, and not only
/// from its first poll.
#[cfg(unix)]
pub(super) fn interrupted() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// A future that is ready on Ctrl-C.
#[cfg(not(unix))]
pub(super) fn interrupted() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}
