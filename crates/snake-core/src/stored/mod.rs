//! Stored forms: private structs that carry a version, apart from the layout in memory.
//!
//! Binary formats store fields by position. A released struct is therefore never changed: a new
//! field means a new version, and a reader for the old one. `tests/fixtures` holds each version.

#[cfg(feature = "files")]
mod file;
mod mode;
mod pair;
mod parts;
mod replay;
#[cfg(feature = "files")]
mod rule_file;
mod setup;
mod snapshot;

#[cfg(feature = "files")]
pub use file::FileError;

use crate::SetupError;
use alloc::string::String;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

const VERSION: u32 = 1;

/// The first field of each stored form. Reading it refuses any other version.
#[derive(Clone, Copy, Default)]
struct Version;

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(VERSION)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            VERSION => Ok(Self),
            other => Err(D::Error::custom(Refusal::Version(other))),
        }
    }
}

/// Why a stored form that parsed is not accepted.
#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("this is format version {0}, and this release reads version {VERSION}")]
    Version(u32),
    #[error(transparent)]
    Invalid(#[from] SetupError),
    #[error("{0}")]
    Inconsistent(&'static str),
}

/// 64 bits that are a decimal string in text formats, since JavaScript would round a number.
#[derive(Clone, Copy, PartialEq)]
struct Word(u64);

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&self.0)
        } else {
            serializer.serialize_u64(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            String::deserialize(deserializer)?.parse().map(Self).map_err(D::Error::custom)
        } else {
            u64::deserialize(deserializer).map(Self)
        }
    }
}

/// Gives a public type serde through its stored form.
macro_rules! stored_as {
    ($public:ty, $stored:ty) => {
        impl serde::Serialize for $public {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$stored>::from(self).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $public {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$stored>::deserialize(deserializer)?.restore().map_err(serde::de::Error::custom)
            }
        }
    };
}
use stored_as;
