//! The two kinds of word that a bitboard is made of.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// Some cells of a board, with a bit for each.
pub(in crate::position) trait Word:
    Copy
    + PartialEq
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const EMPTY: Self;
    /// How many of these fill a vector register.
    const IN_A_REGISTER: usize;

    fn insert(&mut self, bit: u8);

    /// A count of its cells. Counts can be added, and [`total`](Self::total) reads one.
    fn count(self) -> Self;

    fn total(self) -> u32;

    /// Every bit if `condition` holds, and otherwise none.
    #[inline(always)]
    fn all_if(condition: bool) -> Self {
        if condition { !Self::EMPTY } else { Self::EMPTY }
    }
}

impl Word for u64 {
    const EMPTY: Self = 0;
    const IN_A_REGISTER: usize = 2;

    #[inline(always)]
    fn insert(&mut self, bit: u8) {
        *self |= 1 << (bit % 64);
    }

    #[inline(always)]
    fn count(self) -> Self {
        self.count_ones().into()
    }

    #[inline(always)]
    fn total(self) -> u32 {
        self as u32
    }
}

/// Four rows, which are worked on together. Bit `x` of a row is the cell in column `x`.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(in crate::position) struct FourRows(pub [u32; 4]);

impl Word for FourRows {
    const EMPTY: Self = Self([0; 4]);
    const IN_A_REGISTER: usize = 1;

    /// Bits 0 to 31 are the first row, 32 to 63 the second, and so on.
    #[inline(always)]
    fn insert(&mut self, bit: u8) {
        self.0[usize::from(bit / 32 % 4)] |= 1 << (bit % 32);
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self(from_fn(|row| self.0[row].count_ones()))
    }

    #[inline(always)]
    fn total(self) -> u32 {
        self.0.iter().sum()
    }
}

/// Implements each operator by applying it to the four rows separately.
macro_rules! row_by_row {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for FourRows {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|row| self.0[row].$method(other.0[row])))
            }
        }
    )*};
}

row_by_row!(Add add, BitAnd bitand, BitOr bitor, BitXor bitxor);

impl PartialEq for FourRows {
    /// The derived comparison would lead the compiler to take the rows apart.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).0.into_iter().fold(0, |any, row| any | row) == 0
    }
}

impl Not for FourRows {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([!0; 4])
    }
}

impl Shl<usize> for FourRows {
    type Output = Self;

    #[inline(always)]
    fn shl(self, columns: usize) -> Self {
        Self(from_fn(|row| self.0[row] << columns))
    }
}

impl Shr<usize> for FourRows {
    type Output = Self;

    #[inline(always)]
    fn shr(self, columns: usize) -> Self {
        Self(from_fn(|row| self.0[row] >> columns))
    }
}
