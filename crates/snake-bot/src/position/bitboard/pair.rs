//! Two words that are worked on together, which the compiler turns into one vector register.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A word for each of two snakes.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Pair(pub [u64; 2]);

impl Pair {
    pub const ZERO: Self = Self([0; 2]);

    /// The same word for both snakes.
    #[inline(always)]
    pub fn splat(word: u64) -> Self {
        Self([word; 2])
    }

    #[inline(always)]
    pub fn swapped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    #[inline(always)]
    pub fn count_ones(self) -> Self {
        Self([self.0[0].count_ones().into(), self.0[1].count_ones().into()])
    }
}

/// Implements each operator by applying it to the two words separately.
macro_rules! word_by_word {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for Pair {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }
    )*};
}

word_by_word!(Add add, BitAnd bitand, BitOr bitor, BitXor bitxor, Shl shl, Shr shr);

impl Not for Pair {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(!0)
    }
}
