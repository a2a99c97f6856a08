//! Between an action's number and a direction.

use snake_core::{Direction, Snake};

/// What an action's number means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Actions {
    /// 0 is up, 1 right, 2 down and 3 left.
    #[default]
    Absolute,
    /// 0 turns left, 1 goes straight on and 2 turns right.
    Relative,
}

impl Actions {
    pub(crate) fn count(self) -> usize {
        match self {
            Self::Absolute => 4,
            Self::Relative => 3,
        }
    }

    #[inline]
    pub(crate) fn direction(self, action: u8, facing: Direction) -> Direction {
        // They are counted clockwise from up.
        let quarter_turns = match self {
            Self::Absolute => usize::from(action),
            // Action 0 is a left turn, which is three right turns.
            Self::Relative => facing as usize + usize::from(action) + 3,
        };
        match quarter_turns % 4 {
            0 => Direction::Up,
            1 => Direction::Right,
            2 => Direction::Down,
            _ => Direction::Left,
        }
    }

    /// The action that leads in a direction. No relative one turns round.
    pub(crate) fn toward(self, direction: Direction, facing: Direction) -> Option<u8> {
        (0..self.count() as u8).find(|&action| self.direction(action, facing) == direction)
    }

    /// 1 for each action that is safe, and otherwise 0. With three actions the last value is spare.
    #[inline(always)]
    pub(crate) fn mask(self, snake: Snake<'_>) -> [i8; 4] {
        // From the lowest bit: up, right, down, left.
        let by_direction = snake.safe_move_set().to_bits();
        let by_action = match self {
            Self::Absolute => by_direction,
            Self::Relative => {
                // Two copies side by side (0b0110 gives 0b0110_0110) make a shift a rotation,
                // which brings the snake's left to the lowest bit.
                let twice = by_direction * 0b1_0001;
                let left = snake.facing().turned_left() as u8;
                (twice >> left) & 0b111
            }
        };
        // Where no action is safe it allows them all, since a policy must still pick one.
        let allowed = if by_action == 0 { 0b1111 } else { by_action };
        bits_to_bytes(allowed)
    }
}

/// Spreads four bits into four bytes: `0b0110` gives `[0, 1, 1, 0]`.
///
/// The product adds copies that are shifted by 0, 7, 14 and 21, so bit *n* lands on bit 8*n*.
#[inline(always)]
fn bits_to_bytes(bits: u8) -> [i8; 4] {
    let copies = u32::from(bits) * 0x0020_4081;
    let lowest_of_each_byte = copies & 0x0101_0101;
    lowest_of_each_byte.to_le_bytes().map(u8::cast_signed)
}
