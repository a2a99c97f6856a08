//! A bitboard for any board, with a word for each row. Bit `x` of a word is the cell in column `x`.
//!
//! The board is cut into four horizontal *bands*, and a *group* has one row from each, which fills a
//! vector register. With 12 rows, group 0 is rows 0, 3, 6 and 9, and group 1 is rows 1, 4, 7 and 10.
//! So the rows above and below a group are the groups before and after it.

use crate::position::grid::{BLOCK, Grid, Tile};
use crate::position::layout::Layout;
use crate::position::limits::{MAX_CELLS, MAX_SIDE};
use snake_core::Pos;
use std::array::from_fn;

pub const BANDS: usize = 4;
pub const MAX_GROUPS: usize = MAX_SIDE / BANDS;

/// One row from each band.
pub type Group = [u32; BANDS];

/// A set of cells. A spare group after the last one holds the rows below it.
#[derive(Clone, Copy)]
pub(in crate::position) struct Rows(pub [Group; MAX_GROUPS + 1]);

/// The number of groups, which is the height of a band.
#[inline(always)]
pub(in crate::position) fn group_count(layout: Layout) -> usize {
    // The clamp changes nothing, and spares bounds checks.
    layout.height.div_ceil(BANDS).clamp(1, MAX_GROUPS)
}

/// Where a row is kept.
pub(in crate::position) struct RowIndex {
    pub group: usize,
    pub band: usize,
}

impl RowIndex {
    #[inline(always)]
    pub fn of(layout: Layout, y: u8) -> Self {
        let groups = group_count(layout) as u8;
        Self { group: usize::from(y % groups), band: usize::from(y / groups) % BANDS }
    }
}

impl Rows {
    pub const EMPTY: Self = Self([[0; BANDS]; MAX_GROUPS + 1]);
    pub const FULL: Self = Self([[!0; BANDS]; MAX_GROUPS + 1]);

    #[inline(always)]
    pub fn add(&mut self, layout: Layout, at: Pos) {
        let row = RowIndex::of(layout, at.y as u8);
        self.0[row.group][row.band] |= 1 << at.x;
    }

    /// For each head, the open cells among these that it is strictly the nearest to.
    #[inline(always)]
    pub fn territories<const N: usize, const CELLS: usize>(
        &self,
        layout: Layout,
        grid: &Grid<CELLS>,
        heads: [Option<Pos>; N],
    ) -> [u32; N] {
        let open = self.cells_with::<{ Tile::OPEN_FLAG }, CELLS>(layout, grid);
        let mut reached = [Self::EMPTY; N];
        for (reached, head) in reached.iter_mut().zip(heads) {
            if let Some(head) = head {
                reached.add(layout, head);
            }
        }
        if layout.wraps {
            flood::<true, N>(layout, &mut reached, open);
        } else {
            flood::<false, N>(layout, &mut reached, open);
        }
        count_wins(layout, &reached, &open)
    }

    /// The steps from `head` to the nearest food, through open cells among these.
    pub fn food_distance<const CELLS: usize>(
        &self,
        layout: Layout,
        grid: &Grid<CELLS>,
        head: Pos,
    ) -> Option<u32> {
        let foods = self.cells_with::<{ Tile::FOOD_FLAG }, CELLS>(layout, grid);
        let mut unreached = self.cells_with::<{ Tile::OPEN_FLAG }, CELLS>(layout, grid);
        let mut reached = [Self::EMPTY];
        reached[0].add(layout, head);
        let mut distance = 0;
        while !reached[0].overlaps(&foods, layout) {
            let advance = if layout.wraps { advance::<true, 1> } else { advance::<false, 1> };
            let took_any = advance(layout, &mut reached, &mut unreached, keep_all);
            if !took_any {
                return None;
            }
            distance += 1;
        }
        Some(distance)
    }

    #[inline(always)]
    fn overlaps(&self, other: &Self, layout: Layout) -> bool {
        let mut both = [0; BANDS];
        for (ours, theirs) in self.0[..group_count(layout)].iter().zip(&other.0) {
            both = from_fn(|band| both[band] | (ours[band] & theirs[band]));
        }
        both != [0; BANDS]
    }

    /// Those of these cells whose tiles have `FLAG`.
    #[inline(always)]
    pub fn cells_with<const FLAG: u8, const CELLS: usize>(
        &self,
        layout: Layout,
        grid: &Grid<CELLS>,
    ) -> Self {
        // The flags, in reading order. Eight spare bytes let the last row be read as a whole word.
        let mut bytes = [0; MAX_CELLS / 8 + 8];
        let (byte_blocks, _) = bytes.as_chunks_mut::<{ BLOCK / 8 }>();
        for (bytes, words) in byte_blocks.iter_mut().zip(grid.pack::<FLAG>(layout.blocks)) {
            bytes.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
        }
        // With 11 columns, row 2 begins at bit 22, which is bit 6 of byte 2. The word also has the
        // start of the next rows, which the ground masks off below.
        let row = |y: usize| {
            let first_bit = y * layout.width % MAX_CELLS;
            let from_its_byte = bytes[first_bit / 8..].first_chunk();
            let word = from_its_byte.map_or(0, |&word| u64::from_le_bytes(word));
            (word >> (first_bit % 8)) as u32
        };
        let groups = group_count(layout);
        let mut cells = *self;
        for (group, rows) in cells.0[..groups].iter_mut().enumerate() {
            *rows = from_fn(|band| rows[band] & row(band * groups + group));
        }
        cells
    }

    /// Fills in the rows below the last group, and gives the rows above the first.
    ///
    /// Below a band's last row is the next band's first, so each is the other group moved by a band.
    #[inline(always)]
    fn join_bands<const WRAPS: bool>(&mut self, layout: Layout) -> Group {
        let groups = group_count(layout);
        let first = self.0[0];
        let last = self.0[groups - 1];
        self.0[groups] = [first[1], first[2], first[3], 0];
        let mut above = [0, last[0], last[1], last[2]];
        if WRAPS {
            let bottom = RowIndex::of(layout, layout.height as u8 - 1);
            above[0] = self.0[bottom.group][bottom.band];
            self.0[bottom.group + 1][bottom.band] = first[0];
        }
        above
    }
}

/// Spreads each snake's cells through `open`, until none can go further.
#[inline(always)]
fn flood<const WRAPS: bool, const N: usize>(layout: Layout, reached: &mut [Rows; N], open: Rows) {
    let mut unreached = open;
    loop {
        let took_any = advance::<WRAPS, N>(layout, reached, &mut unreached, keep_all);
        if !took_any {
            return;
        }
    }
}

/// Counts the open cells that each snake has reached, and no other has.
#[inline(always)]
fn count_wins<const N: usize>(layout: Layout, reached: &[Rows; N], open: &Rows) -> [u32; N] {
    let mut counts = [[0; BANDS]; N];
    for (group, open) in open.0[..group_count(layout)].iter().enumerate() {
        let claims = reached.iter().map(|cells| cells.0[group]);
        let mut claimed = [0; BANDS];
        let mut tied = [0; BANDS];
        for claim in claims.clone() {
            tied = from_fn(|band| tied[band] | (claimed[band] & claim[band]));
            claimed = from_fn(|band| claimed[band] | claim[band]);
        }
        for (count, claim) in counts.iter_mut().zip(claims) {
            let won: Group = from_fn(|band| claim[band] & !tied[band] & open[band]);
            *count = from_fn(|band| count[band] + won[band].count_ones());
        }
    }
    from_fn(|snake| counts[snake].iter().sum())
}

#[inline(always)]
fn keep_all(_snake: usize, _group: usize, own: Group, new: Group) -> Group {
    from_fn(|band| own[band] | new[band])
}

/// Has each snake take the unreached cells beside its own, and says whether any did.
///
/// `keep` is given a snake's index, a group's index, and the snake's own and new cells in that
/// group. It gives the cells that the snake spreads from next.
#[inline(always)]
pub(in crate::position) fn advance<const WRAPS: bool, const N: usize>(
    layout: Layout,
    reached: &mut [Rows; N],
    unreached: &mut Rows,
    mut keep: impl FnMut(usize, usize, Group, Group) -> Group,
) -> bool {
    let last_column = (layout.width - 1) % MAX_SIDE;
    let mut above = [[0; BANDS]; N];
    for (above, reached) in above.iter_mut().zip(&mut *reached) {
        *above = reached.join_bands::<WRAPS>(layout);
    }
    let mut taken_anywhere = [0; BANDS];
    for group in 0..group_count(layout) {
        let free = unreached.0[group];
        let mut taken = [0; BANDS];
        for (snake, (above, reached)) in above.iter_mut().zip(&mut *reached).enumerate() {
            let own = reached.0[group];
            let below = reached.0[group + 1];
            let new: Group = from_fn(|band| {
                let row = own[band];
                // With 4 columns, `0b0001` has `0b0010` beside it, and `0b1000` across the edge.
                let beside = (row << 1) | (row >> 1);
                let wrapped = if WRAPS { (row << last_column) | (row >> last_column) } else { 0 };
                (above[band] | below[band] | beside | wrapped) & free[band]
            });
            reached.0[group] = keep(snake, group, own, new);
            taken = from_fn(|band| taken[band] | new[band]);
            *above = own;
        }
        unreached.0[group] = from_fn(|band| free[band] ^ taken[band]);
        taken_anywhere = from_fn(|band| taken_anywhere[band] | taken[band]);
    }
    taken_anywhere != [0; BANDS]
}
