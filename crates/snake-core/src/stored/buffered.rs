//! Holds a value that was read before its version was known, to be read again afterward.
//!
//! serde's own buffer is private, and refuses the `u128` that `rand_chacha` stores.

use alloc::{string::String, vec::Vec};
use core::{fmt, marker::PhantomData};
use serde::{
    Deserialize, Deserializer,
    de::{
        Error, IntoDeserializer, MapAccess, SeqAccess, Visitor,
        value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer},
    },
};

pub(super) enum Buffered {
    Nothing,
    Bool(bool),
    Unsigned(u64),
    Signed(i64),
    Float(f64),
    Text(String),
    Bytes(Vec<u8>),
    List(Vec<Self>),
    Map(Vec<(Self, Self)>),
}

/// Reads a value through serde's own buffer, since RON gives the names of variants to no other.
#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum AnyValue {
    Of(Buffered),
}

impl<'de> Deserialize<'de> for Buffered {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(BufferVisitor)
    }
}

pub(super) struct BufferVisitor;

macro_rules! visit_plain_values {
    ($($method:ident($type:ty) => $variant:ident,)*) => {$(
        fn $method<E: Error>(self, value: $type) -> Result<Buffered, E> {
            Ok(Buffered::$variant(value.into()))
        }
    )*};
}

impl<'de> Visitor<'de> for BufferVisitor {
    type Value = Buffered;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    visit_plain_values! {
        visit_bool(bool) => Bool,
        visit_u64(u64) => Unsigned,
        visit_i64(i64) => Signed,
        visit_f64(f64) => Float,
        visit_str(&str) => Text,
        visit_bytes(&[u8]) => Bytes,
    }

    fn visit_unit<E: Error>(self) -> Result<Buffered, E> {
        Ok(Buffered::Nothing)
    }

    fn visit_none<E: Error>(self) -> Result<Buffered, E> {
        Ok(Buffered::Nothing)
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Buffered, D::Error> {
        Buffered::deserialize(inner)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<Buffered, D::Error> {
        Buffered::deserialize(inner)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Buffered, A::Error> {
        let items = core::iter::from_fn(|| list.next_element().transpose());
        items.collect::<Result<_, _>>().map(Buffered::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Buffered, A::Error> {
        let entries = core::iter::from_fn(|| map.next_entry().transpose());
        entries.collect::<Result<_, _>>().map(Buffered::Map)
    }
}

pub(super) struct BufferReader<E>(Buffered, PhantomData<E>);

impl<E: Error> IntoDeserializer<'_, E> for Buffered {
    type Deserializer = BufferReader<E>;

    fn into_deserializer(self) -> BufferReader<E> {
        BufferReader(self, PhantomData)
    }
}

impl<'de, E: Error> Deserializer<'de> for BufferReader<E> {
    type Error = E;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        match self.0 {
            Buffered::Nothing => visitor.visit_unit(),
            Buffered::Bool(value) => visitor.visit_bool(value),
            Buffered::Unsigned(value) => visitor.visit_u64(value),
            Buffered::Signed(value) => visitor.visit_i64(value),
            Buffered::Float(value) => visitor.visit_f64(value),
            Buffered::Text(value) => visitor.visit_string(value),
            Buffered::Bytes(value) => visitor.visit_byte_buf(value),
            Buffered::List(list) => SeqDeserializer::new(list.into_iter()).deserialize_any(visitor),
            Buffered::Map(map) => MapDeserializer::new(map.into_iter()).deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        match self.0 {
            Buffered::Nothing => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, E> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, E> {
        match self.0 {
            Buffered::Text(variant) => visitor.visit_enum(variant.into_deserializer()),
            Buffered::Map(map) if map.len() == 1 => visitor
                .visit_enum(MapAccessDeserializer::new(MapDeserializer::new(map.into_iter()))),
            _ => self.deserialize_any(visitor),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}
