use crate::{Direction, Input};
use alloc::vec::Vec;
use core::ops::Range;

/// Inputs, one for each snake in each tick, packed from the low bits of each byte up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tape {
    /// Two bits an input. Keeping going is written as the facing, which means the same.
    pub directions: Vec<u8>,
    /// One bit an input, as far as the last hold, so that a game with none pays nothing.
    pub holds: Vec<u8>,
}

impl Tape {
    const BITS_PER_DIRECTION: usize = 2;
    #[cfg(feature = "serde")]
    pub const DIRECTIONS_PER_BYTE: usize = 8 / Self::BITS_PER_DIRECTION;

    /// Writes input number `index`, which must be the next.
    pub fn write(&mut self, index: usize, input: Input, facing: Direction) {
        let direction = if let Input::Go(direction) = input { direction } else { facing };
        append_bits(&mut self.directions, index * Self::BITS_PER_DIRECTION, direction as u8);
        if input == Input::Hold {
            append_bits(&mut self.holds, index, 1);
        }
    }

    /// Input number `index`, or `None` past the end.
    #[inline]
    pub fn read(&self, index: usize) -> Option<Input> {
        let direction = bits_from(&self.directions, index * Self::BITS_PER_DIRECTION)?;
        let is_held = bits_from(&self.holds, index).is_some_and(|bits| bits & 1 == 1);
        Some(if is_held { Input::Hold } else { Input::Go(Direction::from_bits(direction)) })
    }

    /// A tape of just these inputs.
    pub fn part(&self, numbers: Range<usize>) -> Self {
        let mut part = Self::default();
        for (index, input) in numbers.map_while(|number| self.read(number)).enumerate() {
            // A tape gives no `KeepGoing`, so the facing only fills the bits under a hold.
            part.write(index, input, Direction::Up);
        }
        part
    }

    /// Forgets every input from number `count` on, such as the padding of a stored tape.
    pub fn truncate(&mut self, count: usize) {
        keep_bits(&mut self.directions, count * Self::BITS_PER_DIRECTION);
        keep_bits(&mut self.holds, count);
        while self.holds.last() == Some(&0) {
            self.holds.pop();
        }
    }
}

/// Puts `bits` at bit number `first`, whose byte becomes the last. Bit 10 is bit 2 of byte 1.
fn append_bits(bytes: &mut Vec<u8>, first: usize, bits: u8) {
    bytes.resize(first / 8 + 1, 0);
    bytes[first / 8] |= bits << (first % 8);
}

/// The byte that holds bit number `first`, shifted so that this bit is the lowest.
#[inline]
fn bits_from(bytes: &[u8], first: usize) -> Option<u8> {
    bytes.get(first / 8).map(|byte| byte >> (first % 8))
}

/// Drops all but the first `count` bits.
fn keep_bits(bytes: &mut Vec<u8>, count: usize) {
    bytes.truncate(count.div_ceil(8));
    if let Some(partial) = bytes.get_mut(count / 8) {
        // To keep three bits of it, the mask is 0b1000 - 1 = 0b0111.
        *partial &= (1 << (count % 8)) - 1;
    }
}
