//! serde for the public types: which versions each one reads, and which it writes.
//!
//! Each is written as version 2 whenever that holds everything, so that the second release can
//! still open a game that uses nothing newer.

use super::{
    flat::{self, Flat},
    frozen::Frozen,
    keys::Keys,
    v1, v2, v3,
    versioned::{self, Form, Version},
};
use crate::{Edit, FoodKind, Game, Mode, Replay, Setup, Start};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

impl<'de> Form<'de> for v3::StoredSetup {
    const NAME: &'static str = "setup";
    const STRUCT: &'static str = "StoredSetup";
    const FIELDS: Keys = Self::ALL_KEYS;

    fn read_version<D: Deserializer<'de>>(version: Version, fields: D) -> Result<Self, D::Error> {
        match version {
            Version::One => read_frozen::<v1::StoredSetup, _, _>(fields),
            Version::Two => read_frozen::<v2::StoredSetup, _, _>(fields),
            Version::Three => flat::read(fields),
        }
    }
}

impl<'de> Form<'de> for v3::StoredMode {
    const NAME: &'static str = "mode";
    const STRUCT: &'static str = "StoredMode";
    const FIELDS: Keys = Self::ALL_KEYS;

    fn read_version<D: Deserializer<'de>>(version: Version, fields: D) -> Result<Self, D::Error> {
        match version {
            Version::One => read_frozen::<v1::StoredMode, _, _>(fields),
            Version::Two => read_frozen::<v2::StoredMode, _, _>(fields),
            Version::Three => flat::read(fields),
        }
    }
}

impl<'de, R: Deserialize<'de>> Form<'de> for v3::StoredGame<R> {
    const NAME: &'static str = "snapshot";
    const STRUCT: &'static str = "StoredGame";
    const FIELDS: Keys =
        &["version", "position", "over", "declared", "words_drawn", "rng", "checksum", "state"];
    const UNSTATED: Version = Version::Two;

    fn read_version<D: Deserializer<'de>>(version: Version, fields: D) -> Result<Self, D::Error> {
        let old: v2::StoredGame<_, R> = match version {
            Version::One => v1::StoredGame::deserialize(fields)?.into(),
            Version::Two => v2::StoredGame::deserialize(fields)?,
            Version::Three => return Self::deserialize(fields),
        };
        Ok(old.thaw())
    }
}

impl<'de, R: Deserialize<'de>> Form<'de> for v3::StoredReplay<R> {
    const NAME: &'static str = "replay";
    const STRUCT: &'static str = "StoredReplay";
    const FIELDS: Keys = &[
        "version",
        "mode",
        "speed_percent",
        "start",
        "ticks",
        "directions",
        "holds",
        "edits",
        "checkpoints",
        "final_checksum",
        "recording",
    ];
    const UNSTATED: Version = Version::Two;

    fn read_version<D: Deserializer<'de>>(version: Version, fields: D) -> Result<Self, D::Error> {
        let old: v2::StoredReplay<_, _> = match version {
            Version::One => v1::StoredReplay::deserialize(fields)?.into(),
            Version::Two => v2::StoredReplay::deserialize(fields)?,
            Version::Three => return Self::deserialize(fields),
        };
        old.thaw().map_err(de::Error::custom)
    }
}

fn read_frozen<'de, Old, Latest, D>(source: D) -> Result<Latest, D::Error>
where
    Old: Frozen<Latest> + Deserialize<'de>,
    D: Deserializer<'de>,
{
    Old::deserialize(source)?.thaw().map_err(de::Error::custom)
}

/// Writes version 2 if there is one, which is when it holds everything, and otherwise version 3.
fn write_oldest<S: Serializer>(
    version_2: Option<impl Serialize>,
    version_3: &impl Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match version_2 {
        Some(version_2) => version_2.serialize(serializer),
        None => version_3.serialize(serializer),
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let latest = v3::StoredSetup::from(self.clone());
        write_oldest(v2::StoredSetup::freeze(&latest), &latest, serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let stored: v3::StoredSetup = versioned::read(source)?;
        stored.restore().map_err(de::Error::custom)
    }
}

impl Serialize for Mode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let latest = v3::StoredMode::from(self.clone());
        write_oldest(v2::StoredMode::freeze(&latest), &latest, serializer)
    }
}

impl<'de> Deserialize<'de> for Mode {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let stored: v3::StoredMode = versioned::read(source)?;
        stored.restore().map_err(de::Error::custom)
    }
}

impl<R: Serialize> Serialize for Game<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let latest = v3::StoredGame::from(self);
        write_oldest(v2::StoredGame::freeze(&latest), &latest, serializer)
    }
}

impl<'de, R: Deserialize<'de>> Deserialize<'de> for Game<R> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let stored: v3::StoredGame<R> = versioned::read(source)?;
        stored.restore().map_err(de::Error::custom)
    }
}

impl<R: Serialize> Serialize for Replay<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let latest = v3::StoredReplay::from(self);
        write_oldest(v2::StoredReplay::freeze(&latest), &latest, serializer)
    }
}

impl<'de, R: Deserialize<'de>> Deserialize<'de> for Replay<R> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let stored: v3::StoredReplay<R> = versioned::read(source)?;
        stored.restore().map_err(de::Error::custom)
    }
}

/// Gives serde to a type that is stored with no version, through its frozen form.
///
/// The form of an edit has a variant for whatever comes later. A start or a kind of food has no
/// such room, so by itself it is refused if it uses a later setting.
macro_rules! stored_without_version {
    ($Public:ty as $Stored:ty) => {
        impl Serialize for $Public {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                const NO_ROOM: &str = "it has a setting that only a setup or an edit can store";
                let stored = <$Stored>::freeze(self).ok_or_else(|| ser::Error::custom(NO_ROOM))?;
                stored.serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $Public {
            fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                read_frozen::<$Stored, _, _>(source)
            }
        }
    };
}

stored_without_version!(Edit as v2::StoredEdit<v3::StoredEdit>);
stored_without_version!(FoodKind as v2::StoredFoodKind);
stored_without_version!(Start as v1::StoredStart);
