//! Splits an export into its `game` and its `frames`, as far as the text goes.

use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::fmt;

/// The site ends a game long before this.
const MOST_FRAMES: usize = 1_000_000;

/// The parts are still text, so that one frame at a time is held in memory.
#[derive(Default)]
pub(in crate::import) struct Parts<'a> {
    pub(super) game: Option<&'a RawValue>,
    pub(super) frames: Vec<&'a RawValue>,
    /// What stopped the reading, unless that was the end of the text.
    pub(super) error: Option<serde_json::Error>,
    has_frames: bool,
}

impl<'a> Parts<'a> {
    /// `None` unless the text begins with an object that has `frames`, as no line of a log does.
    pub fn of(text: &'a str) -> Option<Self> {
        let mut parts = Self::default();
        let mut reader = serde_json::Deserializer::from_str(text);
        let read = reader.deserialize_map(&mut parts).and_then(|()| reader.end());
        parts.error = read.err().filter(|error| !error.is_eof());
        parts.has_frames.then_some(parts)
    }
}

// A derived reader would lose all the frames of a file that is cut short.
impl<'a> Visitor<'a> for &mut Parts<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<(), A::Error> {
        while let Some(key) = object.next_key::<String>()? {
            // The engine's web API has these two keys with capitals, and its archives without.
            match key.as_str() {
                "game" | "Game" => self.game = Some(object.next_value()?),
                "frames" | "Frames" => {
                    self.has_frames = true;
                    object.next_value_seed(Frames(&mut self.frames))?;
                }
                _ => {
                    object.next_value::<IgnoredAny>()?;
                }
            }
        }
        Ok(())
    }
}

/// Adds each frame to the list as soon as it is whole.
struct Frames<'list, 'a>(&'list mut Vec<&'a RawValue>);

impl<'a> DeserializeSeed<'a> for Frames<'_, 'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_seq(self)
    }
}

impl<'a> Visitor<'a> for Frames<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of frames")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(frame) = list.next_element()? {
            if self.0.len() == MOST_FRAMES {
                return Err(Error::custom(format!("there are more than {MOST_FRAMES} frames")));
            }
            self.0.push(frame);
        }
        Ok(())
    }
}
