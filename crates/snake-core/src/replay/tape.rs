use crate::{Direction, Input};
use alloc::vec::Vec;

/// Inputs, one for each snake in each tick, packed from the low bits of each byte up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tape {
    /// Two bits an input. Keeping going is written as the facing, which means the same.
    pub directions: Vec<u8>,
    /// One bit an input, as far as the last hold, so that a game with none pays nothing.
    pub holds: Vec<u8>,
}

impl Tape {
    /// Writes input number `index`, which must be the next.
    pub fn write(&mut self, index: usize, input: Input, facing: Direction) {
        let direction = if let Input::Go(direction) = input { direction } else { facing };
        self.directions.resize(index / 4 + 1, 0);
        self.directions[index / 4] |= (direction as u8) << (index % 4 * 2);
        if input == Input::Hold {
            self.holds.resize(index / 8 + 1, 0);
            self.holds[index / 8] |= 1 << (index % 8);
        }
    }

    #[inline]
    pub fn read(&self, index: usize) -> Option<Input> {
        let direction = Direction::from_bits(self.directions.get(index / 4)? >> (index % 4 * 2));
        let held = self.holds.get(index / 8).is_some_and(|byte| byte >> (index % 8) & 1 == 1);
        Some(if held { Input::Hold } else { Input::Go(direction) })
    }

    /// Forgets every input from number `count` on, such as the padding of a stored tape.
    pub fn truncate(&mut self, count: usize) {
        for (bytes, bits) in [(&mut self.directions, count * 2), (&mut self.holds, count)] {
            bytes.truncate(bits.div_ceil(8));
            if let Some(partial) = bytes.get_mut(bits / 8) {
                *partial &= (1 << (bits % 8)) - 1;
            }
        }
    }
}
