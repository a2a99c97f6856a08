use super::{Segment, segments::segments};
use crate::{
    Direction, MoveSet, Pos, SnakeId,
    board::{BodyCells, SnakeState},
    state::State,
    tick,
};
use core::fmt;

/// A view of one snake, alive or dead.
#[derive(Clone, Copy)]
pub struct Snake<'a> {
    pub(super) state: &'a State,
    pub(super) record: &'a SnakeState,
}

impl<'a> Snake<'a> {
    /// Its id.
    #[inline]
    pub fn id(self) -> SnakeId {
        self.record.id
    }

    /// Whether it is on the board.
    #[inline]
    pub fn is_alive(self) -> bool {
        self.record.is_alive()
    }

    /// Whether it is off the board because it left, by [`Edit::Leave`](crate::Edit::Leave). It then
    /// reads as a dead snake does in every other way.
    #[inline]
    pub fn has_left(self) -> bool {
        self.record.has_left
    }

    /// Its head, while it is alive.
    #[inline]
    pub fn head(self) -> Option<Pos> {
        self.is_alive().then(|| self.record.ends.head.pos())
    }

    /// Its last cell, while it is alive.
    #[inline]
    pub fn tail(self) -> Option<Pos> {
        self.is_alive().then(|| self.record.ends.tail.pos())
    }

    /// Its cells from head to tail, or back with `rev`. A dead snake has none.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Pos, Setup, Start};
    /// let game = Game::new(&Setup::new(5, 2).snake(Start::at((1, 0), Right).cells(2)), 0)?;
    /// assert!(game.first_snake().body().eq([Pos::new(1, 0), Pos::new(0, 0)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn body(self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + Clone + 'a {
        BodyCells::new(&self.state.world.grid, &self.state.world.config.topology, self.record)
    }

    /// Its cells from head to tail, each with the way in and the way out, for drawing.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// let start = Start::body([(0, 1), (0, 0), (4, 0)], Down);
    /// let game = Game::new(&Setup::new(5, 2).edges(Edges::Wrap).snake(start), 0)?;
    /// let ways = game.first_snake().segments().map(|segment| (segment.way_in, segment.way_out));
    /// assert!(ways.eq([(Down, Down), (Right, Down), (Right, Right)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn segments(self) -> impl Iterator<Item = Segment> + 'a {
        segments(&self.state.world.config.topology, self.body(), self.facing())
    }

    /// The way that it goes with no input.
    #[inline]
    pub fn facing(self) -> Direction {
        self.record.facing
    }

    /// Its cells plus the growth that it is owed. A dead snake has 0.
    #[inline]
    pub fn length(self) -> u64 {
        self.record.length()
    }

    /// The number of moves for which its tail will stay.
    #[doc(alias = "pending_growth")]
    #[inline]
    pub fn owed(self) -> u32 {
        self.record.owed
    }

    /// Its score, which it keeps in death.
    #[inline]
    pub fn score(self) -> i32 {
        self.record.score
    }

    /// Its health, if that rule is on. A dead snake has 0.
    #[inline]
    pub fn health(self) -> Option<u32> {
        self.state.world.config.rules.health.map(|_| self.record.health as u32)
    }

    /// The directions that are not certainly fatal in the next tick, clockwise from up.
    ///
    /// It counts on a tail leaving unless growth is owed, and not on a rival dying to clear the
    /// way. A head-on for a free cell is never certain. With `fair_head_ons`, a move into a rival's
    /// head is safe if this snake would win. An ignored reversal is no move of its own, and is left out.
    ///
    /// ```
    /// # use snake_core::{Direction::*, Game, Setup, Start};
    /// let game = Game::new(&Setup::new(5, 5).snake(Start::at((1, 0), Right).cells(2)), 0)?;
    /// assert!(game.first_snake().safe_moves().eq([Right, Down]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("legal_moves", "valid_moves"))]
    #[inline]
    pub fn safe_moves(self) -> impl Iterator<Item = Direction> + Clone + 'a {
        self.safe_move_set().into_iter()
    }

    /// The same directions as [`safe_moves`](Self::safe_moves), as a value that borrows nothing.
    #[inline]
    pub fn safe_move_set(self) -> MoveSet {
        tick::safe_moves(&self.state.world, &self.state.snakes, self.record)
    }
}

impl fmt::Debug for Snake<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snake")
            .field("id", &self.id().index())
            .field("head", &self.head())
            .field("facing", &self.facing())
            .field("cells", &self.body().len())
            .field("owed", &self.owed())
            .field("score", &self.score())
            .field("health", &self.health())
            .finish()
    }
}
