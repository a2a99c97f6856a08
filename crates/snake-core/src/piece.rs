use crate::SetupError;

/// The characters that already mean something on a printed board or in a level.
const TAKEN_LETTERS: &str = "#.*0123456789^>vV<o;=";

/// A kind of piece of your own, such as a box, a key or a mine. The engine stores, prints and
/// replays it, and your [`Mechanic`](crate::Mechanic) says what it does.
///
/// A piece is known by its letter, which is what it prints as. That is any printable ASCII
/// character but a digit, a space and `# . * ^ > v V < o ; =`. Making a piece never panics: a
/// setup or an edit that uses any other letter is refused with [`SetupError::PieceLetter`].
///
/// A cell can hold one solid piece and one flat piece.
///
/// ```
/// use snake_core::{Direction, Game, Piece, Setup, Start};
///
/// const BOX: Piece = Piece::solid('B');
/// const KEY: Piece = Piece::flat('k');
///
/// let setup = Setup::new(4, 2)
///     .piece((1, 0), KEY)
///     .piece((2, 0), BOX)
///     .snake(Start::at((0, 0), Direction::Right));
/// let mut game = Game::new(&setup, 0)?;
/// game.step(Direction::Right);
/// assert_eq!(game.piece((1, 0)), Some(KEY)); // It is under the head.
/// assert!(!game.first_snake().safe_move_set().contains(Direction::Right));
/// # Ok::<(), snake_core::SetupError>(())
/// ```
#[doc(alias("item", "entity", "power_up"))]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Piece {
    pub(crate) letter: char,
    pub(crate) solid: bool,
}

impl Piece {
    /// A piece that fills its cell as a wall does. A snake that moves into it crashes.
    pub const fn solid(letter: char) -> Self {
        Self { letter, solid: true }
    }

    /// A piece that lies under whatever its cell holds, so that snakes pass over it.
    ///
    /// The engine puts no food, wall or snake on it by chance.
    pub const fn flat(letter: char) -> Self {
        Self { letter, solid: false }
    }

    /// What it prints as.
    pub const fn letter(self) -> char {
        self.letter
    }

    /// Whether it fills its cell.
    pub const fn is_solid(self) -> bool {
        self.solid
    }

    pub(crate) fn check(self) -> Result<(), SetupError> {
        check_letter(self.letter)
    }

    /// The piece as checksums take it.
    pub(crate) fn to_word(self) -> u64 {
        crate::digest::join_halves(self.solid.into(), self.letter.into())
    }
}

/// It prints as Rust.
impl core::fmt::Debug for Piece {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let constructor = if self.solid { "solid" } else { "flat" };
        write!(f, "Piece::{constructor}({:?})", self.letter)
    }
}

/// Checks that a piece, or a level's legend, may use this letter.
pub(crate) fn check_letter(letter: char) -> Result<(), SetupError> {
    if letter.is_ascii_graphic() && !TAKEN_LETTERS.contains(letter) {
        Ok(())
    } else {
        Err(SetupError::PieceLetter(letter))
    }
}
