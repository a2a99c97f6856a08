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
