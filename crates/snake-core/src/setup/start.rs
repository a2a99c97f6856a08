use super::{SetupError, limits::MAX_RANDOM_CELLS};
use crate::{Direction, Pos, Rules, board::Topology};
use alloc::vec::Vec;

/// How a snake enters a game, in a [`Setup`](crate::Setup) or an [`Edit`](crate::Edit).
///
/// ```
/// # use snake_core::{Direction::*, Game, Setup, Start};
/// let bent = Start::body([(2, 1), (2, 0), (1, 0)], Down).owed(2).score(10);
/// let game = Game::new(&Setup::new(4, 2).food((0, 1), 0).snake(bent), 0)?;
/// assert_eq!(game.to_string(), ".oo.\n*.v.");
/// assert_eq!(game.first_snake().length(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "spawn")]
#[derive(Clone, PartialEq, Eq)]
#[must_use]
pub struct Start {
    pub(crate) placement: Placement,
    pub(crate) facing: Direction,
    /// No fewer than the cells that `placement` lists.
    pub(crate) cells: u32,
    pub(crate) owed: u32,
    pub(crate) score: Option<i32>,
    pub(crate) health: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    /// These cells, head first.
    Listed(Vec<Pos>),
    Random {
        margin: u32,
        /// Whether it keeps clear of other heads, and has room ahead.
        is_safe: bool,
    },
    Dead,
    Left,
}

impl Start {
    pub(crate) fn new(placement: Placement, facing: Direction) -> Self {
        let cells = match &placement {
            Placement::Listed(body) => count_cells(body),
            Placement::Random { .. } => 1,
            Placement::Dead | Placement::Left => 0,
        };
        Self { placement, facing, cells, owed: 0, score: None, health: None }
    }

    /// A snake of one cell.
    pub fn at(head: impl Into<Pos>, facing: Direction) -> Self {
        Self::body([head], facing)
    }

    /// A snake of exactly these cells, head first. They may cross wrapped edges and portals.
    pub fn body(cells: impl IntoIterator<Item = impl Into<Pos>>, facing: Direction) -> Self {
        Self::new(Placement::Listed(cells.into_iter().map(Into::into).collect()), facing)
    }

    /// A snake of one cell, whose head is drawn `margin` or more cells from each edge.
    ///
    /// The game draws `x`, then `y`. If the snake does not fit there, it takes the next place in
    /// reading order where it does. It may have up to 16 [`cells`](Self::cells).
    pub fn random(margin: u32, facing: Direction) -> Self {
        Self::new(Placement::Random { margin, is_safe: false }, facing)
    }

    /// As [`random`](Self::random), but only where the snake is safe and threatens nobody: the
    /// three cells ahead of it are free, and none of its cells is within three steps of another
    /// head. It is for snakes that join a game in progress, or start in a crowd.
    ///
    /// ```
    /// # use snake_core::{Direction::*, *};
    /// let mut game = Game::new(&Setup::classic(), 0)?;
    /// game.apply(Edit::Join { start: Start::random_safe(0, Up).cells(3) })?;
    /// let newcomer = game.snakes().last().unwrap();
    /// assert!(newcomer.head().unwrap().y >= 3);
    /// assert!(newcomer.body().all(|cell| game.distance(cell, (15, 10)) > 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn random_safe(margin: u32, facing: Direction) -> Self {
        Self::new(Placement::Random { margin, is_safe: true }, facing)
    }

    /// A snake that has died, or has yet to join. It keeps its place among the players.
    pub fn dead() -> Self {
        Self::new(Placement::Dead, Direction::Right)
    }

    /// A snake that has left the board alive, as by [`Edit::Leave`](crate::Edit::Leave).
    pub fn left() -> Self {
        Self::new(Placement::Left, Direction::Right)
    }

    /// Lengthens the body to this many cells. The new ones trail straight, against the facing.
    pub fn cells(self, cells: u32) -> Self {
        let listed = count_cells(self.stated_body());
        Self { cells: cells.max(listed), ..self }
    }

    /// Sets the growth that the snake is owed.
    pub fn owed(self, owed: u32) -> Self {
        Self { owed, ..self }
    }

    /// Sets the score. Without it a new snake has 0, and a revived one keeps its own.
    pub fn score(self, score: i32) -> Self {
        Self { score: Some(score), ..self }
    }

    /// Sets the health, which is otherwise full.
    pub fn health(self, health: u32) -> Self {
        Self { health: Some(health), ..self }
    }

    pub(crate) fn is_random(&self) -> bool {
        matches!(self.placement, Placement::Random { .. })
    }

    /// Whether it puts no snake on the board.
    pub(crate) fn is_absent(&self) -> bool {
        matches!(self.placement, Placement::Dead | Placement::Left)
    }

    /// Checks all that does not depend on where the snake lies.
    pub(crate) fn check(&self, rules: &Rules) -> Result<(), SetupError> {
        match &self.placement {
            Placement::Dead | Placement::Left
                if self.cells > 0 || self.owed > 0 || self.health.is_some() =>
            {
                return Err(SetupError::DeadWithBody);
            }
            Placement::Listed(body) if body.is_empty() => return Err(SetupError::EmptyBody),
            Placement::Random { .. } if self.cells == 0 => return Err(SetupError::EmptyBody),
            Placement::Random { .. } if self.cells > MAX_RANDOM_CELLS => {
                return Err(SetupError::LongRandomStart(self.cells));
            }
            _ => {}
        }
        self.health.map_or(Ok(()), |health| check_health(health, rules))
    }

    /// Appends the snake's cells to `out`, head first. The caller finds any overlap.
    ///
    /// `drawn_head` is where a random start fits, if it does.
    pub(crate) fn lay_out(
        &self,
        topology: &Topology,
        drawn_head: Option<Pos>,
        out: &mut Vec<Pos>,
    ) -> Result<(), SetupError> {
        match &self.placement {
            Placement::Listed(body) => self.trace(topology, body, out),
            Placement::Random { .. } => {
                let head = drawn_head.ok_or(SetupError::NoRoom)?;
                self.trace(topology, &[head], out)
            }
            Placement::Dead | Placement::Left => Ok(()),
        }
    }

    /// Appends the `listed` cells to `out`, and then those that trail behind them.
    fn trace(
        &self,
        topology: &Topology,
        listed: &[Pos],
        out: &mut Vec<Pos>,
    ) -> Result<(), SetupError> {
        let &last = listed.last().ok_or(SetupError::EmptyBody)?;
        check_body(topology, listed, self.facing)?;
        let trailing_cells = self.cells as usize - listed.len();
        let behind = || trail(topology, last, self.facing).take(trailing_cells);
        // Walked twice, so that a body which does not fit is refused before it takes memory.
        for cell in behind() {
            cell?;
        }
        out.extend_from_slice(listed);
        out.extend(behind().flatten());
        Ok(())
    }
}

fn count_cells(body: &[Pos]) -> u32 {
    u32::try_from(body.len()).unwrap_or(u32::MAX)
}

pub(crate) fn check_health(health: u32, rules: &Rules) -> Result<(), SetupError> {
    let full = rules.health.ok_or(SetupError::HealthIsOff)?;
    if (1..=full).contains(&health) { Ok(()) } else { Err(SetupError::Health(health)) }
}

/// Checks that cells, head first, are on the board, joined, and lead to the head along `facing`.
pub(crate) fn check_body(
    topology: &Topology,
    body: &[Pos],
    facing: Direction,
) -> Result<(), SetupError> {
    if let Some(&outside) = body.iter().find(|&&cell| !topology.contains(cell)) {
        return Err(SetupError::OffBoard(outside));
    }
    for pair in body.windows(2) {
        let ahead = pair[0];
        let behind = pair[1];
        if topology.direction(behind, ahead).is_none() {
            return Err(SetupError::BrokenBody(behind));
        }
    }
    match *body {
        [head, neck, ..] if topology.step(neck, facing) != head => {
            Err(SetupError::WrongFacing(head))
        }
        _ => Ok(()),
    }
}

/// The cells straight behind `from`, for a snake with this facing.
///
/// Once the portals are checked, no two cells lead to the same one. So within the board's area of
/// steps the trail leaves the board or comes back to `from`, and either is an error.
pub(super) fn trail(
    topology: &Topology,
    from: Pos,
    facing: Direction,
) -> impl Iterator<Item = Result<Pos, SetupError>> + Clone {
    let mut cell = from;
    core::iter::repeat_with(move || {
        cell = topology.step(cell, facing.opposite());
        if !topology.contains(cell) {
            Err(SetupError::OffBoard(cell))
        } else if cell == from || topology.portal(from).is_some() {
            Err(SetupError::Overlap(from))
        } else {
            Ok(cell)
        }
    })
}
