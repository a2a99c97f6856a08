/// A 64-bit hash of a list of numbers, the same on every platform and in every release.
///
/// It finds accidents, and is no defence against forgery.
#[derive(Clone, Copy)]
pub(crate) struct Digest(u64);

impl Digest {
    /// 2⁶⁴ divided by the golden ratio. It is odd, so multiplying by it loses nothing.
    const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

    pub fn of(words: impl IntoIterator<Item = u64>) -> u64 {
        let mut digest = Self::new();
        for word in words {
            digest.add(word);
        }
        digest.finish()
    }

    pub const fn new() -> Self {
        Self(Self::SPREAD)
    }

    pub fn add(&mut self, word: u64) {
        let product = (self.0 ^ word).wrapping_mul(Self::SPREAD);
        // Multiplying carries changes only upward, so the high half is folded back onto the low.
        self.0 = product ^ (product >> 32);
    }

    /// Adds nothing for `None`, so that a setting added later changes no old checksum.
    pub fn add_tagged(&mut self, tag: Tag, word: Option<u64>) {
        if let Some(word) = word {
            self.add(tag as u64);
            self.add(word);
        }
    }

    pub fn finish(mut self) -> u64 {
        self.add(Self::SPREAD);
        self.0
    }
}

/// Marks an optional setting or piece of state in a checksum. A released letter never changes, and a letter that is
/// used twice does not compile.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(crate) enum Tag {
    Declared = b'd',
    Health = b'h',
    Goal = b'g',
    TickLimit = b't',
    Most = b'm',
    Lifetime = b'l',
    Shrink = b'p',
    Reverses = b'r',
    BuildsWall = b'w',
    FleesEvery = b'f',
    BiteCost = b'b',
    CorpseFood = b'c',
    Storm = b's',
    FairHeadOns = b'o',
    Piece = b'P',
    Counter = b'C',
    Left = b'L',
}

/// Two numbers as one word: `high` in its top 32 bits, and `low` in the rest.
#[inline]
pub(crate) fn join_halves(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}
