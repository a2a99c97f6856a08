//! Accepting connections within the limits, and winding them down.

use super::{
    routes::router,
    shared::Shared,
    visitors::{Claim, Resource},
};
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use std::{net::IpAddr, sync::Arc, time::Duration};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{sleep, timeout},
};

/// How long a connection may be idle, or take over a request's headers.
const HEADERS_WITHIN: Duration = Duration::from_secs(10);
const LARGEST_HEADERS: usize = 16 << 10;
/// How long a connection may last if it becomes no WebSocket.
const LONGEST_VISIT: Duration = Duration::from_secs(300);
/// How long a stopping server waits for its last words to be sent.
const GRACE: Duration = Duration::from_secs(2);
/// The pause when no connection can be accepted, as when the process has no files left.
const PAUSE: Duration = Duration::from_millis(50);
const FORGET_EVERY: Duration = Duration::from_secs(10);

/// A connection's share of the limits, which lasts as long as this does.
pub struct Peer {
    /// Behind a proxy there is none, since only a request tells whose connection it is.
    pub claim: Option<Arc<Claim>>,
    _permit: OwnedSemaphorePermit,
}

pub async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let most_connections = shared.settings.most_connections();
    let permits = Arc::new(Semaphore::new(most_connections as usize));
    tokio::select! {
        () = shared.stopped() => {}
        () = accept_for_ever(&listener, &shared, &permits) => {}
        () = forget_visitors_for_ever(&shared) => {}
    }
    drop(listener);
    let all_have_closed = permits.acquire_many(most_connections);
    let _ = timeout(GRACE, all_have_closed).await;
    shared.log("stopped");
}

async fn accept_for_ever(listener: &TcpListener, shared: &Arc<Shared>, permits: &Arc<Semaphore>) {
    let router = router(shared);
    loop {
        match listener.accept().await {
            Ok((stream, address)) => {
                // Past a limit, the stream is dropped before anything is read from it.
                if let Some(peer) = admit(shared, permits, address.ip()) {
                    let router = router.clone().layer(Extension(Arc::new(peer)));
                    tokio::spawn(answer(stream, router, shared.clone()));
                }
            }
            Err(error) => {
                shared.log(&format!("cannot accept a connection: {error}"));
                sleep(PAUSE).await;
            }
        }
    }
}

fn admit(shared: &Shared, permits: &Arc<Semaphore>, address: IpAddr) -> Option<Peer> {
    let permit = permits.clone().try_acquire_owned().ok()?;
    let claim = if shared.settings.is_behind_proxy {
        None
    } else {
        Some(Arc::new(shared.visitors.claim(address, Resource::Connection)?))
    };
    Some(Peer { claim, _permit: permit })
}

async fn answer(stream: TcpStream, router: Router, shared: Arc<Shared>) {
    // A turn must not wait for an acknowledgement.
    let _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADERS_WITHIN)
        .max_buf_size(LARGEST_HEADERS)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
        .with_upgrades();
    // It also ends when it becomes a WebSocket, which another task then serves.
    tokio::select! {
        _ = timeout(LONGEST_VISIT, connection) => {}
        () = shared.stopped() => {}
    }
}

async fn forget_visitors_for_ever(shared: &Shared) {
    loop {
        sleep(FORGET_EVERY).await;
        shared.visitors.forget_idle(shared.now());
    }
}
