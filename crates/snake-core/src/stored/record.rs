//! Records, of which version 3 is made.
//!
//! A record is a struct that is stored as a map. Each field is a variant of the map's key, and a
//! field at its default is left out. So a field can be appended without a new version: old data
//! lacks it and gets the default, and new data that does not use it is the same as before.

use super::keys::{Key, SeenKeys, VariantAmong};
use alloc::vec::Vec;
use core::fmt;
use serde::{
    Deserializer, Serializer,
    de::{DeserializeSeed, MapAccess, Visitor},
    ser::SerializeMap,
};

/// What [`record!`] implements.
pub(super) trait Record: Default {
    /// What messages call it, such as "a snake".
    const EXPECTING: &'static str;
    /// The names of its fields. A key's place here is its number in a binary format.
    const KEYS: &'static [&'static str];

    /// The keys of the fields that are not at their defaults.
    fn keys_in_use(&self) -> Vec<&'static str>;

    /// Writes the value of one of [`Self::KEYS`].
    fn write_value<M: SerializeMap>(&self, key: &str, map: &mut M) -> Result<(), M::Error>;

    /// Reads the value of one of [`Self::KEYS`].
    fn read_value<'de, M: MapAccess<'de>>(
        &mut self,
        key: &str,
        map: &mut M,
    ) -> Result<(), M::Error>;

    /// Whether every field but these is at its default.
    fn uses_only(&self, keys: &[&str]) -> bool {
        self.keys_in_use().iter().all(|key| keys.contains(key))
    }

    /// Writes the key and the value of each field that is not at its default.
    fn write_entries<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        let in_use = self.keys_in_use();
        for (number, &name) in (0..).zip(Self::KEYS) {
            if in_use.contains(&name) {
                map.serialize_key(&Key { number, name })?;
                self.write_value(name, map)?;
            }
        }
        Ok(())
    }
}

/// Declares a record. Each line is a field: `key: Type = default`.
///
/// A line that has been released never changes or moves, so a new one goes last. Its default must
/// mean what data without it meant, which for a rule is "off".
macro_rules! record {
    (
        $(#[$attribute:meta])*
        struct $Name:ident, expecting $expecting:literal {
            $($(#[$field_attribute:meta])* $field:ident: $Type:ty = $default:expr,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(PartialEq)]
        pub(in crate::stored) struct $Name {
            $($(#[$field_attribute])* pub $field: $Type,)+
        }

        impl Default for $Name {
            fn default() -> Self {
                Self { $($field: $default,)+ }
            }
        }

        impl $crate::stored::record::Record for $Name {
            const EXPECTING: &'static str = $expecting;
            const KEYS: &'static [&'static str] = &[$(stringify!($field),)+];

            fn keys_in_use(&self) -> alloc::vec::Vec<&'static str> {
                let default = Self::default();
                let mut keys = alloc::vec::Vec::new();
                $(if self.$field != default.$field {
                    keys.push(stringify!($field));
                })+
                keys
            }

            fn write_value<M>(&self, key: &str, map: &mut M) -> Result<(), M::Error>
            where
                M: serde::ser::SerializeMap,
            {
                match key {
                    $(stringify!($field) => map.serialize_value(&self.$field),)+
                    _ => Err(serde::ser::Error::custom("the key is not this record's")),
                }
            }

            fn read_value<'de, M>(&mut self, key: &str, map: &mut M) -> Result<(), M::Error>
            where
                M: serde::de::MapAccess<'de>,
            {
                match key {
                    $(stringify!($field) => self.$field = map.next_value()?,)+
                    _ => return Err(serde::de::Error::unknown_field(key, Self::KEYS)),
                }
                Ok(())
            }
        }

        impl serde::Serialize for $Name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::stored::record::write(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $Name {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                $crate::stored::record::read(source)
            }
        }
    };
}
pub(super) use record;

pub(super) fn write<S: Serializer>(record: &impl Record, serializer: S) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(Some(record.keys_in_use().len()))?;
    record.write_entries(&mut map)?;
    map.end()
}

pub(super) fn read<'de, R: Record, D: Deserializer<'de>>(source: D) -> Result<R, D::Error> {
    let mut record = R::default();
    ReadInto(&mut record).deserialize(source)?;
    Ok(record)
}

/// Reads a map into the fields of a record, and leaves the other fields as they are.
pub(super) struct ReadInto<'a, R>(pub &'a mut R);

impl<'de, R: Record> DeserializeSeed<'de> for ReadInto<'_, R> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<(), D::Error> {
        source.deserialize_map(self)
    }
}

impl<'de, R: Record> Visitor<'de> for ReadInto<'_, R> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(R::EXPECTING)
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<(), M::Error> {
        let mut seen = SeenKeys::default();
        while let Some(key) = map.next_key_seed(VariantAmong(R::KEYS))? {
            seen.add(key)?;
            self.0.read_value(key, &mut map)?;
        }
        Ok(())
    }
}
