use crate::{Direction, SnakeId, cell_code};

/// What a cell holds, in 16 bits.
///
/// | bits | snake | food |
/// |---|---|---|
/// | 0–2 | class | class |
/// | 3–4 | the direction in which it was entered | index among the foods |
/// | 5–7 | the [`Link`] toward the head | index |
/// | 8–15 | owner | index |
///
/// Bodies live in these links, so memory follows the board and not the number of snakes. A class is
/// the cell's byte in an observation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile(u16);

impl Tile {
    pub const EMPTY: Self = Self(cell_code::EMPTY as u16);
    pub const WALL: Self = Self(cell_code::WALL as u16);
    pub const PORTAL: Self = Self(cell_code::PORTAL as u16);
    /// Surrounds the board, so that a step needs no test of its coordinates. It has the class of a
    /// wall, and one more bit to tell it from one.
    pub const BORDER: Self = Self(Self::WALL.0 | 1 << 3);
    /// A solid piece, which also has the class of a wall. `HostData` says which piece it is.
    pub const PIECE: Self = Self(Self::WALL.0 | 1 << 4);
    /// The largest index of a food that a tile holds. It stands for any larger one too.
    pub const LARGE_INDEX: usize = (1 << 13) - 1;

    const CLASS: u16 = 0b111;
    const FOOD: u16 = cell_code::FOOD as u16;
    /// 0b100. Only a body and a head, which is 0b101, have this bit.
    const BODY: u16 = cell_code::OTHER_BODY as u16;
    const HEAD: u16 = cell_code::OTHER_HEAD as u16;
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

    /// Sorts the four tiles around a cell, given clockwise from up, with no branch.
    #[inline(always)]
    pub fn sort_neighbours(tiles: [Self; 4]) -> Neighbours {
        const OPEN: u8 = 0b0000_0001;
        const SOLID: u8 = 0b0001_0000;
        const BY_CLASS: [u8; 8] = [OPEN, SOLID, 0, OPEN, 0, 0, 0, 0];
        let flag = |tile: Self| BY_CLASS[usize::from(tile.0 & Self::CLASS)];
        // Each flag is shifted by its direction, so one sum fills both halves of the byte. A wall
        // above, a food to the right and bodies elsewhere give 0b0001_0010.
        let bits = flag(tiles[0]) + 2 * flag(tiles[1]) + 4 * flag(tiles[2]) + 8 * flag(tiles[3]);
        Neighbours { open: bits & 0b1111, solid: bits >> 4 }
    }

    /// The tile's byte in an observation, apart from any hazard.
    #[inline]
    pub fn seen_by(self, viewer: SnakeId) -> u8 {
        const OWN: u16 = (cell_code::OWN_BODY - cell_code::OTHER_BODY) as u16;
        let is_own = self.0 & (Self::OWNER | Self::BODY) == viewer.0 << 8 | Self::BODY;
        // A product and no `if`, so that a block of tiles compiles to vector code.
        ((self.0 & Self::CLASS) + OWN * u16::from(is_own)) as u8
    }
}

/// Two sets of directions, in the bits of a [`MoveSet`](crate::MoveSet).
#[derive(Clone, Copy, Default)]
pub(crate) struct Neighbours {
    /// Toward an empty cell or a food.
    pub open: u8,
    /// Toward a wall, a solid piece or the border.
    pub solid: u8,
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
