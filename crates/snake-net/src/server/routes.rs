//! The server's routes: its health, its rooms and its site.

use super::{accept::Peer, shared::Shared, socket, visitors::Resource};
use crate::{limits::LARGEST_MESSAGE, protocol::VERSION};
use axum::{
    Extension, Router,
    extract::{Path, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
use std::{net::IpAddr, sync::Arc};
use tower_http::services::ServeDir;

/// Messages are a few bytes long, and the library's default would take 128 KiB for each socket.
const READ_BUFFER: usize = 512;
/// Where a proxy puts the address of its client.
const REAL_IP: &str = "x-real-ip";

pub fn router(shared: &Arc<Shared>) -> Router {
    let routes = Router::new().route("/health", get(health)).route("/rooms/{code}", get(room));
    let routes = match &shared.settings.site {
        Some(folder) => routes.fallback_service(ServeDir::new(folder)),
        None => routes.fallback((StatusCode::NOT_FOUND, "this server has rooms, and no site\n")),
    };
    routes.layer(map_response(add_headers)).with_state(shared.clone())
}

async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    // A browser must ask before it uses a cached file, or it could mix the files of two builds.
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

async fn health(State(shared): State<Arc<Shared>>) -> Response {
    let rooms = shared.rooms.count();
    let body = format!(r#"{{"status":"ok","protocol":{VERSION},"rooms":{rooms}}}"#);
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}

async fn room(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<Arc<Peer>>,
    Path(path): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, (StatusCode, &'static str)> {
    if !is_own_origin(&headers) {
        return Err((StatusCode::FORBIDDEN, "a page may join rooms only on its own server\n"));
    }
    let claim = match &peer.claim {
        Some(claim) => claim.clone(),
        None => {
            let address = forwarded_address(&headers)
                .ok_or((StatusCode::BAD_REQUEST, "the proxy must set X-Real-IP\n"))?;
            let claim = shared.visitors.claim(address, Resource::Connection);
            Arc::new(claim.ok_or((StatusCode::TOO_MANY_REQUESTS, "too many connections\n"))?)
        }
    };
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .max_frame_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE);
    Ok(upgrade.on_upgrade(move |socket| async move {
        socket::serve(socket, shared, path, &claim).await;
        // The connection has counted toward the server's limit until now.
        drop(peer);
    }))
}

/// A browser names the site of the page that opens a socket. Other programs send no `Origin`.
fn is_own_origin(headers: &HeaderMap) -> bool {
    let text_of = |name| headers.get(name).and_then(|value| value.to_str().ok());
    if !headers.contains_key(header::ORIGIN) {
        return true;
    }
    let origin = text_of(header::ORIGIN).and_then(|origin| origin.split_once("://"));
    match (origin, text_of(header::HOST)) {
        (Some((_scheme, site)), Some(host)) => site.eq_ignore_ascii_case(host),
        _ => false,
    }
}

fn forwarded_address(headers: &HeaderMap) -> Option<IpAddr> {
    headers.get(REAL_IP)?.to_str().ok()?.parse().ok()
}
