//! Reads a setup or a mode as people type it: one flat table with the keys of a rule file.
//!
//! serde writes version 3 with those keys one level down, under `mode` and `setup`, since formats
//! that store a struct by position could not tell which were left out. This reads both shapes.

use super::{
    keys::{Keys, NameAmong, SeenKeys, join_keys},
    record::{ReadInto, Record},
    v3::{ModeRecord, SetupRecord, StoredMode, StoredSetup},
};
use core::{fmt, marker::PhantomData};
use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, SeqAccess, Visitor, value::SeqAccessDeserializer},
};

/// A form whose records can be typed as one table.
pub(super) trait Flat: Default {
    /// The fields of its struct, and then the keys of its records.
    const ALL_KEYS: Keys;
    /// The keys that people type.
    const FLAT_KEYS: Keys;

    /// Reads the value of one of [`Self::ALL_KEYS`].
    fn read_value<'de, M: MapAccess<'de>>(
        &mut self,
        key: &str,
        map: &mut M,
    ) -> Result<(), M::Error>;
}

impl Flat for StoredSetup {
    const ALL_KEYS: Keys = join_keys!(&["version", "setup"], SetupRecord::KEYS);
    const FLAT_KEYS: Keys = join_keys!(&["version"], SetupRecord::KEYS);

    fn read_value<'de, M: MapAccess<'de>>(
        &mut self,
        key: &str,
        map: &mut M,
    ) -> Result<(), M::Error> {
        read_setup_value(&mut self.setup, key, map)
    }
}

impl Flat for StoredMode {
    const ALL_KEYS: Keys =
        join_keys!(&["version", "mode", "setup"], ModeRecord::KEYS, SetupRecord::KEYS);
    const FLAT_KEYS: Keys = join_keys!(&["version"], ModeRecord::KEYS, SetupRecord::KEYS);

    fn read_value<'de, M: MapAccess<'de>>(
        &mut self,
        key: &str,
        map: &mut M,
    ) -> Result<(), M::Error> {
        if key == "mode" {
            map.next_value_seed(ReadInto(&mut self.mode))
        } else if ModeRecord::KEYS.contains(&key) {
            self.mode.read_value(key, map)
        } else {
            read_setup_value(&mut self.setup, key, map)
        }
    }
}

fn read_setup_value<'de, M: MapAccess<'de>>(
    setup: &mut SetupRecord,
    key: &str,
    map: &mut M,
) -> Result<(), M::Error> {
    match key {
        // The caller has already acted on it.
        "version" => map.next_value::<u32>().map(drop),
        "setup" => map.next_value_seed(ReadInto(setup)),
        _ => setup.read_value(key, map),
    }
}

/// `fields` must know whether it is a map or a list.
pub(super) fn read<'de, F, D>(fields: D) -> Result<F, D::Error>
where
    F: Flat + Deserialize<'de>,
    D: Deserializer<'de>,
{
    fields.deserialize_any(FlatVisitor(PhantomData))
}

struct FlatVisitor<F>(PhantomData<F>);

impl<'de, F: Flat + Deserialize<'de>> Visitor<'de> for FlatVisitor<F> {
    type Value = F;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table of settings")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<F, A::Error> {
        F::deserialize(SeqAccessDeserializer::new(fields))
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<F, M::Error> {
        let names = NameAmong { known: F::ALL_KEYS, suggested: F::FLAT_KEYS };
        let mut form = F::default();
        let mut seen = SeenKeys::default();
        while let Some(key) = map.next_key_seed(names)? {
            seen.add(key)?;
            form.read_value(key, &mut map)?;
        }
        Ok(form)
    }
}
