//! The default generator's stored form, which is the same in every version.

use super::word::Word;
use crate::{SeededRng, digest::Digest};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a seeded generator")]
struct StoredRng {
    seed: Word,
    drawn: Word,
    /// A game's checksum cannot see into its generator, so the generator has its own.
    check: Word,
}

fn check_of(seed: Word, drawn: Word) -> Word {
    Word(Digest::of([seed.0, drawn.0]))
}

impl Serialize for SeededRng {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let seed = Word(self.seed());
        let drawn = Word(self.drawn());
        StoredRng { seed, drawn, check: check_of(seed, drawn) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SeededRng {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let StoredRng { seed, drawn, check } = StoredRng::deserialize(source)?;
        if check != check_of(seed, drawn) {
            return Err(D::Error::custom("the generator was changed: it does not match its check"));
        }
        Ok(Self::resume(seed.0, drawn.0))
    }
}
