//! The protocol's four requests.

use super::idle::Idleness;
use super::log::Log;
use super::thinking::{Lapse, Thinking, Thought};
use crate::quote::quoted;
use crate::{MAX_REQUEST_BYTES, RequestError, Turn, answer_with_shout};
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
/// The most shouts in one line of the log.
const MOST_SHOUTS: usize = 4;

pub(super) struct Routes {
    /// The answer to `GET /`.
    pub info: String,
    pub thinking: Thinking,
    pub log: Log,
}

enum Route {
    Info,
    Start,
    Move,
    End,
}

impl Route {
    /// The engine appends a route to the URL that it was given, which may have a path or end in a
    /// slash. So only the last part counts.
    fn of(path: &str) -> Self {
        match path.rsplit('/').find(|part| !part.is_empty()) {
            Some("start") => Self::Start,
            Some("move") => Self::Move,
            Some("end") => Self::End,
            _ => Self::Info,
        }
    }
}

/// An answer other than 200.
struct Refusal {
    status: StatusCode,
    cause: String,
}

impl From<RequestError> for Refusal {
    fn from(error: RequestError) -> Self {
        let too_long = error == RequestError::TooLong;
        let status = if too_long { StatusCode::PAYLOAD_TOO_LARGE } else { StatusCode::BAD_REQUEST };
        Self { status, cause: error.to_string() }
    }
}

impl Routes {
    pub async fn respond(
        &self,
        request: Request<Incoming>,
        idleness: &Idleness,
    ) -> Response<Full<Bytes>> {
        let arrived = Instant::now();
        let (head, body) = request.into_parts();
        let path = head.uri.path();
        let answer = match (&head.method, Route::of(path)) {
            (&Method::GET | &Method::HEAD, Route::Info) => Ok(self.info.clone()),
            (&Method::POST, Route::Move) => self.choose(body, arrived, idleness).await,
            (&Method::POST, Route::Start) => self.note("starts", body, idleness).await,
            (&Method::POST, Route::End) => self.note("ends", body, idleness).await,
            _ => {
                let routes = "the routes are GET /, POST /start, POST /move and POST /end";
                Err(Refusal { status: StatusCode::NOT_FOUND, cause: routes.into() })
            }
        };
        match answer {
            Ok(json) => json_response(StatusCode::OK, json),
            Err(Refusal { status, cause }) => {
                let code = status.as_u16();
                self.log.write(format!("refused {} with {code}: {cause}", quoted(path)));
                json_response(status, serde_json::json!({ "error": cause }).to_string())
            }
        }
    }

    async fn choose(
        &self,
        body: Incoming,
        arrived: Instant,
        idleness: &Idleness,
    ) -> Result<String, Refusal> {
        let json = receive(body).await?;
        let _working = idleness.begin_work();
        let (turn, fallback) = parse_in_background(json, turn_and_fallback).await?;
        let turn = Arc::new(turn);
        let thought = self.thinking.choose(turn.clone(), arrived).await;
        let Thought { direction, shout, lapse } = thought.unwrap_or_else(|lapse| Thought {
            direction: fallback,
            shout: String::new(),
            lapse: Some(lapse),
        });
        self.log.write(describe_move(&turn, direction, lapse, arrived.elapsed()));
        Ok(answer_with_shout(direction, &shout))
    }

    /// Logs that a game "starts" or "ends". Neither changes anything.
    async fn note(
        &self,
        verb: &str,
        body: Incoming,
        idleness: &Idleness,
    ) -> Result<String, Refusal> {
        let json = receive(body).await?;
        let _working = idleness.begin_work();
        if let Some(turn) = parse_in_background(json, turn_if_any).await? {
            let game = quoted(&turn.game_id);
            self.log.write(format!("game {game} {verb} for {}", your_name(&turn)));
        }
        Ok("{}".into())
    }
}

fn json_response(status: StatusCode, json: String) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::from(json));
    *response.status_mut() = status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response
}

fn your_name(turn: &Turn) -> String {
    quoted(&turn.entrants[turn.you.index()].name)
}

/// A move's line in the log.
fn describe_move(
    turn: &Turn,
    direction: Direction,
    lapse: Option<Lapse>,
    took: Duration,
) -> String {
    let mut line = format!(
        "game {} turn {}: {} goes {direction} after {} of {} ms",
        quoted(&turn.game_id),
        turn.game.tick(),
        your_name(turn),
        took.as_millis(),
        turn.timeout.as_millis(),
    );
    let is_alive = turn.game.snake(turn.you).is_some_and(|you| you.is_alive());
    if let Some(lapse) = lapse {
        line += &format!(", since {lapse}");
    } else if !is_alive {
        line += ", though it is not on the board";
    }
    let shouting = turn.entrants.iter().filter(|entrant| !entrant.shout.is_empty());
    for entrant in shouting.take(MOST_SHOUTS) {
        line += &format!("; {} shouts {}", quoted(&entrant.name), quoted(&entrant.shout));
    }
    line
}

/// The turn, and a quick move in case the player gives none.
fn turn_and_fallback(json: &[u8]) -> Result<(Turn, Direction), RequestError> {
    let turn = Turn::from_json(json)?;
    let input = Opponent::new(Strength::Medium).choose(&turn.game, turn.you);
    let fallback = turn.vetted(input);
    Ok((turn, fallback))
}

/// Takes an empty body and any JSON, and gives the turn if it is one.
fn turn_if_any(json: &[u8]) -> Result<Option<Turn>, RequestError> {
    let is_json = || serde_json::from_slice::<IgnoredAny>(json).is_ok();
    match Turn::from_json(json) {
        Ok(turn) => Ok(Some(turn)),
        Err(_) if json.is_empty() || is_json() => Ok(None),
        Err(error) => Err(error),
    }
}

/// A request's whole body, within the limits on its size and its time.
async fn receive(body: Incoming) -> Result<Bytes, Refusal> {
    if body.size_hint().lower() > MAX_REQUEST_BYTES as u64 {
        return Err(RequestError::TooLong.into());
    }
    let whole = Limited::new(body, MAX_REQUEST_BYTES).collect();
    let Ok(received) = tokio::time::timeout(BODY_TIMEOUT, whole).await else {
        let cause = format!("the body took more than {} s", BODY_TIMEOUT.as_secs());
        return Err(Refusal { status: StatusCode::REQUEST_TIMEOUT, cause });
    };
    match received {
        Ok(body) => Ok(body.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => Err(RequestError::TooLong.into()),
        Err(error) => Err(Refusal { status: StatusCode::BAD_REQUEST, cause: error.to_string() }),
    }
}

/// Parses a body on another thread, so that a large one delays no other answer.
async fn parse_in_background<T: Send + 'static>(
    json: Bytes,
    parse: fn(&[u8]) -> Result<T, RequestError>,
) -> Result<T, Refusal> {
    let Ok(parsed) = tokio::task::spawn_blocking(move || parse(&json)).await else {
        let cause = "the request was not read".into();
        return Err(Refusal { status: StatusCode::INTERNAL_SERVER_ERROR, cause });
    };
    Ok(parsed?)
}
