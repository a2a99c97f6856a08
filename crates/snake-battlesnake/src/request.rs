//! The protocol's JSON, as far as a position needs it. Other fields are ignored, and any that an
//! older engine left out has a default.

use crate::{MAX_REQUEST_BYTES, Point, RequestError};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use std::time::Duration;

#[derive(Deserialize)]
#[serde(expecting = "a request, with a board and you")]
pub(crate) struct Request {
    #[serde(default, deserialize_with = "or_default")]
    pub game: Game,
    #[serde(default, deserialize_with = "or_default")]
    pub turn: u32,
    pub board: Board,
    pub you: You,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub(crate) struct Game {
    #[serde(deserialize_with = "or_default")]
    pub id: String,
    #[serde(deserialize_with = "or_default")]
    pub ruleset: Ruleset,
    #[serde(deserialize_with = "or_default")]
    pub map: String,
    /// In milliseconds.
    pub timeout: Option<u64>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub(crate) struct Ruleset {
    #[serde(deserialize_with = "or_default")]
    pub name: String,
    #[serde(deserialize_with = "or_default")]
    pub settings: Settings,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub(crate) struct Settings {
    /// In percent.
    pub food_spawn_chance: Option<i32>,
    pub minimum_food: Option<i32>,
    pub hazard_damage_per_turn: Option<i32>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub(crate) struct Board {
    pub width: i64,
    pub height: i64,
    #[serde(deserialize_with = "or_default")]
    pub snakes: Vec<Snake>,
    #[serde(default, deserialize_with = "or_default")]
    pub food: Vec<Point>,
    #[serde(default, deserialize_with = "or_default")]
    pub hazards: Vec<Point>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub(crate) struct Snake {
    pub id: String,
    #[serde(default, deserialize_with = "or_default")]
    pub name: String,
    #[serde(default, deserialize_with = "or_default")]
    pub shout: String,
    pub health: i64,
    pub body: Vec<Point>,
}

/// The snake that the request is for. It may be dead, with its head anywhere. If it is alive,
/// `board.snakes` has it too.
#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub(crate) struct You {
    pub id: String,
    #[serde(default, deserialize_with = "or_default")]
    pub name: String,
    #[serde(default, deserialize_with = "or_default")]
    pub body: Vec<Point>,
    /// In milliseconds. It has been a number and a string, and is empty before the first answer.
    #[serde(default)]
    pub latency: Value,
}

impl You {
    /// The round trip of its last answer. Anything but a number above 0 says nothing of that.
    pub fn latency(&self) -> Option<Duration> {
        let millis = match &self.latency {
            Value::String(text) => text.trim().parse().ok()?,
            other => other.as_f64()?,
        };
        (millis > 0.0).then(|| Duration::from_millis(millis as u64))
    }
}

/// Go writes an empty list as `null`.
pub(crate) fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}

impl Request {
    pub fn parse(json: &[u8]) -> Result<Self, RequestError> {
        if json.len() > MAX_REQUEST_BYTES {
            return Err(RequestError::TooLong);
        }
        let mut reader = serde_json::Deserializer::from_slice(json);
        let request = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
            let cause = error.inner();
            RequestError::Json(if cause.is_data() { error.to_string() } else { not_json(cause) })
        })?;
        reader.end().map_err(|cause| RequestError::Json(not_json(&cause)))?;
        Ok(request)
    }
}

fn not_json(cause: &serde_json::Error) -> String {
    format!("this is not JSON: {cause}")
}
