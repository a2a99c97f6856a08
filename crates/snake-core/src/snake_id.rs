/// Names one snake for the whole of a game, alive or dead. Only [`Edit::Join`](crate::Edit::Join)
/// gives a dead snake's id to a newcomer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct SnakeId(pub(crate) u16);

impl SnakeId {
    /// The id of the snake at this place in [`Game::snakes`](crate::Game::snakes).
    ///
    /// A game has at most 255 snakes, so every index from 255 up gives one id that no game has.
    ///
    /// ```
    /// # use snake_core::{Game, Setup, SnakeId};
    /// let game = Game::new(&Setup::classic(), 0)?;
    /// assert_eq!(game.first_snake().id(), SnakeId::from_index(0));
    /// assert!(game.snake(SnakeId::from_index(1)).is_none());
    /// # Ok::<(), snake_core::SetupError>(())
    /// ```
    pub const fn from_index(index: usize) -> Self {
        const NOBODY: u16 = 255;
        Self(if index < NOBODY as usize { index as u16 } else { NOBODY })
    }

    /// The snake's place in [`Game::snakes`](crate::Game::snakes), and among a tick's inputs.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Its index, from 0.
impl core::fmt::Display for SnakeId {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.0.fmt(f)
    }
}
