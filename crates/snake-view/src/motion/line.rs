//! The line down a snake's middle. A distance along it counts from the centre of its first cell, so
//! that cell `i` spans `i - 0.5` to `i + 0.5`.

use crate::points::{Xy, centre, is_plain_step, moved, vector};
use snake_core::{Direction, Pos};

/// A snake's centre line at one moment, in [cells](Xy).
///
/// At rest it joins the centres of the snake's cells. Draw its [`parts`](Self::parts) with a thick
/// round pen, and you have a snake.
#[doc(alias("polyline", "path"))]
#[derive(Clone, Debug)]
pub struct Line {
    /// From the tail on. The first few may be cells that the tail has left.
    pub(crate) links: Vec<Link>,
    /// The way on from the last link.
    pub(crate) facing: Direction,
    pub(crate) tail: End,
    pub(crate) head: End,
    /// How far the whole line lies from its cells.
    pub(crate) offset: Xy,
}

/// One cell of a snake's way.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub at: Pos,
    /// The way that the snake came in. It is `None` for a tail that was laid there.
    pub way_in: Option<Direction>,
}

/// An end of a line, on its way to the centre of a link.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub link: usize,
    /// How far it still has to go. This is negative if it is beyond the centre.
    pub behind: f32,
}

impl End {
    pub fn distance(self) -> f32 {
        self.link as f32 - self.behind
    }
}

impl Line {
    /// The centre of the head.
    pub fn head(&self) -> Xy {
        self.point(self.head.distance())
    }

    /// The centre of the tail.
    pub fn tail(&self) -> Xy {
        self.point(self.tail.distance())
    }

    /// The way that the head points.
    pub fn heading(&self) -> Direction {
        self.way_at(self.head.distance())
    }

    /// The line's points from tail to head, in a new part after each wrapped edge or portal.
    ///
    /// Such a part ends on the side of the board or of the portal's cell. Each has at least two
    /// points, which are the same for a snake of one cell.
    pub fn parts(&self) -> Vec<Vec<Xy>> {
        let tail = self.tail.distance();
        let head = self.head.distance();
        let last = self.link_at(head);
        let mut parts = Vec::new();
        let mut part = vec![self.tail()];
        for link in self.link_at(tail)..=last {
            if tail < link as f32 && (link as f32) < head {
                part.push(self.centre(link));
            }
            if link < last && self.jumps_after(link) {
                let way = vector(self.way_out(link));
                part.push(moved(self.centre(link), way, 0.5));
                parts.push(part);
                part = vec![moved(self.centre(link + 1), way, -0.5)];
            }
        }
        part.push(self.head());
        parts.push(part);
        parts
    }

    pub(crate) fn way_in(&self, link: usize) -> Direction {
        self.links[link].way_in.unwrap_or_else(|| self.way_out(link))
    }

    pub(crate) fn way_out(&self, link: usize) -> Direction {
        self.links.get(link + 1).and_then(|next| next.way_in).unwrap_or(self.facing)
    }

    fn link_at(&self, distance: f32) -> usize {
        ((distance + 0.5) as usize).min(self.links.len() - 1)
    }

    fn way_at(&self, distance: f32) -> Direction {
        let link = self.link_at(distance);
        if distance < link as f32 { self.way_in(link) } else { self.way_out(link) }
    }

    fn centre(&self, link: usize) -> Xy {
        moved(centre(self.links[link].at), self.offset, 1.0)
    }

    fn point(&self, distance: f32) -> Xy {
        let link = self.link_at(distance);
        moved(self.centre(link), vector(self.way_at(distance)), distance - link as f32)
    }

    fn jumps_after(&self, link: usize) -> bool {
        !is_plain_step(self.links[link].at, self.way_out(link), self.links[link + 1].at)
    }
}
