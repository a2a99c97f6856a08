use crate::{Cause, Direction, Pos, SnakeId, copy::copy_vec};
use alloc::vec::Vec;

/// A snake that has just died, as it was before its fatal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remains<'a> {
    /// Who died.
    pub snake: SnakeId,
    /// Why.
    pub cause: Cause,
    /// Its cells, head first.
    pub body: &'a [Pos],
    /// Its facing.
    pub facing: Direction,
    /// The cell that it aimed for or crashed into, which lies off the board past an edge. `None`
    /// if it died where it stood: by [`Edit::Kill`](crate::Edit::Kill), or while it was held.
    pub hit: Option<Pos>,
    /// The direction of its fatal move. `None` if it made none, or no step leads to `hit`.
    pub direction: Option<Direction>,
    /// The growth that it was owed.
    pub owed: u32,
}

/// The cells that [`Deaths`] holds beyond the board's area, before it forgets them all.
const SPARE_CELLS: usize = 4096;

/// The snakes that died in one tick, or in the edits after it.
#[derive(Default)]
pub(crate) struct Deaths {
    /// The tick that these are from. A later tick ignores them, and so need not clear them.
    tick: u64,
    snakes: Vec<Death>,
    /// All their bodies, one after another.
    cells: Vec<Pos>,
}

#[derive(Clone, Copy)]
struct Death {
    /// Its body is empty here, and is `first_cell..end_cell` of [`Deaths::cells`].
    remains: Remains<'static>,
    first_cell: usize,
    end_cell: usize,
}

impl Deaths {
    pub fn clear(&mut self) {
        self.snakes.clear();
        self.cells.clear();
    }

    #[inline]
    pub fn copy_from(&mut self, source: &Self) {
        // With no deaths, the tick does not matter.
        if source.snakes.is_empty() {
            return self.clear();
        }
        self.tick = source.tick;
        copy_vec(&mut self.snakes, &source.snakes);
        copy_vec(&mut self.cells, &source.cells);
    }

    /// Adds a death on a board of this `area`, and lends its body. `write_body` is given room
    /// for `most_cells`, and says how many it wrote.
    #[inline]
    pub fn record(
        &mut self,
        tick: u64,
        area: u32,
        remains: Remains<'static>,
        most_cells: u32,
        write_body: impl FnOnce(&mut [Pos]) -> usize,
    ) -> &[Pos] {
        // Only edits that revive and kill over and over can kill more than a board's worth.
        let is_full = self.cells.len() >= area as usize + SPARE_CELLS;
        if self.tick != tick || is_full {
            self.clear();
        }
        self.tick = tick;
        let first = self.cells.len();
        self.cells.resize(first + most_cells as usize, Pos::default());
        let written = write_body(&mut self.cells[first..]);
        self.cells.truncate(first + written);
        self.snakes.push(Death { remains, first_cell: first, end_cell: self.cells.len() });
        &self.cells[first..]
    }

    /// Adds a copy of another list's death, as if it had happened in this `tick`.
    pub fn record_copy(&mut self, tick: u64, area: u32, dead: Remains<'_>) {
        let copy_body = |body: &mut [Pos]| {
            body.copy_from_slice(dead.body);
            body.len()
        };
        let Remains { snake, cause, body, facing, hit, direction, owed } = dead;
        let without_body = Remains { snake, cause, body: &[], facing, hit, direction, owed };
        self.record(tick, area, without_body, body.len() as u32, copy_body);
    }

    pub fn count_in(&self, tick: u64) -> usize {
        if self.tick == tick { self.snakes.len() } else { 0 }
    }

    /// The cells of the snake that was number `death` to die, head first.
    pub fn body(&self, death: usize) -> &[Pos] {
        let Death { first_cell, end_cell, .. } = self.snakes[death];
        &self.cells[first_cell..end_cell]
    }

    pub fn of_tick(&self, tick: u64) -> impl Iterator<Item = Remains<'_>> {
        let with_body =
            |death: usize| Remains { body: self.body(death), ..self.snakes[death].remains };
        (0..self.count_in(tick)).map(with_body)
    }
}
