use super::Game;
use crate::{Direction, Pos, board::Topology};

/// One cell of a body, with the snake's way through it. It is straight where the two are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Segment {
    /// The cell.
    pub at: Pos,
    /// The way that the snake was going when it came in. At the tail, this is `way_out`.
    pub way_in: Direction,
    /// The way on toward the head, even across an edge or a portal. At the head, it is the facing.
    pub way_out: Direction,
}

impl<R: ?Sized> Game<R> {
    /// As [`Snake::segments`](crate::Snake::segments), for any cells from head to tail, such as
    /// those of [`Remains`](crate::Remains).
    ///
    /// Where no step joins two cells, the way between them is given as `facing`.
    pub fn segments(
        &self,
        body: impl IntoIterator<Item = Pos>,
        facing: Direction,
    ) -> impl Iterator<Item = Segment> {
        segments(self.topology(), body.into_iter(), facing)
    }
}

pub(super) fn segments(
    topology: &Topology,
    body: impl Iterator<Item = Pos>,
    facing: Direction,
) -> impl Iterator<Item = Segment> {
    let mut cells = body.peekable();
    let mut way_out = facing;
    let mut is_head = true;
    core::iter::from_fn(move || {
        let at = cells.next()?;
        let way_in = match cells.peek() {
            None => way_out,
            // On a wrapped board two cells wide, two ways can lead from the neck to the head.
            Some(_) if is_head => facing,
            Some(&behind) => way_between(topology, behind, at).unwrap_or(facing),
        };
        let segment = Segment { at, way_in, way_out };
        // The way into this cell is the way out of the one behind it.
        way_out = way_in;
        is_head = false;
        Some(segment)
    })
}

/// Of two ways, the one that crosses nothing is the better to draw.
fn way_between(topology: &Topology, from: Pos, to: Pos) -> Option<Direction> {
    if !topology.contains(from) || !topology.contains(to) {
        return None;
    }
    let offset = (to.x - from.x, to.y - from.y);
    let plain = Direction::ALL.into_iter().find(|direction| direction.offset() == offset);
    plain.or_else(|| topology.direction(from, to))
}
