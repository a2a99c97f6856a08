use super::{Grid, PackedPos, Topology};
use crate::{Direction, Pos, SnakeId};
use core::iter::FusedIterator;

/// Whether a snake is alive, and whether it moves in this tick.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Motion {
    Dead,
    Still,
    Moving,
}

/// The ends of a body. The cells between them are linked in the grid.
#[derive(Clone, Copy)]
pub(crate) struct Ends {
    pub head: PackedPos,
    pub tail: PackedPos,
}

/// What the engine keeps for one snake. [`Snake`](crate::Snake) is the public view of it.
///
/// It is 64 bytes, which a search copies for each snake at every node. The order is fixed to keep
/// `facing` out of the word that `id` is read in: reading a word just after a byte of it was
/// written stalls the processor.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct SnakeState {
    pub ends: Ends,
    /// This, `facing_before` and `owed_before` are as they were before this tick's move, and give a
    /// dead snake's remains. The head and the tail are each saved by the stage that moves them.
    /// Copying both at once, just after they were written one by one, would stall the processor too.
    pub ends_before: Ends,
    /// Wide enough for any hazard's cost. With the rule off it stays at 1.
    pub health: i64,
    pub motion: Motion,
    pub facing: Direction,
    pub facing_before: Direction,
    /// Whether it is off the board because it left, and not because it died.
    pub has_left: bool,
    pub cells: u32,
    pub owed: u32,
    pub owed_before: u32,
    pub score: i32,
    pub id: SnakeId,
}

impl SnakeState {
    pub fn dead(id: SnakeId, facing: Direction, score: i32) -> Self {
        let ends = Ends { head: PackedPos::default(), tail: PackedPos::default() };
        Self {
            id,
            motion: Motion::Dead,
            ends,
            facing,
            ends_before: ends,
            facing_before: facing,
            has_left: false,
            cells: 0,
            owed: 0,
            owed_before: 0,
            score,
            health: 0,
        }
    }

    #[inline]
    pub fn is_alive(&self) -> bool {
        self.motion != Motion::Dead
    }

    #[inline]
    pub fn has_died(&self) -> bool {
        !self.is_alive() && !self.has_left
    }

    #[inline]
    pub fn length(&self) -> u64 {
        u64::from(self.cells) + u64::from(self.owed)
    }

    #[inline]
    pub fn owe(&mut self, growth: u32) {
        self.owed = self.owed.saturating_add(growth);
    }
}

pub(crate) fn living_heads(snakes: &[SnakeState]) -> impl Iterator<Item = Pos> {
    snakes.iter().filter(|snake| snake.is_alive()).map(|snake| snake.ends.head.pos())
}

/// The cells of a body, from head to tail.
#[derive(Clone)]
pub(crate) struct BodyCells<'a> {
    grid: &'a Grid,
    topology: &'a Topology,
    ends: Ends,
    /// The cells from `ends.head` to `ends.tail`, which have not been given yet.
    left: u32,
}

impl<'a> BodyCells<'a> {
    #[inline]
    pub fn new(grid: &'a Grid, topology: &'a Topology, snake: &SnakeState) -> Self {
        Self { grid, topology, ends: snake.ends, left: snake.cells }
    }
}

impl Iterator for BodyCells<'_> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        self.left = self.left.checked_sub(1)?;
        let cell = self.ends.head;
        if self.left > 0 {
            self.ends.head = self.grid.toward_tail(self.topology, cell);
        }
        Some(cell.pos())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left as usize, Some(self.left as usize))
    }
}

impl DoubleEndedIterator for BodyCells<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Pos> {
        self.left = self.left.checked_sub(1)?;
        let cell = self.ends.tail;
        if self.left > 0 {
            self.ends.tail = self.grid.toward_head(self.topology, cell);
        }
        Some(cell.pos())
    }
}

impl ExactSizeIterator for BodyCells<'_> {}
impl FusedIterator for BodyCells<'_> {}
