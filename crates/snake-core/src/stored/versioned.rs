//! Reads the version of a stored form first, wherever it stands, and then the rest by that version.

use super::{
    buffered::{AnyValue, BufferVisitor, Buffered},
    keys::Keys,
    refusal::explain_unknown,
};
use alloc::{collections::VecDeque, vec::Vec};
use core::{fmt, marker::PhantomData};
use serde::{
    Deserialize, Deserializer,
    de::{
        DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor,
        value::{MapAccessDeserializer, SeqAccessDeserializer},
    },
};

/// The latest version of every form. It has room to grow, so no other should be needed.
pub(super) const LATEST: u32 = 3;

#[derive(Clone, Copy)]
pub(super) enum Version {
    One,
    Two,
    Three,
}

/// The latest struct of a stored form. In every version, its first field is `version`.
pub(super) trait Form<'de>: Sized {
    /// What messages call it.
    const NAME: &'static str;
    /// The name of its struct, which is the same in every version.
    const STRUCT: &'static str;
    /// The fields of all its versions. A format may pass on no others, or no more than this many.
    const FIELDS: Keys;
    /// What it is read as when it states no version.
    const UNSTATED: Version = Version::Three;

    /// Reads the struct of `version`, and brings it up to date.
    fn read_version<D: Deserializer<'de>>(version: Version, fields: D) -> Result<Self, D::Error>;
}

/// Reads any version of a form.
pub(super) fn read<'de, F: Form<'de>, D: Deserializer<'de>>(source: D) -> Result<F, D::Error> {
    source.deserialize_struct(F::STRUCT, F::FIELDS, FormVisitor(PhantomData))
}

/// Reads the fields of a form, once the version that it states, if any, is known.
pub(super) fn read_as<'de, F: Form<'de>, D: Deserializer<'de>>(
    stated: Option<u32>,
    fields: D,
) -> Result<F, D::Error> {
    let version = match stated {
        None => F::UNSTATED,
        Some(1) => Version::One,
        Some(2) => Version::Two,
        Some(3) => Version::Three,
        Some(unknown) => return Err(unknown_version(F::NAME, unknown)),
    };
    let form = F::read_version(version, fields);
    if stated == Some(LATEST) {
        form.map_err(|error| explain_unknown(F::NAME, error))
    } else {
        form
    }
}

fn unknown_version<E: Error>(form: &str, version: u32) -> E {
    let origin = if version > LATEST { "a later" } else { "no" };
    E::custom(format_args!(
        "this {form} is from {origin} release: it is format version {version}, \
         and this release reads up to version {LATEST}"
    ))
}

/// A form inside another, which has a version of its own.
#[derive(serde::Serialize, Deserialize)]
#[serde(transparent, bound(deserialize = "F: Form<'de>"))]
pub(super) struct Nested<F>(#[serde(deserialize_with = "read")] pub F);

struct FormVisitor<F>(PhantomData<F>);

impl<'de, F: Form<'de>> Visitor<'de> for FormVisitor<F> {
    type Value = F;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {}", F::NAME)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rest: A) -> Result<F, A::Error> {
        let version: u32 = rest.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        let fields = RewoundList { version: Some(version), rest };
        read_as(Some(version), SeqAccessDeserializer::new(fields))
    }

    /// Buffers whatever comes before the version. It is written first, so there is something to
    /// buffer only in a form that was typed or reordered.
    fn visit_map<A: MapAccess<'de>>(self, mut rest: A) -> Result<F, A::Error> {
        let mut read = Vec::new();
        let stated = loop {
            let Some(key) = rest.next_key_seed(AnyKey)? else { break None };
            if is_version(&key) {
                let version: u32 = rest.next_value()?;
                read.extend([key, Buffered::Unsigned(version.into())]);
                break Some(version);
            }
            let AnyValue::Of(value) = rest.next_value()?;
            read.extend([key, value]);
        };
        // With no version, the search has read the map to its end.
        let rest = if stated.is_some() { Some(rest) } else { None };
        let fields = RewoundMap { read: read.into(), rest };
        read_as(stated, MapAccessDeserializer::new(fields))
    }
}

/// Some formats name a field by bytes, or by its number.
fn is_version(key: &Buffered) -> bool {
    match key {
        Buffered::Text(name) => name == "version",
        Buffered::Bytes(name) => name == b"version",
        other => matches!(other, Buffered::Unsigned(0)),
    }
}

/// Reads any key of a struct.
struct AnyKey;

impl<'de> DeserializeSeed<'de> for AnyKey {
    type Value = Buffered;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Buffered, D::Error> {
        source.deserialize_identifier(BufferVisitor)
    }
}

/// A list from its beginning: the version that was read, and then the rest.
///
/// It holds no [`Buffered`], since each field's reader would then be compiled a second time for that.
struct RewoundList<A> {
    version: Option<u32>,
    rest: A,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for RewoundList<A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        match self.version.take() {
            Some(version) => seed.deserialize(version.into_deserializer()).map(Some),
            None => self.rest.next_element_seed(seed),
        }
    }
}

/// A map from its beginning: what was read while seeking the version, and then the rest.
struct RewoundMap<A> {
    /// Keys and values in turn.
    read: VecDeque<Buffered>,
    /// `None` once it has ended, since a format may fail if it is asked again.
    rest: Option<A>,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for RewoundMap<A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        if let Some(key) = self.read.pop_front() {
            return seed.deserialize(key.into_deserializer()).map(Some);
        }
        match &mut self.rest {
            Some(rest) => rest.next_key_seed(seed),
            None => Ok(None),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        if let Some(value) = self.read.pop_front() {
            return seed.deserialize(value.into_deserializer());
        }
        match &mut self.rest {
            Some(rest) => rest.next_value_seed(seed),
            None => Err(Error::custom("a key has no value")),
        }
    }
}
