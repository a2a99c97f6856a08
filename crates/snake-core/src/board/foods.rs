use super::{Grid, PackedPos, Tile};
use crate::{Food, cold::cold_path, copy::copy_vec};
use alloc::{collections::BinaryHeap, vec::Vec};
use core::cmp::Reverse;

/// A food as [`Foods`] keeps it.
#[derive(Clone, Copy)]
pub(crate) struct FoodEntry {
    pub cell: PackedPos,
    pub kind: usize,
    /// The last tick in which it can be eaten, or [`FoodEntry::FOR_EVER`].
    pub last_tick: u64,
}

impl FoodEntry {
    pub const FOR_EVER: u64 = u64::MAX;

    pub fn new(cell: PackedPos, kind: usize, life: Option<u32>, tick: u64) -> Self {
        let last_tick = life.map_or(Self::FOR_EVER, |life| tick + u64::from(life));
        Self { cell, kind, last_tick }
    }

    pub fn to_food(self, tick: u64) -> Food {
        let life = (self.last_tick != Self::FOR_EVER).then(|| (self.last_tick - tick) as u32);
        Food { at: self.cell.pos(), kind: self.kind, life }
    }

    fn deadline(&self) -> Option<Reverse<Deadline>> {
        let deadline = Deadline { last_tick: self.last_tick, cell: self.cell };
        (self.last_tick != Self::FOR_EVER).then_some(Reverse(deadline))
    }
}

/// When a food expires. Deadlines sort by their tick, and then in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Deadline {
    last_tick: u64,
    cell: PackedPos,
}

/// The foods on the board, kept so that eating and expiring need no scan.
#[derive(Default)]
pub(crate) struct Foods {
    /// In an order that depends on history, and so must never show. A food's tile holds its index.
    entries: Vec<FoodEntry>,
    /// By cell: the index of a food, where that is too large for its tile. Empty until one is.
    large_indices: Vec<u32>,
    count_by_kind: Vec<u32>,
    /// Soonest first, then in reading order. An eaten food's deadline stays here until it comes
    /// due or `drop_stale_deadlines` runs.
    deadlines: BinaryHeap<Reverse<Deadline>>,
}

impl Foods {
    pub fn reset(&mut self, kinds: usize) {
        self.entries.clear();
        self.deadlines.clear();
        self.count_by_kind.clear();
        self.count_by_kind.resize(kinds, 0);
    }

    #[inline]
    pub fn copy_from(&mut self, source: &Self) {
        let Self { entries, large_indices, count_by_kind, deadlines } = source;
        copy_vec(&mut self.entries, entries);
        if entries.len() > Tile::LARGE_INDEX {
            copy_vec(&mut self.large_indices, large_indices);
        }
        match (&mut self.count_by_kind[..], &count_by_kind[..]) {
            // Most games have one kind, for which a call to copy memory would cost more than this.
            ([count], [source]) => *count = *source,
            _ => copy_vec(&mut self.count_by_kind, count_by_kind),
        }
        if !(deadlines.is_empty() && self.deadlines.is_empty()) {
            self.deadlines.clone_from(deadlines);
        }
    }

    pub fn unordered(&self) -> &[FoodEntry] {
        &self.entries
    }

    #[inline]
    pub fn count(&self, kind: usize) -> u32 {
        self.count_by_kind[kind]
    }

    /// The food at `cell`, if there is one.
    #[inline]
    pub fn get(&self, grid: &Grid, cell: PackedPos) -> Option<FoodEntry> {
        self.index(grid, cell).map(|index| self.entries[index])
    }

    /// Puts a food on an empty cell.
    pub fn place(&mut self, grid: &mut Grid, food: FoodEntry) {
        if let Some(deadline) = food.deadline() {
            self.drop_stale_deadlines();
            self.deadlines.push(deadline);
        }
        self.set_index(grid, food.cell, self.entries.len());
        self.count_by_kind[food.kind] += 1;
        self.entries.push(food);
    }

    /// Empties `cell`, if it holds a food.
    #[inline(always)]
    pub fn take(&mut self, grid: &mut Grid, cell: PackedPos) -> Option<FoodEntry> {
        let index = self.index(grid, cell)?;
        let food = self.entries.swap_remove(index);
        if let Some(moved) = self.entries.get(index) {
            self.set_index(grid, moved.cell, index);
        }
        grid[cell] = Tile::EMPTY;
        grid.unfit_for_wall.remove(cell.index());
        self.count_by_kind[food.kind] -= 1;
        Some(food)
    }

    /// Takes the next food, in reading order, whose last tick is `tick`.
    #[inline]
    pub fn take_expired(&mut self, grid: &mut Grid, tick: u64) -> Option<FoodEntry> {
        while self.next_deadline() <= tick {
            let Reverse(Deadline { last_tick, cell }) = self.deadlines.pop()?;
            if self.get(grid, cell).is_some_and(|food| food.last_tick == last_tick) {
                return self.take(grid, cell);
            }
        }
        None
    }

    /// No food expires before this tick.
    #[inline]
    pub fn next_deadline(&self) -> u64 {
        self.deadlines.peek().map_or(FoodEntry::FOR_EVER, |Reverse(next)| next.last_tick)
    }

    #[inline]
    fn index(&self, grid: &Grid, cell: PackedPos) -> Option<usize> {
        let tile = grid[cell];
        tile.is_food().then(|| match tile.food_index() {
            Tile::LARGE_INDEX => self.large_indices[cell.index()] as usize,
            index => index,
        })
    }

    #[inline]
    fn set_index(&mut self, grid: &mut Grid, cell: PackedPos, index: usize) {
        grid[cell] = Tile::food(index.min(Tile::LARGE_INDEX));
        if index >= Tile::LARGE_INDEX {
            cold_path();
            self.large_indices.resize(grid.tile_count(), 0);
            self.large_indices[cell.index()] = index as u32;
        }
    }

    /// Keeps memory bounded when long-lived foods are eaten faster than they expire.
    fn drop_stale_deadlines(&mut self) {
        if self.deadlines.len() > 2 * self.entries.len() {
            self.deadlines.clear();
            self.deadlines.extend(self.entries.iter().filter_map(FoodEntry::deadline));
        }
    }
}
