use crate::{Direction, Edges, Pos};
use alloc::vec::Vec;

/// One end of a pair of portals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Portal {
    pub at: Pos,
    pub other_end: Pos,
    pub digit: u8,
}

impl Portal {
    /// The portal at the other end of this one's pair.
    pub fn mirrored(self) -> Self {
        Self { at: self.other_end, other_end: self.at, digit: self.digit }
    }
}

/// A cell within this many steps of a head is near it. No wall is built there, and no safe start
/// lies there, so that a player sees either in time.
pub(crate) const CLEARANCE: usize = 3;

/// Which cell leads to which. No tick changes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Topology {
    pub width: i32,
    pub height: i32,
    pub edges: Edges,
    /// Both ends of every pair, in reading order.
    pub portals: Vec<Portal>,
}

impl Topology {
    /// The first end of each pair, in reading order.
    pub fn first_ends(&self) -> impl Iterator<Item = &Portal> {
        self.portals.iter().filter(|portal| portal.at < portal.other_end)
    }

    pub fn area(&self) -> u32 {
        (self.width * self.height) as u32
    }

    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        (0..self.width).contains(&pos.x) && (0..self.height).contains(&pos.y)
    }

    pub fn portal(&self, pos: Pos) -> Option<&Portal> {
        let found = self.portals.binary_search_by_key(&pos, |portal| portal.at);
        found.ok().map(|index| &self.portals[index])
    }

    /// The cell beside `pos`, wrapped. Past a solid edge it is off the board.
    pub fn beside(&self, pos: Pos, direction: Direction) -> Pos {
        let (dx, dy) = direction.offset();
        self.wrapped(Pos::new(pos.x + dx, pos.y + dy))
    }

    /// Brings a place back onto the board, if the edges wrap.
    #[inline]
    pub fn wrapped(&self, pos: Pos) -> Pos {
        if self.edges == Edges::Solid || self.contains(pos) {
            return pos;
        }
        Pos::new(pos.x.rem_euclid(self.width), pos.y.rem_euclid(self.height))
    }

    /// Columns plus rows, each the shorter way round if the edges wrap. Portals do not count.
    #[inline]
    pub fn distance(&self, from: Pos, to: Pos) -> u32 {
        let columns = self.shorter_way(from.x.abs_diff(to.x), self.width as u32);
        let rows = self.shorter_way(from.y.abs_diff(to.y), self.height as u32);
        columns.saturating_add(rows)
    }

    /// The steps that close a `gap` along an axis of `side` cells.
    #[inline]
    fn shorter_way(&self, gap: u32, side: u32) -> u32 {
        match self.edges {
            Edges::Solid => gap,
            Edges::Wrap => {
                // Only places off the board need the division, which is slow.
                let gap = if gap < side { gap } else { gap % side };
                gap.min(side - gap)
            }
        }
    }

    /// The 3×3 square with `centre` in its middle, wrapped. Past a solid edge it is off the board.
    pub fn square_around(&self, centre: Pos) -> impl Iterator<Item = Pos> {
        let columns = centre.x - 1..=centre.x + 1;
        let rows = centre.y - 1..=centre.y + 1;
        let square = rows.flat_map(move |y| columns.clone().map(move |x| Pos::new(x, y)));
        square.map(|at| self.wrapped(at))
    }

    /// Adds to `cells` all that are within [`CLEARANCE`] steps of them, and sorts them. Steps go
    /// through portals and over wrapped edges, and nothing on the board stops them.
    pub fn add_cells_near(&self, cells: &mut Vec<Pos>) {
        for _ in 0..CLEARANCE {
            for index in 0..cells.len() {
                let steps = Direction::ALL.map(|direction| self.step(cells[index], direction));
                cells.extend(steps.into_iter().filter(|&at| self.contains(at)));
            }
            cells.sort_unstable();
            cells.dedup();
        }
    }

    /// Every cell, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + Clone + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    /// Where a step from `pos` lands. It is never a portal, since no portal is beside another.
    pub fn step(&self, pos: Pos, direction: Direction) -> Pos {
        let next = self.beside(pos, direction);
        self.portal(next).map_or(next, |portal| self.beside(portal.other_end, direction))
    }

    /// A direction in which one step leads from `from` to `to`.
    pub fn direction(&self, from: Pos, to: Pos) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(from, direction) == to)
    }
}
