//! Reading and writing the keys of records.

use alloc::{string::String, vec::Vec};
use core::fmt;
use serde::{
    Deserializer, Serialize, Serializer,
    de::{DeserializeSeed, EnumAccess, Error, Unexpected, VariantAccess, Visitor},
};

pub(super) type Keys = &'static [&'static str];

/// What a format is told that the enum of a record's keys is called.
const ENUM_NAME: &str = "Key";

/// A record's key is written as a variant of an enum. So a format that names variants writes the
/// name, and one that numbers them, as postcard does, writes the number.
pub(super) struct Key {
    pub number: u32,
    pub name: &'static str,
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant(ENUM_NAME, self.number, self.name)
    }
}

/// Reads a [`Key`] that is one of these, and gives its name.
pub(super) struct VariantAmong(pub Keys);

impl<'de> DeserializeSeed<'de> for VariantAmong {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<&'static str, D::Error> {
        source.deserialize_enum(ENUM_NAME, self.0, self)
    }
}

impl<'de> Visitor<'de> for VariantAmong {
    type Value = &'static str;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, source: A) -> Result<&'static str, A::Error> {
        let (name, variant) =
            source.variant_seed(NameAmong { known: self.0, suggested: self.0 })?;
        variant.unit_variant()?;
        Ok(name)
    }
}

/// Reads the name or the number of one of the `known` keys, and gives its name.
#[derive(Clone, Copy)]
pub(super) struct NameAmong {
    pub known: Keys,
    /// What the error for an unknown name lists.
    pub suggested: Keys,
}

impl<'de> DeserializeSeed<'de> for NameAmong {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<&'static str, D::Error> {
        source.deserialize_identifier(self)
    }
}

impl Visitor<'_> for NameAmong {
    type Value = &'static str;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "variant index 0 <= i < {}, or a key's name", self.known.len())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<&'static str, E> {
        let name = usize::try_from(number).ok().and_then(|index| self.known.get(index));
        name.copied().ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<&'static str, E> {
        let known = self.known.iter().find(|known| **known == name);
        known.copied().ok_or_else(|| E::unknown_field(name, self.suggested))
    }

    fn visit_bytes<E: Error>(self, name: &[u8]) -> Result<&'static str, E> {
        self.visit_str(&String::from_utf8_lossy(name))
    }
}

/// The keys that a map has had so far.
#[derive(Default)]
pub(super) struct SeenKeys(Vec<&'static str>);

impl SeenKeys {
    /// Refuses a key that comes a second time.
    pub fn add<E: Error>(&mut self, key: &'static str) -> Result<(), E> {
        if self.0.contains(&key) {
            return Err(E::duplicate_field(key));
        }
        self.0.push(key);
        Ok(())
    }
}

/// Joins lists of keys at compile time, since serde takes only lists that are `'static`.
macro_rules! join_keys {
    ($($list:expr),+) => {{
        const JOINED: [&str; 0 $(+ $list.len())+] = $crate::stored::keys::join(&[$($list),+]);
        &JOINED
    }};
}
pub(super) use join_keys;

pub(super) const fn join<const TOTAL: usize>(lists: &[Keys]) -> [&'static str; TOTAL] {
    let mut joined = [""; TOTAL];
    let mut room: &mut [&str] = &mut joined;
    let mut index = 0;
    while index < lists.len() {
        let (place, rest) = room.split_at_mut(lists[index].len());
        place.copy_from_slice(lists[index]);
        room = rest;
        index += 1;
    }
    joined
}
