//! Floods on any board, with a word for each row.
//!
//! The board is cut into four bands, and a *group* has one row from each, which fills a vector
//! register. So the rows above and below a group are the groups before and after it.

use crate::position::grid::{BLOCK, CellId, Tile};
use crate::position::{MAX_CELLS, MAX_SIDE, Position, layout::Layout, snake::SnakeState};
use snake_core::Pos;
use std::array::from_fn;

pub(super) const BANDS: usize = 4;
pub(super) const MAX_GROUPS: usize = MAX_SIDE / BANDS;

pub(super) type Group = [u32; BANDS];

/// A set of cells. A spare group after the last one holds the rows below it.
#[derive(Clone, Copy)]
pub(in crate::position) struct Rows(pub(super) [Group; MAX_GROUPS + 1]);

/// The number of groups, which is the height of a band.
#[inline(always)]
pub(super) fn groups(layout: Layout) -> usize {
    layout.height.div_ceil(BANDS).clamp(1, MAX_GROUPS)
}

/// The group and the band of row `y`.
#[inline(always)]
pub(super) fn locate(layout: Layout, y: u8) -> (usize, usize) {
    let groups = groups(layout) as u8;
    (usize::from(y % groups), usize::from(y / groups) % BANDS)
}

impl Rows {
    pub const EMPTY: Self = Self([[0; BANDS]; MAX_GROUPS + 1]);
    pub const FULL: Self = Self([[!0; BANDS]; MAX_GROUPS + 1]);

    #[inline(always)]
    pub fn add(&mut self, layout: Layout, at: Pos) {
        let (group, band) = locate(layout, at.y as u8);
        self.0[group][band] |= 1 << at.x;
    }

    /// For each snake, the open cells among these that it is strictly the nearest to.
    #[inline(never)]
    pub fn territories<const N: usize, const CELLS: usize>(
        &self,
        position: &Position<'_, CELLS>,
        snakes: &[SnakeState; N],
    ) -> [u32; N] {
        let layout = position.board.layout;
        let open = self.cells_with::<{ Tile::OPEN_FLAG }, CELLS>(position);
        let mut reached = [Self::EMPTY; N];
        for (reached, snake) in reached.iter_mut().zip(snakes) {
            if snake.is_alive() {
                reached.add(layout, position.board.place(snake.head));
            }
        }

        let mut unreached = open;
        if layout.wraps {
            while advance::<true, N>(layout, &mut reached, &mut unreached, keep_all) {}
        } else {
            while advance::<false, N>(layout, &mut reached, &mut unreached, keep_all) {}
        }

        let mut counts = [[0; BANDS]; N];
        for (group, open) in open.0[..groups(layout)].iter().enumerate() {
            let claims = reached.iter().map(|cells| cells.0[group]);
            let (mut once, mut twice) = ([0; BANDS], [0; BANDS]);
            for claim in claims.clone() {
                twice = from_fn(|band| twice[band] | once[band] & claim[band]);
                once = from_fn(|band| once[band] | claim[band]);
            }
            for (count, claim) in counts.iter_mut().zip(claims) {
                let won: Group = from_fn(|band| claim[band] & !twice[band] & open[band]);
                *count = from_fn(|band| count[band] + won[band].count_ones());
            }
        }
        from_fn(|snake| counts[snake].iter().sum())
    }

    pub fn food_distance<const CELLS: usize>(
        &self,
        position: &Position<'_, CELLS>,
        head: CellId,
    ) -> Option<u32> {
        let layout = position.board.layout;
        let foods = self.cells_with::<{ Tile::FOOD_FLAG }, CELLS>(position);
        let mut unreached = self.cells_with::<{ Tile::OPEN_FLAG }, CELLS>(position);
        let (mut reached, mut distance) = ([Self::EMPTY], 0);
        reached[0].add(layout, position.board.place(head));
        while !reached[0].overlaps(&foods, layout) {
            let advance = if layout.wraps { advance::<true, 1> } else { advance::<false, 1> };
            if !advance(layout, &mut reached, &mut unreached, keep_all) {
                return None;
            }
            distance += 1;
        }
        Some(distance)
    }

    #[inline(always)]
    fn overlaps(&self, other: &Self, layout: Layout) -> bool {
        let mut both = [0; BANDS];
        for (ours, theirs) in self.0[..groups(layout)].iter().zip(&other.0) {
            both = from_fn(|band| both[band] | ours[band] & theirs[band]);
        }
        both != [0; BANDS]
    }

    /// Those of these cells that have `FLAG`.
    #[inline(always)]
    pub(super) fn cells_with<const FLAG: u8, const CELLS: usize>(
        &self,
        position: &Position<'_, CELLS>,
    ) -> Self {
        let layout = position.board.layout;
        // Eight spare bytes let the last row be read as a whole word.
        let mut bytes = [0; MAX_CELLS / 8 + 8];
        let packed = position.grid.pack::<FLAG>(layout.blocks);
        for (bytes, words) in bytes.as_chunks_mut::<{ BLOCK / 8 }>().0.iter_mut().zip(packed) {
            bytes.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
        }
        let row = |y: usize| {
            let first = y * layout.width % MAX_CELLS;
            let word = bytes[first / 8..].first_chunk().map_or(0, |&word| u64::from_le_bytes(word));
            (word >> (first % 8)) as u32
        };
        let (mut cells, groups) = (*self, groups(layout));
        for (group, rows) in cells.0[..groups].iter_mut().enumerate() {
            *rows = from_fn(|band| rows[band] & row(band * groups + group));
        }
        cells
    }

    /// Fills in the rows below the last group, and gives the rows above the first.
    #[inline(always)]
    fn join_bands<const WRAPS: bool>(&mut self, layout: Layout) -> Group {
        let groups = groups(layout);
        let (first, last) = (self.0[0], self.0[groups - 1]);
        self.0[groups] = [first[1], first[2], first[3], 0];
        let mut above = [0, last[0], last[1], last[2]];
        if WRAPS {
            let (group, band) = locate(layout, layout.height as u8 - 1);
            above[0] = self.0[group][band];
            self.0[group + 1][band] = first[0];
        }
        above
    }
}

#[inline(always)]
fn keep_all(_snake: usize, _group: usize, own: Group, new: Group) -> Group {
    from_fn(|band| own[band] | new[band])
}

/// Each snake takes the cells beside its own, and says whether any did. From a snake's own cells
/// in a group and its new ones, `keep` gives those that it spreads from next.
#[inline(always)]
pub(super) fn advance<const WRAPS: bool, const N: usize>(
    layout: Layout,
    reached: &mut [Rows; N],
    unreached: &mut Rows,
    mut keep: impl FnMut(usize, usize, Group, Group) -> Group,
) -> bool {
    let across = (layout.width - 1) % MAX_SIDE;
    let mut above = [[0; BANDS]; N];
    for (above, reached) in above.iter_mut().zip(&mut *reached) {
        *above = reached.join_bands::<WRAPS>(layout);
    }
    let mut any = [0; BANDS];
    for group in 0..groups(layout) {
        let (free, mut taken) = (unreached.0[group], [0; BANDS]);
        for (snake, (above, reached)) in above.iter_mut().zip(&mut *reached).enumerate() {
            let (own, below) = (reached.0[group], reached.0[group + 1]);
            let new: Group = from_fn(|band| {
                let row = own[band];
                let wrapped = if WRAPS { row << across | row >> across } else { 0 };
                (above[band] | below[band] | row << 1 | row >> 1 | wrapped) & free[band]
            });
            reached.0[group] = keep(snake, group, own, new);
            taken = from_fn(|band| taken[band] | new[band]);
            *above = own;
        }
        unreached.0[group] = from_fn(|band| free[band] ^ taken[band]);
        any = from_fn(|band| any[band] | taken[band]);
    }
    any != [0; BANDS]
}
