//! The memory that surveys reuse.

use super::marks::Marks;
use super::terrain::{Terrain, Walker};

/// When a search first reached a cell, and from where.
#[derive(Clone, Copy, Default)]
pub(super) struct Visit {
    pub ticks: u32,
    /// A bit for each of the search's starts that got there in that many ticks.
    pub starts: u8,
}

impl Visit {
    /// A visit in a search that has only one start.
    pub fn at(ticks: u32) -> Self {
        Self { ticks, starts: 1 }
    }
}

#[derive(Default)]
pub(crate) struct Scratch {
    pub terrain: Terrain,
    /// The cells handled so far, by which a look-ahead limits itself.
    pub work: usize,
    /// For each cell of a body, the ticks until a head can enter it.
    pub(super) free_at: Marks<u32>,
    pub(super) seen: Marks<Visit>,
    pub(super) queue: Vec<Walker>,
}

impl Scratch {
    /// Forgets the last search, and queues the starts of the next.
    pub(super) fn begin(&mut self, starts: &[Walker]) {
        self.seen.clear(self.terrain.area);
        self.queue.clear();
        for (index, &start) in starts.iter().enumerate() {
            self.seen.set(start.at, Visit { ticks: start.ticks, starts: 1 << index });
            self.queue.push(start);
        }
    }

    /// Whether any body will have left the walker's cell by the time that it arrives.
    #[inline]
    pub(super) fn is_free(&self, walker: Walker) -> bool {
        self.free_at.get(walker.at).is_none_or(|ticks| ticks <= walker.ticks)
    }
}
