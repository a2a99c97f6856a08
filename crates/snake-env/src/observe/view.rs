use super::pixels_for;
use snake_core::AnyGame;

/// The cells that an observation shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// The whole board.
    Board,
    /// A square round the head, in which up is up. It wraps where the edges do, and otherwise
    /// shows wall outside the board.
    Window {
        /// The cells on each side of the head.
        radius: u8,
    },
    /// That square, turned so that the snake faces up.
    #[doc(alias = "egocentric")]
    TurnedWindow {
        /// The cells on each side of the head.
        radius: u8,
    },
}

impl View {
    /// The rows and columns of its [bytes](fn@crate::observe::bytes) in this game.
    pub fn bytes_shape(self, game: &AnyGame) -> [usize; 2] {
        self.shape_on(game.width() as usize, game.height() as usize)
    }

    /// The rows, columns and colours of its [pixels](fn@crate::observe::pixels) in this game.
    pub fn pixels_shape(self, game: &AnyGame) -> [usize; 3] {
        pixels_for(self.bytes_shape(game))
    }

    /// Its rows and columns, on a board of this size.
    pub(crate) fn shape_on(self, width: usize, height: usize) -> [usize; 2] {
        match self.radius() {
            Some(radius) => [window_side(radius); 2],
            None => [height, width],
        }
    }

    pub(super) fn radius(self) -> Option<u8> {
        match self {
            Self::Board => None,
            Self::Window { radius } | Self::TurnedWindow { radius } => Some(radius),
        }
    }

    pub(crate) fn is_turned(self) -> bool {
        matches!(self, Self::TurnedWindow { .. })
    }
}

pub(super) fn window_side(radius: u8) -> usize {
    2 * usize::from(radius) + 1
}
