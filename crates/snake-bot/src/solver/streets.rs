//! The one-way streets that the solver drives on.
//!
//! Rows run right and left in turn, and columns up and down, so that traffic circles each 2×2
//! block. A cell has two exits: one stays in its block, the other crosses into the next. The two
//! cells that lead to the same pair of cells are *partners*. Nothing else leads there, so whichever
//! exit a partner took, the other one is free or holds the tail. A snake on these streets
//! therefore always has a move.
//!
//! With an odd side, the spare row is a row of two-cell detours, which have no choice of exit.

use snake_core::Pos;

/// A cell's number in the reading order of the streets, which may mirror that of the board.
pub(super) type Place = usize;

/// The exit that stays in the block.
pub(super) const STAY: usize = 0;
/// The exit into the next block.
pub(super) const CROSS: usize = 1;

/// One way of laying the streets on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Streets {
    /// Always even: a board of odd width is transposed.
    pub width: usize,
    pub height: usize,
    transposed: bool,
    mirrored: [bool; 2],
}

impl Streets {
    /// Every layout for a board that has an even side.
    pub fn layouts(width: usize, height: usize) -> [Self; 4] {
        let transposed = width % 2 == 1;
        let (width, height) = if transposed { (height, width) } else { (width, height) };
        [[false, false], [true, false], [false, true], [true, true]].map(|mirrored| Self {
            width,
            height,
            transposed,
            mirrored,
        })
    }

    pub fn area(&self) -> usize {
        self.width * self.height
    }

    /// How many whole blocks there are across and down.
    pub fn blocks(&self) -> (usize, usize) {
        (self.width / 2, self.height / 2)
    }

    pub fn coordinates(&self, place: Place) -> (usize, usize) {
        (place % self.width, place / self.width)
    }

    pub fn place(&self, cell: Pos) -> Place {
        let (x, y) = self.transpose((cell.x as usize, cell.y as usize));
        let (x, y) = self.mirror((x, y));
        y * self.width + x
    }

    pub fn cell(&self, place: Place) -> Pos {
        let (x, y) = self.transpose(self.mirror(self.coordinates(place)));
        Pos::new(x as i32, y as i32)
    }

    /// Where `STAY` leads, and where `CROSS` does unless the edge is in the way.
    pub fn exits(&self, place: Place) -> (Place, Option<Place>) {
        let (x, y) = self.coordinates(place);
        let rows = self.height / 2 * 2;
        let (left, right) = (place.wrapping_sub(1), place + 1);
        let (up, down) = (place.wrapping_sub(self.width), place + self.width);
        match (x % 2, y % 2) {
            (0, _) if y == rows => (up, None),
            (_, _) if y == rows => (left, None),
            (0, 0) => (right, (y > 0).then_some(up)),
            (_, 0) => (down, (x + 1 < self.width).then_some(right)),
            (0, _) => (up, (x > 0).then_some(left)),
            (_, _) if y + 2 == self.height => (down, None),
            (_, _) => (left, (y + 1 < rows).then_some(down)),
        }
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

    fn transpose(&self, (x, y): (usize, usize)) -> (usize, usize) {
        if self.transposed { (y, x) } else { (x, y) }
    }

    fn mirror(&self, (x, y): (usize, usize)) -> (usize, usize) {
        let flip = |mirrored, at, side: usize| if mirrored { side - 1 - at } else { at };
        (flip(self.mirrored[0], x, self.width), flip(self.mirrored[1], y, self.height))
    }
}
