//! What a position keeps for one snake, and sets of snakes.

use super::grid::CellId;
use super::limits::MAX_SNAKES;
use snake_core::Direction;

/// The ends of a body, and its counters. The cells between the ends are linked in the grid.
///
/// It is packed into 14 bytes, so that a small position fits in 256.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
pub(super) struct SnakeState {
    pub head: CellId,
    pub tail: CellId,
    /// A dead snake has 0. With the health rule off, a living snake stays at 1.
    pub health: u16,
    pub cells: u16,
    pub owed: u32,
    pub facing: Direction,
}

impl SnakeState {
    /// Every dead snake is this one, so that how it died does not reach the hash.
    pub const DEAD: Self = Self {
        head: CellId(0),
        tail: CellId(0),
        health: 0,
        cells: 0,
        owed: 0,
        facing: Direction::Up,
    };

    #[inline]
    pub fn is_alive(&self) -> bool {
        self.health != 0
    }

    #[inline]
    pub fn length(&self) -> u64 {
        u64::from(self.cells) + u64::from(self.owed)
    }

    #[inline]
    pub fn owe(&mut self, growth: u32) {
        self.owed = self.owed.saturating_add(growth);
    }

    #[inline]
    pub fn is_reversal(&self, direction: Direction) -> bool {
        // Directions are numbered clockwise, so opposites differ in just bit 1: up is `0b00`, and
        // down is `0b10`.
        (self.facing as u8 ^ direction as u8) == 0b10
    }
}

/// A set of snakes, as a bit for each index.
#[derive(Clone, Copy, Default)]
pub(super) struct SnakeSet(u32);

impl SnakeSet {
    #[inline]
    pub fn insert(&mut self, snake: usize) {
        self.0 |= 1 << snake;
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The snake of a set that has just one.
    #[inline]
    pub fn only(mut self) -> Option<usize> {
        let first = self.next()?;
        self.is_empty().then_some(first)
    }
}

impl Iterator for SnakeSet {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.is_empty() {
            return None;
        }
        // The remainder spares the caller a bounds check.
        let first = self.0.trailing_zeros() as usize % MAX_SNAKES;
        // This clears the lowest set bit: `0b0110 & 0b0101` is `0b0100`.
        self.0 &= self.0 - 1;
        Some(first)
    }
}
