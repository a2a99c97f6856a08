use crate::{Direction, Edges, Pos};
use alloc::vec::Vec;

/// One end of a pair of portals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Portal {
    pub at: Pos,
    pub twin: Pos,
    pub digit: u8,
}

/// Which cell leads to which. It never changes during a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Topology {
    pub width: i32,
    pub height: i32,
    pub edges: Edges,
    /// Both ends of every pair, in reading order.
    pub portals: Vec<Portal>,
}

impl Topology {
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
        let next = Pos::new(pos.x + dx, pos.y + dy);
        if self.edges == Edges::Solid || self.contains(next) {
            return next;
        }
        Pos::new(next.x.rem_euclid(self.width), next.y.rem_euclid(self.height))
    }

    /// Where a step from `pos` lands. It is never a portal, since no portal is beside another.
    pub fn step(&self, pos: Pos, direction: Direction) -> Pos {
        let next = self.beside(pos, direction);
        self.portal(next).map_or(next, |portal| self.beside(portal.twin, direction))
    }

    /// A direction in which one step leads from `from` to `to`.
    pub fn direction(&self, from: Pos, to: Pos) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(from, direction) == to)
    }
}
