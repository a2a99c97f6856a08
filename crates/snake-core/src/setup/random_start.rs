//! Finding room for a snake that starts at random.

use super::{Placement, Start, start::trail};
use crate::{
    Pos,
    board::{CLEARANCE, Topology},
    rng::Dice,
};
use alloc::vec::Vec;
use core::ops::Range;

/// A row is searched in blocks of this many cells.
const BLOCK: i32 = 64;
/// The room in a block that has not been searched, which is enough for any start.
const NOT_SEARCHED: u8 = u8::MAX;

/// Searches one board, on which cells may be taken but are never freed.
///
/// It remembers the blocks that it found too crowded, so that many starts beside long snakes cost
/// one pass over those snakes, and not one pass each.
#[derive(Default)]
pub(crate) struct RoomFinder {
    /// By block and facing: the most cells that a snake with its head there could have.
    most_cells: Vec<[u8; 4]>,
}

impl RoomFinder {
    pub fn forget_board(&mut self) {
        self.most_cells.clear();
    }

    /// Draws a place inside the margin, and gives the first from there at which `start` fits. It
    /// draws only if the start is random, and there is such a place.
    pub fn draw_head(
        &mut self,
        start: &Start,
        topology: &Topology,
        is_free: impl Fn(Pos) -> bool,
        other_heads: impl Iterator<Item = Pos>,
        dice: &mut Dice<'_>,
    ) -> Option<Pos> {
        let Placement::Random { margin, is_safe } = start.placement else { return None };
        let mut near_heads = Vec::new();
        if is_safe {
            near_heads.extend(other_heads);
            topology.add_cells_near(&mut near_heads);
        }
        let suits = |head| !is_safe || is_safe_at(head, start, topology, &is_free, &near_heads);
        let margin = i32::try_from(margin).ok()?;
        let columns = margin..topology.width - margin;
        let rows = margin..topology.height - margin;
        let room_at = |head: Pos| {
            let behind = trail(topology, head, start.facing).map_while(Result::ok);
            let cells = [head].into_iter().chain(behind).take(start.cells as usize);
            cells.take_while(|&cell| is_free(cell)).count() as u8
        };
        let mut first_fit_from = |first: Pos| {
            for y in first.y..rows.end {
                let first_x = if y == first.y { first.x } else { columns.start };
                let head =
                    self.search_row(start, topology.width, y, first_x..columns.end, room_at, suits);
                if head.is_some() {
                    return head;
                }
            }
            None
        };
        let first_fit = first_fit_from(Pos::new(margin, margin))?;
        let x = margin + dice.below(columns.len() as u32) as i32;
        let y = margin + dice.below(rows.len() as u32) as i32;
        Some(first_fit_from(Pos::new(x, y)).unwrap_or(first_fit))
    }

    /// `room_at` counts the free cells from a head backward, up to as many as `start` needs.
    /// `suits` is any further test of a head that has room.
    fn search_row(
        &mut self,
        start: &Start,
        width: i32,
        y: i32,
        columns: Range<i32>,
        room_at: impl Fn(Pos) -> u8,
        suits: impl Fn(Pos) -> bool,
    ) -> Option<Pos> {
        let needed = start.cells as u8;
        let facing = start.facing as usize;
        let blocks_in_row = (width + BLOCK - 1) / BLOCK;
        for block in columns.start / BLOCK..(columns.end + BLOCK - 1) / BLOCK {
            let index = (y * blocks_in_row + block) as usize;
            if self.most_cells.get(index).is_some_and(|most| most[facing] < needed) {
                continue;
            }
            let whole = block * BLOCK..width.min((block + 1) * BLOCK);
            let wanted = whole.start.max(columns.start)..whole.end.min(columns.end);
            let mut heads = wanted.map(|x| Pos::new(x, y));
            if let Some(head) = heads.find(|&head| room_at(head) == needed && suits(head)) {
                return Some(head);
            }
            // A later start may have another margin, so what is remembered covers the whole block.
            let most = whole.map(|x| room_at(Pos::new(x, y))).max().unwrap_or(0);
            if most < needed {
                if index >= self.most_cells.len() {
                    self.most_cells.resize(index + 1, [NOT_SEARCHED; 4]);
                }
                self.most_cells[index][facing] = most;
            }
        }
        None
    }
}

/// Whether a snake that fits with its head here has room ahead, and lies near no other head.
fn is_safe_at(
    head: Pos,
    start: &Start,
    topology: &Topology,
    is_free: impl Fn(Pos) -> bool,
    near_heads: &[Pos],
) -> bool {
    let behind = trail(topology, head, start.facing).map_while(Result::ok);
    let body = || [head].into_iter().chain(behind.clone()).take(start.cells as usize);
    let ahead = trail(topology, head, start.facing.opposite()).map_while(Result::ok);
    // On a small wrapped board, the way ahead can lead round to the snake's own tail.
    let is_open = |&cell: &Pos| is_free(cell) && !body().any(|own| own == cell);
    let has_room_ahead = ahead.take(CLEARANCE).take_while(is_open).count() == CLEARANCE;
    has_room_ahead && body().all(|cell| near_heads.binary_search(&cell).is_err())
}
