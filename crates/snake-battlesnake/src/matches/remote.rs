//! Asks a Battlesnake server, as the engine does.

use super::url::LoopbackUrl;
use crate::answer::within_limit;
use serde::Deserialize;
use snake_core::{Direction, printable};
use std::time::{Duration, Instant};
use ureq::Agent;
use ureq::http::StatusCode;

/// The longest answer that is read.
const MOST_ANSWER_BYTES: u64 = 64 << 10;
/// Each game keeps a connection open between its turns, up to this many.
const MOST_CONNECTIONS: usize = 256;
/// The most characters of a bad answer that a report shows.
const MOST_PRINTED: usize = 120;

pub(super) struct Remote {
    url: LoopbackUrl,
    agent: Agent,
}

pub(super) struct Reply {
    pub answer: Result<Answer, Fault>,
    /// It is at most the timeout.
    pub latency: Duration,
}

pub(super) struct Answer {
    pub direction: Direction,
    pub shout: String,
}

/// Each text says what happened, and is safe to print.
pub(super) enum Fault {
    Late,
    Missing(String),
    Invalid(String),
}

/// The engine also takes keys with a capital, as Go and C# write them.
#[derive(Deserialize)]
struct AnswerJson {
    #[serde(rename = "move", alias = "Move")]
    direction: String,
    #[serde(alias = "Shout")]
    shout: Option<String>,
}

impl Remote {
    pub fn new(url: LoopbackUrl) -> Self {
        let config = Agent::config_builder()
            // A proxy from the environment, or a redirect, could lead off this machine.
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .max_idle_connections(MOST_CONNECTIONS)
            .max_idle_connections_per_host(MOST_CONNECTIONS);
        Self { url, agent: config.build().into() }
    }

    /// Sends a "start" or an "end". The engine ignores what comes of those.
    pub fn tell(&self, route: &str, request: &str, timeout: Duration) {
        let _ = self.post(route, request, timeout);
    }

    pub fn ask(&self, request: &str, timeout: Duration) -> Reply {
        let sent = Instant::now();
        let body = self.post("move", request, timeout);
        let latency = sent.elapsed();
        if latency >= timeout {
            return Reply { answer: Err(Fault::Late), latency: timeout };
        }
        let answer = body.and_then(|body| {
            read_answer(&body).ok_or_else(|| {
                let text = printable(&String::from_utf8_lossy(&body), MOST_PRINTED);
                Fault::Invalid(format!(r#"the answer is not like {{"move":"up"}}: {text}"#))
            })
        });
        Reply { answer, latency }
    }

    /// The body of an answer with status 200.
    fn post(&self, route: &str, request: &str, timeout: Duration) -> Result<Vec<u8>, Fault> {
        let post = self.agent.post(self.url.with_route(route)).content_type("application/json");
        let mut response = post.config().timeout_global(Some(timeout)).build().send(request)?;
        let body = response.body_mut().with_config().limit(MOST_ANSWER_BYTES).read_to_vec()?;
        match response.status() {
            StatusCode::OK => Ok(body),
            status => Err(Fault::Invalid(format!("the status is {}", status.as_u16()))),
        }
    }
}

impl From<ureq::Error> for Fault {
    fn from(error: ureq::Error) -> Self {
        let text = printable(&error.to_string(), MOST_PRINTED);
        match error {
            ureq::Error::Timeout(_) => Self::Late,
            ureq::Error::Io(_) | ureq::Error::ConnectionFailed => Self::Missing(text),
            _ => Self::Invalid(text),
        }
    }
}

/// The move must be in small letters, as the engine has it.
fn read_answer(body: &[u8]) -> Option<Answer> {
    // A struct would also be read from a list, which the engine refuses.
    let object: serde_json::Map<_, _> = serde_json::from_slice(body).ok()?;
    let json = AnswerJson::deserialize(object).ok()?;
    let direction = Direction::ALL.into_iter().find(|way| way.to_string() == json.direction)?;
    Some(Answer { direction, shout: within_limit(&json.shout.unwrap_or_default()) })
}
