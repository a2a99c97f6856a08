use crate::{Direction, SnakeId};

/// What a cell holds, in 16 bits.
///
/// | bits | snake | food |
/// |---|---|---|
/// | 0–2 | class | class |
/// | 3–4 | the direction in which it was entered | index among the foods |
/// | 5–7 | the [`Link`] toward the head | index |
/// | 8–15 | owner | index |
///
/// Bodies live in these links, so memory follows the board and not the number of snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile(u16);

impl Tile {
    pub const EMPTY: Self = Self(0);
    pub const WALL: Self = Self(1);
    pub const PORTAL: Self = Self(2);
    /// Surrounds the board, so that a step needs no test of its coordinates.
    pub const BORDER: Self = Self(1 | 1 << 3);
    /// The largest index of a food that a tile holds. It stands for any larger one too.
    pub const LARGE_INDEX: usize = (1 << 13) - 1;

    const CLASS: u16 = 0b111;
    const FOOD: u16 = 3;
    const BODY: u16 = 4;
    const HEAD: u16 = 5;
    const OWNER: u16 = 0xFF00;

    pub fn food(index: usize) -> Self {
        Self((index as u16) << 3 | Self::FOOD)
    }

    #[inline]
    pub fn head(owner: SnakeId, entered: Direction) -> Self {
        Self((owner.0 << 8) + ((entered as u16) << 3) + Self::HEAD)
    }

    /// This head, after the snake has moved on along `link`.
    #[inline]
    pub fn into_body(self, link: Link) -> Self {
        Self(self.0 - (Self::HEAD - Self::BODY) + (u16::from(link.0) << 5))
    }

    #[inline]
    pub fn is_food(self) -> bool {
        self.0 & Self::CLASS == Self::FOOD
    }

    #[inline]
    pub fn is_head(self) -> bool {
        self.0 & Self::CLASS == Self::HEAD
    }

    #[inline]
    pub fn owner(self) -> Option<SnakeId> {
        (self.0 & Self::BODY != 0).then_some(SnakeId(self.0 >> 8))
    }

    pub fn food_index(self) -> usize {
        usize::from(self.0 >> 3)
    }

    #[inline]
    pub fn toward_head(self) -> Link {
        Link(self.0 as u8 >> 5)
    }

    #[inline]
    pub fn toward_tail(self) -> Direction {
        Direction::from_bits(self.0 as u8 >> 3).opposite()
    }

    /// A bit for each tile that is empty or food, and a bit for each that is wall or border.
    #[inline(always)]
    pub fn open_and_solid(tiles: [Self; 4]) -> (u8, u8) {
        const BY_CLASS: [u8; 8] = [0x01, 0x10, 0, 0x01, 0, 0, 0, 0];
        let [first, second, third, fourth] =
            tiles.map(|tile| BY_CLASS[usize::from(tile.0 & Self::CLASS)]);
        let bits = first + 2 * second + 4 * third + 8 * fourth;
        (bits & 0x0f, bits >> 4)
    }

    /// The byte of an observation: the class, and 2 more for the viewer's own snake.
    #[inline]
    pub fn seen_by(self, viewer: SnakeId) -> u8 {
        let own = self.0 & (Self::OWNER | Self::BODY) == viewer.0 << 8 | Self::BODY;
        ((self.0 & Self::CLASS) + 2 * u16::from(own)) as u8
    }
}

/// The way from one cell of a body to the next.
#[derive(Clone, Copy)]
pub(crate) struct Link(u8);

impl Link {
    const JUMP: u8 = 0b100;

    /// To the adjacent cell.
    #[inline]
    pub fn plain(direction: Direction) -> Self {
        Self(direction as u8)
    }

    /// Over a wrapped edge or through a portal.
    #[inline]
    pub fn jump(direction: Direction) -> Self {
        Self(direction as u8 | Self::JUMP)
    }

    #[inline]
    pub fn direction(self) -> Direction {
        Direction::from_bits(self.0)
    }

    #[inline]
    pub fn is_jump(self) -> bool {
        self.0 >= Self::JUMP
    }
}
