//! The one-way streets that the solver drives on.
//!
//! Rows run right and left in turn, and columns up and down, so that traffic circles each 2×2
//! block. A cell has two exits: one stays in its block, the other crosses into the next. The two
//! cells that lead to the same pair of cells are *partners*. Nothing else leads there, so whichever
//! exit a partner took, the other one is free or holds the tail. A snake on these streets
//! therefore always has a move.
//!
//! An odd side leaves a spare row or column, which is made of two-cell detours with no choice of
//! exit. Two odd sides also leave a [`Corner`].
//!
//! Every cell lies between two *posts*: a corner of its block on the left, and the block's centre
//! on the right. `STAY` moves on to a new corner and `CROSS` to a new centre. The whole edge of the
//! board counts as one corner. A body that comes back to a post has drawn a loop.

use snake_core::{Edges, Pos};

/// A cell's number in the reading order of the streets, which may mirror or shift that of the board.
pub(super) type Place = usize;

/// The exit that stays in the block.
pub(super) const STAY: usize = 0;
/// The exit into the next block.
pub(super) const CROSS: usize = 1;

/// The post that stands for the edge of the board.
pub(super) const EDGE: usize = 0;

/// What becomes of the last cell of a board with two odd sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Corner {
    /// It shares a place with the cell diagonally inside it: a body goes through one or the other.
    Twin,
    /// The edges wrap, so the whole spare row is one detour that begins there.
    Ring,
}

/// One way of laying the streets on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Streets {
    pub width: usize,
    pub height: usize,
    corner: Option<Corner>,
    /// For `x` and for `y`.
    mirrored: [bool; 2],
    /// Whether the streets end halfway across a wrapped board, for a body that lies over its edge.
    shifted: [bool; 2],
}

impl Streets {
    /// Every layout for a board.
    pub fn layouts(width: usize, height: usize, edges: Edges) -> impl Iterator<Item = Self> {
        let wraps = edges == Edges::Wrap;
        let corner = if wraps { Corner::Ring } else { Corner::Twin };
        let corner = (width * height % 2 == 1).then_some(corner);
        (0..if wraps { 16 } else { 4 }).map(move |bits| Self {
            width,
            height,
            corner,
            mirrored: [bits & 1 != 0, bits & 2 != 0],
            shifted: [bits & 4 != 0, bits & 8 != 0],
        })
    }

    /// The number of places.
    pub fn area(&self) -> usize {
        self.width * self.height - usize::from(self.corner == Some(Corner::Twin))
    }

    /// How many whole blocks there are across and down.
    pub fn blocks(&self) -> (usize, usize) {
        (self.width / 2, self.height / 2)
    }

    /// The number that divides the length of every loop.
    pub fn period(&self) -> usize {
        match (self.corner, self.width % 2 + self.height % 2) {
            (Some(Corner::Ring), _) => 1,
            (_, 0) => 4,
            _ => 2,
        }
    }

    /// The place that has two cells, if one does.
    pub fn twin(&self) -> Option<Place> {
        (self.corner == Some(Corner::Twin)).then(|| self.area() - self.width - 1)
    }

    pub fn coordinates(&self, place: Place) -> (usize, usize) {
        (place % self.width, place / self.width)
    }

    pub fn place(&self, cell: Pos) -> Place {
        let along = |axis: usize, at: i32, side: usize| {
            let at = (at as usize + self.shift(axis, side)) % side;
            self.mirror(axis, at, side)
        };
        let place = along(1, cell.y, self.height) * self.width + along(0, cell.x, self.width);
        self.twin().filter(|_| place == self.area()).unwrap_or(place)
    }

    /// Of twins, this is the inner cell.
    pub fn cell(&self, place: Place) -> Pos {
        let along = |axis: usize, at: usize, side: usize| {
            ((self.mirror(axis, at, side) + side - self.shift(axis, side)) % side) as i32
        };
        let (x, y) = self.coordinates(place);
        Pos::new(along(0, x, self.width), along(1, y, self.height))
    }

    /// Where `STAY` leads, and where `CROSS` does unless the edge is in the way.
    pub fn exits(&self, place: Place) -> (Place, Option<Place>) {
        let (x, y) = self.coordinates(place);
        let (columns, rows) = (self.width / 2 * 2, self.height / 2 * 2);
        let (left, right) = (place.wrapping_sub(1), place + 1);
        let (up, down) = (place.wrapping_sub(self.width), place + self.width);
        let ring = self.corner == Some(Corner::Ring);
        let detour = match (x % 2, y % 2) {
            _ if ring && y == rows && x == columns => place - x,
            _ if ring && y == rows && x + 1 < columns => right,
            _ if ring && y == rows => up,
            _ if ring && x == columns && y + 1 == rows => down,
            (0, _) if y == rows => up,
            (_, _) if y == rows => left,
            (_, 0) if x == columns => down,
            (_, _) if x == columns => left,
            (1, 0) if x + 2 == self.width => right,
            (1, 1) if y + 2 == self.height && !ring => down,
            (0, 0) => return (right, (y > 0).then_some(up)),
            (_, 0) => return (down, (x + 1 < columns).then_some(right)),
            (0, _) => return (up, (x > 0).then_some(left)),
            (_, _) => return (left, (y + 1 < rows).then_some(down)),
        };
        (detour, None)
    }

    pub fn leads(&self, from: Place, to: Place) -> bool {
        let (stay, cross) = self.exits(from);
        to == stay || Some(to) == cross
    }

    /// The other cell with the same two exits, which lies diagonally opposite.
    pub fn partner(&self, place: Place) -> Option<Place> {
        let (stay, cross) = self.exits(place);
        Some(stay + cross? - place)
    }

    /// The corner beside a place, counted in blocks.
    pub fn corner_beside(&self, place: Place) -> (usize, usize) {
        let (x, y) = self.coordinates(place);
        (x.div_ceil(2), y.div_ceil(2))
    }

    /// The block that a place is in, or that its detour leaves from.
    pub fn block(&self, place: Place) -> (usize, usize) {
        let ((x, y), (across, down)) = (self.coordinates(place), self.blocks());
        let on_ring = self.corner == Some(Corner::Ring) && y == 2 * down;
        (if on_ring { across - 1 } else { (x / 2).min(across - 1) }, (y / 2).min(down - 1))
    }

    /// The posts beside a place, numbered below twice the blocks: its corner, and then its centre.
    pub fn posts(&self, place: Place) -> [usize; 2] {
        let (across, down) = self.blocks();
        let ((x, y), (column, row)) = (self.corner_beside(place), self.block(place));
        let on_edge = x % across == 0 || y % down == 0;
        [if on_edge { EDGE } else { y * across + x }, (down + row) * across + column]
    }

    fn shift(&self, axis: usize, side: usize) -> usize {
        if self.shifted[axis] { side / 2 } else { 0 }
    }

    fn mirror(&self, axis: usize, at: usize, side: usize) -> usize {
        if self.mirrored[axis] { side - 1 - at } else { at }
    }
}
