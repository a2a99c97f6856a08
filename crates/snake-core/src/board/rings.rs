//! A ring is the cells at one distance, its depth, from the nearest side of the board.

use crate::{Pos, copy::copy_vec};
use alloc::vec::Vec;

/// Counts the clear cells of each ring, which are those with no hazard.
#[derive(Default)]
pub(super) struct Rings {
    width: i32,
    height: i32,
    clear_by_depth: Vec<u32>,
    clear_in_all: u32,
}

impl Rings {
    /// Starts again from a board with no hazard.
    pub fn reset(&mut self, width: i32, height: i32) {
        // The cells of this ring and of all those inside it.
        let area_from = |depth: i32| {
            let columns = (width - 2 * depth).max(0);
            let rows = (height - 2 * depth).max(0);
            (columns * rows) as u32
        };
        let ring_count = (width.min(height) + 1) / 2;
        self.width = width;
        self.height = height;
        self.clear_in_all = area_from(0);
        self.clear_by_depth.clear();
        for depth in 0..ring_count {
            self.clear_by_depth.push(area_from(depth) - area_from(depth + 1));
        }
    }

    pub fn copy_from(&mut self, source: &Self) {
        let Self { width, height, clear_by_depth, clear_in_all } = source;
        self.width = *width;
        self.height = *height;
        self.clear_in_all = *clear_in_all;
        copy_vec(&mut self.clear_by_depth, clear_by_depth);
    }

    /// Notes that a clear cell got a hazard.
    pub fn cover(&mut self, at: Pos) {
        let depth = self.depth_of(at);
        self.clear_by_depth[depth] -= 1;
        self.clear_in_all -= 1;
    }

    /// Notes that a cell lost its hazard.
    pub fn uncover(&mut self, at: Pos) {
        let depth = self.depth_of(at);
        self.clear_by_depth[depth] += 1;
        self.clear_in_all += 1;
    }

    /// The depth of the outermost ring that has a clear cell.
    pub fn outermost_clear(&self) -> Option<i32> {
        if self.clear_in_all == 0 {
            return None;
        }
        self.clear_by_depth.iter().position(|&clear| clear > 0).map(|depth| depth as i32)
    }

    fn depth_of(&self, at: Pos) -> usize {
        let across = at.x.min(self.width - 1 - at.x);
        let down = at.y.min(self.height - 1 - at.y);
        across.min(down) as usize
    }
}

/// The cells of the ring at `depth`, in reading order.
pub(crate) fn ring_cells(width: i32, height: i32, depth: i32) -> impl Iterator<Item = Pos> {
    let right = width - 1 - depth;
    let bottom = height - 1 - depth;
    (depth..=bottom).flat_map(move |y| {
        // The ring holds all of its top and bottom rows, and only the two ends of the others.
        let is_whole_row = y == depth || y == bottom;
        let stride = if is_whole_row { 1 } else { (right - depth).max(1) };
        (depth..=right).step_by(stride as usize).map(move |x| Pos::new(x, y))
    })
}
