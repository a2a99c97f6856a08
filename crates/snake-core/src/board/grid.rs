use super::{Link, Portal, Tile, Topology, cell_set::CellSet, rings::Rings};
use crate::{Direction, Pos, cold::cold_path, copy::copy_vec, digest::Digest};
use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

/// A cell's `y`, `x` and index in the grid, packed into one word so that one addition moves all
/// three.
///
/// `y` is in bits 48 to 63, `x` in bits 32 to 47, and the index below them. A step is packed the
/// same way: adding that of `(1, 0)` with index 1 gives the cell to the right.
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
    /// Follows `hazards`, and means nothing while that is empty.
    rings: Rings,
    /// Cells that are known not to suit `builds_wall`: border, foods, and those that touch a wall
    /// or a portal. Which of them are here depends on history, and so must never show. Whatever
    /// takes a food, a wall or a portal away, or changes the edges, takes their cells out.
    pub unfit_for_wall: CellSet,
    /// The tiles from one row to the next.
    stride: i32,
    /// What a step in each direction adds to a cell.
    steps: [PackedPos; 4],
    /// The cells that hold no wall, portal or solid piece.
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
        // There is a row of border above and below, and a block of it for `block` to run into.
        let rows = topology.height + 2;
        self.tiles.resize((stride * rows) as usize + Self::BLOCK, Tile::BORDER);
        for y in 0..topology.height {
            let first = self.pack(Pos::new(0, y)).index();
            self.tiles[first..][..topology.width as usize].fill(Tile::EMPTY);
        }
        self.replace_portals(&[], &topology.portals);
    }

    /// Follows a change of topology. The cells of `new` must be empty, or among `old`.
    pub fn replace_portals(&mut self, old: &[Portal], new: &[Portal]) {
        for (portals, tile) in [(old, Tile::EMPTY), (new, Tile::PORTAL)] {
            for portal in portals {
                let cell = self.pack(portal.at);
                self[cell] = tile;
            }
        }
        self.floor = self.floor + old.len() as u32 - new.len() as u32;
        self.unfit_for_wall.clear();
    }

    #[inline]
    pub fn copy_from(&mut self, source: &Self) {
        let Self { tiles, hazards, rings, unfit_for_wall, stride, steps, floor, terrain_digest } =
            source;
        copy_vec(&mut self.tiles, tiles);
        if hazards.is_empty() {
            self.hazards.clear();
        } else {
            copy_vec(&mut self.hazards, hazards);
            self.rings.copy_from(rings);
        }
        self.unfit_for_wall.copy_from(unfit_for_wall);
        self.stride = *stride;
        self.steps = *steps;
        self.floor = *floor;
        self.terrain_digest = *terrain_digest;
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
        // One slice from the cell above holds three of them, which saves two bounds checks.
        let from_above = &self.tiles[cell.index() - stride..][..2 * stride + 2];
        let up = from_above[0];
        let right = from_above[stride + 1];
        let down = from_above[2 * stride];
        let left = self.tiles[cell.index() - 1];
        [up, right, down, left]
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

    /// Empties a body's `cell`, and gives the way from it toward the head.
    #[inline]
    pub fn pop_tail(&mut self, cell: PackedPos) -> Link {
        let link = self[cell].toward_head();
        self[cell] = Tile::EMPTY;
        link
    }

    /// The cell that a body's `link` leads to.
    #[inline]
    pub fn follow(&self, topology: &Topology, cell: PackedPos, link: Link) -> PackedPos {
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
        let first = self.pack(Pos::new(0, y)).index();
        let width = self.width() as usize;
        #[cfg(test)]
        super::reads::add(width);
        &self.tiles[first..][..width]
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

    /// The inverse of [`PackedPos::index`].
    pub fn cell_at(&self, index: usize) -> PackedPos {
        let index = index as i32;
        PackedPos::new(index % self.stride - 1, index / self.stride - 1, index)
    }

    #[inline]
    fn width(&self) -> i32 {
        self.stride - 1
    }

    fn height(&self) -> i32 {
        (self.tiles.len() - Self::BLOCK) as i32 / self.stride - 2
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

    pub fn remove_wall(&mut self, topology: &Topology, cell: PackedPos) {
        for at in topology.square_around(cell.pos()) {
            self.unfit_for_wall.remove(self.pack(at).index());
        }
        self[cell] = Tile::EMPTY;
        self.floor += 1;
        self.terrain_digest = self.terrain_digest.wrapping_sub(wall_digest(cell));
    }

    /// Marks an empty cell as holding a solid piece.
    pub fn place_solid_piece(&mut self, cell: PackedPos) {
        self[cell] = Tile::PIECE;
        self.floor -= 1;
    }

    pub fn remove_solid_piece(&mut self, cell: PackedPos) {
        self[cell] = Tile::EMPTY;
        self.floor += 1;
    }

    #[inline]
    pub fn has_hazards(&self) -> bool {
        !self.hazards.is_empty()
    }

    #[inline]
    pub fn hazard(&self, cell: PackedPos) -> u32 {
        #[cfg(test)]
        super::reads::add(1);
        let Some(&damage) = self.hazards.get(cell.index()) else { return 0 };
        cold_path();
        damage
    }

    /// Sets the damage under a cell. 0 is no hazard.
    pub fn set_hazard(&mut self, cell: PackedPos, damage: u32) {
        if !self.has_hazards() {
            self.hazards.resize(self.tiles.len(), 0);
            self.rings.reset(self.width(), self.height());
        }
        let old = self.hazards[cell.index()];
        self.hazards[cell.index()] = damage;
        if old == 0 && damage > 0 {
            self.rings.cover(cell.pos());
        } else if old > 0 && damage == 0 {
            self.rings.uncover(cell.pos());
        }
        let change = hazard_digest(cell, damage).wrapping_sub(hazard_digest(cell, old));
        self.terrain_digest = self.terrain_digest.wrapping_add(change);
    }

    /// The depth of the outermost ring that has a cell with no hazard. It reads no cell.
    pub fn outermost_clear_ring(&self) -> Option<i32> {
        if self.has_hazards() { self.rings.outermost_clear() } else { Some(0) }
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
        #[cfg(test)]
        super::reads::add(1);
        &self.tiles[cell.index()]
    }
}

impl IndexMut<PackedPos> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: PackedPos) -> &mut Tile {
        &mut self.tiles[cell.index()]
    }
}
