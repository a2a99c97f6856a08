use super::{Link, Portal, Tile, Topology};
use crate::{Direction, Pos, cold::cold_path, copy::copy_vec, digest::Digest};
use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

/// A cell's `y`, `x` and index in the grid, packed into one word so that one addition moves all
/// three.
///
/// Cells on the board sort in reading order. The coordinates of a cell on the border mean nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PackedPos(u64);

impl PackedPos {
    fn new(x: i32, y: i32, index: i32) -> Self {
        Self(((i64::from(y) << 48) + (i64::from(x) << 32) + i64::from(index)) as u64)
    }

    #[inline]
    pub fn pos(self) -> Pos {
        Pos::new(i32::from((self.0 >> 32) as u16), (self.0 >> 48) as i32)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as u32 as usize
    }
}

/// Every cell's tile and hazard. Rows share one column of border between them.
#[derive(Default)]
pub(crate) struct Grid {
    tiles: Vec<Tile>,
    /// Empty until there is a hazard.
    hazards: Vec<u32>,
    stride: i32,
    steps: [PackedPos; 4],
    /// The cells that are neither wall nor portal.
    floor: u32,
    /// The sum of a digest of each wall and hazard, kept up to date so that a checksum need not
    /// read the whole board.
    terrain_digest: u64,
}

impl Grid {
    /// The tiles that [`Grid::block`] gives at once.
    pub const BLOCK: usize = 16;

    /// Makes this an empty board with portals, in the memory that it has.
    pub fn reset(&mut self, topology: &Topology) {
        let stride = topology.width + 1;
        self.stride = stride;
        self.steps = Direction::ALL
            .map(Direction::offset)
            .map(|(x, y)| PackedPos::new(x, y, y * stride + x));
        self.floor = topology.area();
        self.terrain_digest = 0;
        self.hazards.clear();
        self.tiles.clear();
        self.tiles.resize((stride * (topology.height + 2)) as usize + Self::BLOCK, Tile::BORDER);
        for y in 0..topology.height {
            let first = self.pack(Pos::new(0, y)).index();
            self.tiles[first..][..topology.width as usize].fill(Tile::EMPTY);
        }
        self.replace_portals(&[], &topology.portals);
    }

    /// The cells of `new` must be empty, or among `old`.
    pub fn replace_portals(&mut self, old: &[Portal], new: &[Portal]) {
        for (portals, tile) in [(old, Tile::EMPTY), (new, Tile::PORTAL)] {
            for portal in portals {
                let cell = self.pack(portal.at);
                self[cell] = tile;
            }
        }
        self.floor = self.floor + old.len() as u32 - new.len() as u32;
    }

    #[inline]
    pub fn copy_from(&mut self, source: &Self) {
        let Self { tiles, hazards, stride, steps, floor, terrain_digest } = source;
        copy_vec(&mut self.tiles, tiles);
        if !(hazards.is_empty() && self.hazards.is_empty()) {
            copy_vec(&mut self.hazards, hazards);
        }
        (self.stride, self.steps) = (*stride, *steps);
        (self.floor, self.terrain_digest) = (*floor, *terrain_digest);
    }

    /// `pos` must be on the board or its border.
    #[inline]
    pub fn pack(&self, pos: Pos) -> PackedPos {
        PackedPos::new(pos.x, pos.y, (pos.y + 1) * self.stride + pos.x + 1)
    }

    /// The adjacent cell, which may be border or a portal.
    #[inline]
    pub fn beside(&self, cell: PackedPos, direction: Direction) -> PackedPos {
        PackedPos(cell.0.wrapping_add(self.steps[direction as usize].0))
    }

    /// The four adjacent tiles, clockwise from up.
    #[inline(always)]
    pub fn around(&self, cell: PackedPos) -> [Tile; 4] {
        let stride = self.stride as u16 as usize;
        let span = &self.tiles[cell.index() - stride..][..2 * stride + 2];
        [span[0], span[stride + 1], span[2 * stride], self.tiles[cell.index() - 1]]
    }

    /// Where a step lands, through wrap and portals, and the link that leads there.
    #[inline]
    pub fn step(
        &self,
        topology: &Topology,
        from: PackedPos,
        direction: Direction,
    ) -> (PackedPos, Link) {
        let next = self.beside(from, direction);
        match self[next] {
            Tile::BORDER | Tile::PORTAL => {
                (self.jump(topology, from, direction), Link::jump(direction))
            }
            _ => (next, Link::plain(direction)),
        }
    }

    /// The cell that follows a body's `cell`, toward its head.
    #[inline]
    pub fn toward_head(&self, topology: &Topology, cell: PackedPos) -> PackedPos {
        self.follow(topology, cell, self[cell].toward_head())
    }

    /// Empties a body's `cell`, and gives the next one toward its head.
    #[inline]
    pub fn pop_tail(&mut self, topology: &Topology, cell: PackedPos) -> PackedPos {
        let link = core::mem::replace(&mut self[cell], Tile::EMPTY).toward_head();
        self.follow(topology, cell, link)
    }

    #[inline]
    fn follow(&self, topology: &Topology, cell: PackedPos, link: Link) -> PackedPos {
        if link.is_jump() {
            self.jump(topology, cell, link.direction())
        } else {
            self.beside(cell, link.direction())
        }
    }

    /// The cell that follows a body's `cell`, toward its tail.
    #[inline]
    pub fn toward_tail(&self, topology: &Topology, cell: PackedPos) -> PackedPos {
        self.step(topology, cell, self[cell].toward_tail()).0
    }

    #[cold]
    fn jump(&self, topology: &Topology, from: PackedPos, direction: Direction) -> PackedPos {
        self.pack(topology.step(from.pos(), direction))
    }

    /// The tiles of the board's row `y`.
    #[inline]
    pub fn row(&self, y: i32) -> &[Tile] {
        &self.tiles[self.pack(Pos::new(0, y)).index()..][..self.stride as usize - 1]
    }

    /// Tiles from a place on the board onward, which may run past the end of its row.
    #[inline]
    pub fn block(&self, first: Pos) -> &[Tile; Self::BLOCK] {
        self.tiles[self.pack(first).index()..]
            .first_chunk()
            .expect("the border ends in a whole block")
    }

    /// One more than the largest index of a cell.
    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    pub fn floor(&self) -> u32 {
        self.floor
    }

    pub fn terrain_digest(&self) -> u64 {
        self.terrain_digest
    }

    /// Builds a wall on an empty cell.
    pub fn place_wall(&mut self, cell: PackedPos) {
        self[cell] = Tile::WALL;
        self.floor -= 1;
        self.terrain_digest = self.terrain_digest.wrapping_add(wall_digest(cell));
    }

    pub fn remove_wall(&mut self, cell: PackedPos) {
        self[cell] = Tile::EMPTY;
        self.floor += 1;
        self.terrain_digest = self.terrain_digest.wrapping_sub(wall_digest(cell));
    }

    #[inline]
    pub fn has_hazards(&self) -> bool {
        !self.hazards.is_empty()
    }

    #[inline]
    pub fn hazard(&self, cell: PackedPos) -> u32 {
        let Some(&damage) = self.hazards.get(cell.index()) else { return 0 };
        cold_path();
        damage
    }

    pub fn set_hazard(&mut self, cell: PackedPos, damage: u32) {
        self.hazards.resize(self.tiles.len(), 0);
        let old = core::mem::replace(&mut self.hazards[cell.index()], damage);
        let change = hazard_digest(cell, damage).wrapping_sub(hazard_digest(cell, old));
        self.terrain_digest = self.terrain_digest.wrapping_add(change);
    }
}

fn wall_digest(cell: PackedPos) -> u64 {
    Digest::of([cell.pos().to_word()])
}

fn hazard_digest(cell: PackedPos, damage: u32) -> u64 {
    if damage == 0 { 0 } else { Digest::of([cell.pos().to_word(), damage.into()]) }
}

impl Index<PackedPos> for Grid {
    type Output = Tile;

    #[inline]
    fn index(&self, cell: PackedPos) -> &Tile {
        &self.tiles[cell.index()]
    }
}

impl IndexMut<PackedPos> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: PackedPos) -> &mut Tile {
        &mut self.tiles[cell.index()]
    }
}
