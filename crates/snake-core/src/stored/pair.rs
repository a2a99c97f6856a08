use crate::Pos;
use core::{fmt, marker::PhantomData};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, SeqAccess, Visitor},
};

/// Reads exactly two values. Read as a tuple or an array, a third in TOML would be dropped unseen.
pub(super) fn exactly_two<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<[T; 2], D::Error> {
    deserializer.deserialize_tuple(2, PairVisitor(PhantomData))
}

struct PairVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for PairVisitor<T> {
    type Value = [T; 2];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a pair in brackets")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<[T; 2], A::Error> {
        let not_two = || A::Error::custom("a pair takes exactly two values");
        let first = values.next_element()?.ok_or_else(not_two)?;
        let second = values.next_element()?.ok_or_else(not_two)?;
        let third: Option<T> = values.next_element()?;
        if third.is_some() { Err(not_two()) } else { Ok([first, second]) }
    }
}

/// A place is stored as `[x, y]`.
impl Serialize for Pos {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pos {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        exactly_two(deserializer).map(|[x, y]| Self { x, y })
    }
}
