use crate::Direction;
use core::{fmt, iter::FusedIterator, ops};

/// A set of directions in one byte. It iterates clockwise from up.
///
/// ```
/// use snake_core::{Direction::*, MoveSet};
///
/// let moves = MoveSet::from_iter([Left, Up]);
/// assert!(moves.contains(Up) && moves.len() == 2);
/// assert_eq!(Vec::from_iter(moves), [Up, Left]);
///
/// // `|`, `&`, `^` and `-` take another set or one direction, and `!` gives the rest.
/// assert_eq!(moves - Left, MoveSet::from(Up));
/// assert_eq!(moves | Right | Down, MoveSet::ALL);
/// assert!((moves & !moves).is_empty());
/// ```
#[doc(alias = "action_mask")]
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct MoveSet(u8);

impl MoveSet {
    /// All four directions. The default set has none.
    pub const ALL: Self = Self(0b1111);

    /// The set whose bit `n` stands for `Direction::ALL[n]`. The high four bits are ignored.
    #[inline]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 0b1111)
    }

    /// The bits that [`from_bits`](Self::from_bits) takes.
    #[inline]
    pub const fn to_bits(self) -> u8 {
        self.0
    }

    /// Whether `direction` is in the set.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    /// The number of directions, from 0 to 4.
    #[inline]
    pub const fn len(self) -> usize {
        // x86-64 has no instruction to count bits by default, so this is a table in one word. Hex
        // digit n, from the right, is the number of bits in n: for the set 0b0011, digit 3 is 2.
        const LENGTHS: u64 = 0x4332_3221_3221_2110;
        (LENGTHS >> (4 * self.0) & 0b1111) as usize
    }

    /// Whether it has no direction.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl From<Direction> for MoveSet {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }
}

impl ops::Not for MoveSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_bits(!self.0)
    }
}

/// Implements an operator and its assignment, from what they do to the bits of two sets.
macro_rules! set_operator {
    ($Trait:ident::$method:ident, $Assign:ident::$assign:ident, |$left:ident, $right:ident| $bits:expr) => {
        impl<T: Into<MoveSet>> ops::$Trait<T> for MoveSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                let Self($left) = self;
                let Self($right) = other.into();
                Self($bits)
            }
        }

        impl<T: Into<MoveSet>> ops::$Assign<T> for MoveSet {
            #[inline]
            fn $assign(&mut self, other: T) {
                *self = ops::$Trait::$method(*self, other);
            }
        }
    };
}

set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |left, right| left | right);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |left, right| left & right);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |left, right| left ^ right);
set_operator!(Sub::sub, SubAssign::sub_assign, |left, right| left & !right);

impl FromIterator<Direction> for MoveSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |bits, direction| bits | 1 << direction as u8))
    }
}

impl IntoIterator for MoveSet {
    type Item = Direction;
    type IntoIter = MoveSetIter;

    #[inline]
    fn into_iter(self) -> MoveSetIter {
        MoveSetIter(self)
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The directions of a [`MoveSet`], clockwise from up.
#[derive(Clone, Debug)]
pub struct MoveSetIter(MoveSet);

impl Iterator for MoveSetIter {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let MoveSet(bits) = &mut self.0;
        if *bits == 0 {
            return None;
        }
        let first = Direction::from_bits(bits.trailing_zeros() as u8);
        // Clears the lowest bit that is set: 0b0110 & 0b0101 is 0b0100.
        *bits &= *bits - 1;
        Some(first)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for MoveSetIter {}
impl FusedIterator for MoveSetIter {}
