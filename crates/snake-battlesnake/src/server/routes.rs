//! The protocol's four requests.

use super::log::Log;
use super::thinking::{Lapse, Thinking};
use crate::quote::quoted;
use crate::{MAX_REQUEST_BYTES, RequestError, Turn, answer};
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use serde::de::IgnoredAny;
use snake_bot::{Opponent, Player, Strength};
use snake_core::Direction;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How long a client may take over a request's body.
const BODY_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct Routes {
    /// The answer to `GET /`.
    pub info: String,
    pub thinking: Thinking,
    pub log: Log,
}

struct Refusal(StatusCode, String);

impl From<RequestError> for Refusal {
    fn from(error: RequestError) -> Self {
        let too_long = error == RequestError::TooLong;
        let status = if too_long { StatusCode::PAYLOAD_TOO_LARGE } else { StatusCode::BAD_REQUEST };
        Self(status, error.to_string())
    }
}

impl Routes {
    pub async fn respond(&self, request: Request<Incoming>) -> Response<Full<Bytes>> {
        let arrived = Instant::now();
        let (head, body) = request.into_parts();
        let path = head.uri.path();
        let answer = match (&head.method, path) {
            (&Method::GET | &Method::HEAD, "/") => Ok(self.info.clone()),
            (&Method::POST, "/move") => self.choose(body, arrived).await,
            (&Method::POST, "/start" | "/end") => self.note(&path[1..], body).await,
            _ => {
                let routes = "the routes are GET /, POST /start, POST /move and POST /end";
                Err(Refusal(StatusCode::NOT_FOUND, routes.into()))
            }
        };
        let (status, json) = answer.map(|json| (StatusCode::OK, json)).unwrap_or_else(|refusal| {
            let Refusal(status, cause) = refusal;
            self.log.write(format!("refused {} with {}: {cause}", quoted(path), status.as_u16()));
            (status, serde_json::json!({ "error": cause }).to_string())
        });
        let mut response = Response::new(Full::from(json));
        *response.status_mut() = status;
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
        response
    }

    async fn choose(&self, body: Incoming, arrived: Instant) -> Result<String, Refusal> {
        let (turn, fallback) = aside(read(body).await?, with_fallback).await??;
        let is_absent = turn.game.snake(turn.you).is_none_or(|you| !you.is_alive());
        let turn = Arc::new(turn);
        let (direction, remark) = match self.thinking.choose(turn.clone(), arrived).await {
            Ok(direction) if is_absent => (direction, ", though it is not on the board".into()),
            Ok(direction) => (direction, String::new()),
            Err(lapse @ Lapse::Fatal(direction)) => (direction, format!(", since {lapse}")),
            Err(lapse) => (fallback, format!(", since {lapse}")),
        };
        let (name, took) = (quoted(&turn.entrants[turn.you.index()].name), arrived.elapsed());
        let shouts = (turn.entrants.iter().filter(|entrant| !entrant.shout.is_empty()).take(4))
            .map(|entrant| {
                format!("; {} shouts {}", quoted(&entrant.name), quoted(&entrant.shout))
            });
        self.log.write(format!(
            "game {} turn {}: {name} goes {direction} after {} of {} ms{remark}{}",
            quoted(&turn.game_id),
            turn.game.tick(),
            took.as_millis(),
            turn.timeout.as_millis(),
            String::from_iter(shouts)
        ));
        Ok(answer(direction))
    }

    /// The start and the end of a game change nothing, so any JSON will do.
    async fn note(&self, event: &str, body: Incoming) -> Result<String, Refusal> {
        let read_leniently = |json: &[u8]| match Turn::from_json(json) {
            Ok(turn) => Ok(Some(turn)),
            Err(_) if json.is_empty() || serde_json::from_slice::<IgnoredAny>(json).is_ok() => {
                Ok(None)
            }
            Err(error) => Err(error),
        };
        if let Some(turn) = aside(read(body).await?, read_leniently).await?? {
            let name = quoted(&turn.entrants[turn.you.index()].name);
            self.log.write(format!("game {} {event}s for {name}", quoted(&turn.game_id)));
        }
        Ok("{}".into())
    }
}

/// The turn, and a quick move in case the player gives none.
fn with_fallback(json: &[u8]) -> Result<(Turn, Direction), RequestError> {
    let turn = Turn::from_json(json)?;
    let fallback = turn.vetted(Opponent::new(Strength::Medium).choose(&turn.game, turn.you));
    Ok((turn, fallback))
}

async fn read(body: Incoming) -> Result<Bytes, Refusal> {
    if body.size_hint().lower() > MAX_REQUEST_BYTES as u64 {
        return Err(RequestError::TooLong.into());
    }
    match tokio::time::timeout(BODY_TIMEOUT, Limited::new(body, MAX_REQUEST_BYTES).collect()).await
    {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(RequestError::TooLong.into()),
        Ok(Err(error)) => Err(Refusal(StatusCode::BAD_REQUEST, error.to_string())),
        Err(_) => {
            let cause = format!("the body took more than {} s", BODY_TIMEOUT.as_secs());
            Err(Refusal(StatusCode::REQUEST_TIMEOUT, cause))
        }
    }
}

/// Reads a body on another thread, so that a large one delays no other answer.
async fn aside<T: Send + 'static>(body: Bytes, read: fn(&[u8]) -> T) -> Result<T, Refusal> {
    let read = tokio::task::spawn_blocking(move || read(&body)).await;
    read.map_err(|_| Refusal(StatusCode::INTERNAL_SERVER_ERROR, "the request was not read".into()))
}
