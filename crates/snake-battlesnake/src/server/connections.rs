//! Accepting connections, and winding them down.

use super::routes::Routes;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;

/// How long a connection may be idle, or take over a request's headers.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// How long a stopping server waits for its clients.
const GRACE: Duration = Duration::from_secs(1);
/// The pause after a connection could not be accepted, as when there are no files left.
const PAUSE: Duration = Duration::from_millis(50);

/// Serves until `stop` is ready, and then lets the answers that are under way finish.
pub(super) async fn serve(
    listener: std::net::TcpListener,
    routes: Routes,
    stop: impl Future,
) -> io::Result<()> {
    let listener = TcpListener::from_std(listener)?;
    let routes = Arc::new(routes);
    routes.log.write(format!("listening on http://{}", listener.local_addr()?));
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
    loop {
        let stream = match listener.accept().await {
            Ok((stream, _)) => stream,
            Err(error) => {
                routes.log.write(format!("cannot accept a connection: {error}"));
                tokio::time::sleep(PAUSE).await;
                continue;
            }
        };
        // An answer must not wait for an acknowledgement.
        let _ = stream.set_nodelay(true);
        let routes = routes.clone();
        let service = service_fn(move |request| {
            let routes = routes.clone();
            async move { Ok::<_, Infallible>(routes.respond(request).await) }
        });
        let connection = http.serve_connection(TokioIo::new(stream), service);
        tokio::spawn(connections.watch(connection));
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
