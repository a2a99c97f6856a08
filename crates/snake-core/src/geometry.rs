use crate::digest::join_halves;
use core::{cmp::Ordering, fmt, ops::Add, str::FromStr};

/// A cell's place. The origin is top left, and `y` grows downward.
///
/// Places are ordered as text is read: row by row, left to right.
#[doc(alias("point", "coordinate", "position"))]
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Pos {
    /// The place in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The Manhattan distance: columns plus rows. The sum saturates.
    ///
    /// It knows no board. [`Game::distance`](crate::Game::distance) goes over wrapped edges.
    pub const fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// The place as checksums take it.
    #[inline]
    pub(crate) fn to_word(self) -> u64 {
        join_halves(self.y as u32, self.x as u32)
    }
}

/// The place one step away, which may be off the board. It knows no board:
/// [`Game::neighbour`](crate::Game::neighbour) goes over wrapped edges and through portals.
///
/// ```
/// use snake_core::{Direction, Pos};
///
/// let below = Pos::new(2, 0) + Direction::Down;
/// assert_eq!(below, Pos::new(2, 1));
/// assert_eq!(below.distance(Pos::new(0, 0)), 3);
/// ```
impl Add<Direction> for Pos {
    type Output = Self;

    #[inline]
    fn add(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }
}

impl From<(i32, i32)> for Pos {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for (i32, i32) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

impl Ord for Pos {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Pos {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl fmt::Debug for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One of the four ways a snake can face.
///
/// It prints as `up`, `right`, `down` or `left`, and parses from those in any letter case.
///
/// ```
/// use snake_core::Direction;
///
/// let facing: Direction = "Up".parse()?;
/// assert_eq!(facing.turned_left().to_string(), "left");
/// assert_eq!(facing.turned_right(), Direction::Right);
/// # Ok::<(), snake_core::ParseDirectionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from [`Up`](Self::Up).
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction that reverses this one.
    #[inline]
    pub const fn opposite(self) -> Self {
        // Opposites are two apart in the clockwise order: up is 0b00, and down is 0b10.
        Self::from_bits(self as u8 ^ 2)
    }

    /// A quarter turn anticlockwise.
    #[inline]
    pub const fn turned_left(self) -> Self {
        Self::from_bits(self as u8 + 3)
    }

    /// A quarter turn clockwise.
    #[inline]
    pub const fn turned_right(self) -> Self {
        Self::from_bits(self as u8 + 1)
    }

    /// What one step adds to `x` and to `y`.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }

    #[inline]
    pub(crate) const fn is_opposite(self, other: Self) -> bool {
        // As in `opposite`, they differ in bit 1 alone.
        self as u8 ^ other as u8 == 2
    }

    /// The inverse of `as u8`, on the low two bits.
    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        match bits & 3 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text is not the name of a [`Direction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a direction is up, right, down or left")]
#[non_exhaustive]
pub struct ParseDirectionError;

impl FromStr for Direction {
    type Err = ParseDirectionError;

    fn from_str(text: &str) -> Result<Self, ParseDirectionError> {
        let is_named = |direction: &Self| direction.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(ParseDirectionError)
    }
}
