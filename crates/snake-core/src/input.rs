use crate::Direction;

/// What one snake is told to do in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Input {
    /// Face this way and move. [`Reversal`](crate::Reversal) says what turning round does.
    Go(Direction),
    /// Move along the present facing.
    #[default]
    KeepGoing,
    /// Stay in place at no cost in health. The whole body blocks.
    Hold,
    /// The player's action key, for a [`Mechanic`](crate::Mechanic) to act on. A tick takes it as
    /// [`KeepGoing`](Self::KeepGoing).
    Action,
}

impl Input {
    /// The input in one byte, for netcode that needs a fixed width, as ggrs does.
    ///
    /// 0 keeps going, 1 to 4 are up, right, down and left, 5 holds and 6 is the action.
    ///
    /// ```
    /// use snake_core::{Direction, Input};
    ///
    /// let byte = Input::Go(Direction::Down).to_byte();
    /// assert_eq!(byte, 3);
    /// assert_eq!(Input::from_byte(byte), Some(Direction::Down.into()));
    /// ```
    pub const fn to_byte(self) -> u8 {
        match self {
            Self::KeepGoing => 0,
            Self::Go(direction) => 1 + direction as u8,
            Self::Hold => 5,
            Self::Action => 6,
        }
    }

    /// The inverse of [`to_byte`](Self::to_byte), or `None` for a byte that is no input.
    pub const fn from_byte(byte: u8) -> Option<Self> {
        match byte {
            0 => Some(Self::KeepGoing),
            1..=4 => Some(Self::Go(Direction::from_bits(byte - 1))),
            5 => Some(Self::Hold),
            6 => Some(Self::Action),
            _ => None,
        }
    }
}

impl From<Direction> for Input {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self::Go(direction)
    }
}

impl From<Option<Direction>> for Input {
    #[inline]
    fn from(direction: Option<Direction>) -> Self {
        direction.map_or(Self::KeepGoing, Self::Go)
    }
}
